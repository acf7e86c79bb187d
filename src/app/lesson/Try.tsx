import { use, type MouseEvent, type ReactElement, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { endStory, tellStory } from '../../state/clock.ts';
import { writeLink } from '../../state/link.ts';
import { completePreset, type Preset } from '../../state/settings.ts';
import { play } from '../../state/stepping.ts';
import { setStage } from '../../state/store.ts';
import { hasModifier } from '../keys.ts';
import { stageFor } from '../navigation.ts';
import { panelNamed, type PanelName } from '../stage/panelNames.ts';
import { SectionContext } from './Section.tsx';

type Props = Preset & {
  plays?: boolean;
  /** The panel that the phrase is about. A phone's stage scrolls to it. */
  lookAt?: PanelName;
  className?: string;
  children: ReactNode;
};

/** A phrase that sets the stage: its section's preset, with the changes given as props. */
export function Try({ plays, lookAt, className = '', children, ...changes }: Props): ReactElement {
  const section = use(SectionContext);
  const preset = { ...stageFor(section), ...changes };
  function onClick(event: MouseEvent): void {
    if (hasModifier(event)) return;
    event.preventDefault();
    endStory();
    flushSync(() => setStage({ predict: false, ...preset }, { following: true, section }));
    const top = (lookAt && panelNamed(lookAt)?.offsetTop) ?? 0;
    document.querySelector('.exhibit')?.scrollTo({ top });
    if (plays) play();
    else if (preset.step) tellStory();
  }
  return (
    // A link and not a button, so that it wraps with its sentence and opens in a new tab.
    <a
      className={`try ${className}`}
      href={writeLink(completePreset(preset)) + (section ? `#${section}` : '')}
      onClick={onClick}
    >
      {children}
    </a>
  );
}
