import { useId, useState, type ReactElement, type ReactNode } from 'react';
import { Icon, IconButton, type IconName } from './Icon.tsx';

interface Props {
  id: string;
  title: string;
  children: ReactNode;
}

/** A card that a `popoverTarget` button opens. Closed, it renders nothing, so stepping pays nothing. */
export function Popover({ id, title, children }: Props): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <div
      id={id}
      className="popover"
      popover="auto"
      role="dialog"
      aria-label={title}
      // React passes on the event of a menu within this one.
      onBeforeToggle={({ target, currentTarget, newState }) =>
        target === currentTarget && setOpen(newState === 'open')
      }
    >
      {isOpen && (
        <>
          <header>
            <h2>{title}</h2>
            <IconButton icon="close" label="Close" popoverTarget={id} />
          </header>
          {children}
        </>
      )}
    </div>
  );
}

/** A popover with the button that opens it. */
export function Menu({ icon, ...popover }: Omit<Props, 'id'> & { icon: IconName }): ReactElement {
  const id = useId();
  return (
    <>
      <button type="button" className="bare" popoverTarget={id}>
        <Icon name={icon} />
        <span className="roomy">{popover.title}</span>
      </button>
      <Popover id={id} {...popover} />
    </>
  );
}
