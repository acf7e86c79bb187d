import { createContext, use, type ReactElement, type ReactNode } from 'react';

/** Takes back the settings that may have caused a failure. */
export const OfferedReset = createContext<(() => void) | null>(null);

export function Retry({
  children,
  onRetry,
}: {
  children: ReactNode;
  onRetry: () => void;
}): ReactElement {
  const reset = use(OfferedReset);
  return (
    <div className="retry" role="alert">
      <p>{children}</p>
      <p className="row">
        {reset && (
          <button
            type="button"
            onClick={() => {
              reset();
              onRetry();
            }}
          >
            Reset
          </button>
        )}
        <button type="button" onClick={onRetry}>
          Try again
        </button>
        <button type="button" onClick={() => location.reload()}>
          Reload the page
        </button>
      </p>
    </div>
  );
}
