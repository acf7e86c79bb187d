import { useState, type ReactElement, type ReactNode } from 'react';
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
      onBeforeToggle={(event) => setOpen(event.newState === 'open')}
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
export function Menu({ icon, ...popover }: Props & { icon: IconName }): ReactElement {
  return (
    <>
      <button type="button" className="bare" popoverTarget={popover.id}>
        <Icon name={icon} />
        <span className="roomy">{popover.title}</span>
      </button>
      <Popover {...popover} />
    </>
  );
}
