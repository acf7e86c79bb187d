import type { ReactElement } from 'react';

interface Props {
  className?: string;
  onCheck: () => void;
}

/** Enter in its form presses it too. Nothing is submitted, since a sandboxed frame may forbid that. */
export function CheckButton({ className, onCheck }: Props): ReactElement {
  return (
    <button
      type="submit"
      className={className}
      onClick={(event) => {
        event.preventDefault();
        onCheck();
      }}
    >
      Check
    </button>
  );
}
