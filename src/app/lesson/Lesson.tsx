import { memo, useState, type MouseEvent, type ReactElement } from 'react';
import Prose from '../../../content/lesson.mdx';
import { store } from '../../state/store.ts';
import { Icon } from '../controls/Icon.tsx';
import { Switch } from '../controls/Switch.tsx';
import { Nav } from '../Nav.tsx';
import { follow } from '../navigation.ts';
import { Stage } from '../stage/Stage.tsx';
import { useAppState } from '../useAppState.ts';
import { CatchUp } from './CatchUp.tsx';
import { TEACHING_COMPONENTS } from './components.ts';
import { useReadingPlace } from './useReadingPlace.ts';

const Essay = memo(function Essay(): ReactElement {
  return (
    <article ref={useReadingPlace()} className="prose">
      <a className="skip" href="#stage">
        Skip to the stage
      </a>
      <Nav />
      <Prose components={TEACHING_COMPONENTS} />
    </article>
  );
});

function FollowSwitch(): ReactElement {
  const following = useAppState((state) => state.following);
  return (
    <Switch
      isOn={following}
      onChange={(isOn) => (isOn ? follow() : store.setState({ following: false }))}
    >
      Follow<span className="roomy"> the text</span>
    </Switch>
  );
}

export function Lesson(): ReactElement {
  const section = useAppState((state) => state.section);
  // The reader's own folding lasts. An exercise folds the stage only for its section.
  const [folded, setFolded] = useState<boolean | { section: string | null }>(false);
  const isFolded = typeof folded === 'boolean' ? folded : folded.section === section;

  function makeRoom(event: MouseEvent): void {
    const target = event.target as Element;
    if (target.closest('.try')) setFolded(false);
    const exercise = target.closest('.practice > summary')?.parentElement;
    if (!exercise || folded === true) return;
    setFolded(
      !exercise.hasAttribute('open') && { section: exercise.closest('section')?.id ?? null },
    );
  }

  const fold = (
    <button
      type="button"
      className="bare fold"
      aria-label="Stage"
      aria-expanded={!isFolded}
      onClick={() => setFolded(!isFolded)}
    >
      <Icon name="fold" flipped={isFolded} />
    </button>
  );
  return (
    <main className="lesson" data-folded={isFolded || undefined} onClick={makeRoom}>
      <Essay />
      <div id="stage" className="lesson-stage" tabIndex={-1}>
        <Stage switches={<FollowSwitch />} buttons={fold} />
        <CatchUp />
      </div>
    </main>
  );
}
