import type { MouseEvent, ReactElement, ReactNode } from 'react';
import { useFigure } from '../../stage/useFigure.ts';
import { findPlace } from '../../state/figures.ts';
import { writeLink } from '../../state/link.ts';
import type { Preset } from '../../state/settings.ts';
import { opensElsewhere } from '../../ui/keys.ts';

type Props = Preset & { plays?: boolean; grows?: boolean; className?: string; children: ReactNode };

/** A marked phrase. Its props are the settings that its sentence needs. */
export function Try({ plays, grows, className = '', children, ...phrase }: Props): ReactElement {
  const figure = useFigure();
  const { section } = findPlace(figure);
  function onClick(event: MouseEvent): void {
    if (opensElsewhere(event)) return;
    event.preventDefault();
    figure.setAwake(true);
    if (plays) {
      figure.applyPhrase(phrase);
      figure.play();
    } else if (!grows || Object.keys(phrase).length > 0) {
      figure.animateChange(() => figure.applyPhrase(phrase));
    }
    if (grows) figure.grow();
  }
  return (
    // A link and not a button, so that it wraps with its sentence and opens in a new tab.
    <a
      className={`try ${className}`}
      href={
        writeLink({ ...figure.getInitialState().settings, ...phrase }) +
        (section ? `#${section}` : '')
      }
      onClick={onClick}
    >
      {children}
    </a>
  );
}
