import { useState, type MouseEvent, type ReactElement, type ReactNode } from 'react';
import { SECTIONS } from '../../../content/sections.ts';
import { STAGE_PARTS, StageParts, type StagePart } from '../../stage/parts.ts';
import { Stage } from '../../stage/Stage.tsx';
import { useAppState } from '../../stage/useAppState.ts';
import { reachSection, setFollowing } from '../../state/reading.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { Essay } from './Essay.tsx';

const NO_PARTS: StagePart[] = [];

export function Lesson({ nav }: { nav: ReactNode }): ReactElement {
  const section = useAppState((state) => state.section);
  const following = useAppState((state) => state.following);
  const parts = following
    ? (SECTIONS.find(({ id }) => id === section)?.parts ?? NO_PARTS)
    : STAGE_PARTS;
  // On a phone, the summary or an open exercise needs the whole screen. The reader's own folding lasts.
  const [choice, setChoice] = useState<{ isFolded: boolean; section?: string | null }>();
  const isChosenHere = choice && (choice.section === undefined || choice.section === section);
  const isFolded = isChosenHere ? choice.isFolded : section === 'summary';

  function makeRoom(event: MouseEvent): void {
    const target = event.target as Element;
    if (target.closest('.try')) setChoice(undefined);
    const exercise = target.closest('.practice > summary')?.parentElement;
    if (!exercise || (choice?.isFolded && choice.section === undefined)) return;
    const { id } = exercise.closest('section') as HTMLElement;
    const opens = !exercise.hasAttribute('open');
    if (opens && id !== section) reachSection(id);
    setChoice({ isFolded: opens, section: id });
  }

  const fold = (
    <button
      type="button"
      className="bare fold"
      aria-label="Stage"
      aria-expanded={!isFolded}
      onClick={() => setChoice(isFolded ? { isFolded: false, section } : { isFolded: true })}
    >
      <Icon name="fold" flipped={isFolded} />
    </button>
  );
  return (
    <main
      className="lesson"
      data-calm={parts.length === 0 || undefined}
      data-folded={isFolded || undefined}
      onClick={makeRoom}
    >
      <Essay nav={nav} />
      <div id="stage" className="lesson-stage" tabIndex={-1}>
        <StageParts value={parts}>
          <Stage
            settings={
              <Switch isOn={following} onChange={setFollowing}>
                Follow the text
              </Switch>
            }
            buttons={
              <>
                {!following && (
                  <button
                    type="button"
                    className="bare unpin"
                    title="The stage is pinned"
                    onClick={() => setFollowing(true)}
                  >
                    Follow <span className="roomy">the text</span>
                  </button>
                )}
                {fold}
              </>
            }
          />
        </StageParts>
      </div>
    </main>
  );
}
