import { memo, use, type ReactElement } from 'react';
import { viewIn } from '../../state/registry.ts';
import { countPlacedIn, isFinished } from '../../state/specs.ts';
import { hasTimeline, type Stride, type Way } from '../../state/stepping.ts';
import { Icon } from '../../ui/Icon.tsx';
import { StageParts } from '../parts.ts';
import { useFigureState, useFigure } from '../useFigure.ts';
import { Timeline } from './Timeline.tsx';

export function useIsStepped(): boolean {
  const isTaught = use(StageParts).includes('transport');
  return useFigureState(({ settings, shown }) => {
    const isEmpty = viewIn(settings).takesFiles && shown.terrains.length === 0;
    // Whatever is under way keeps its controls, even where the text does not speak of them.
    return hasTimeline(settings) && !isEmpty && (isTaught || settings.step !== null);
  });
}

export function MoveButton({
  direction,
  stride,
}: {
  direction: Way;
  stride: Stride;
}): ReactElement {
  const { move } = useFigure();
  const isAtEnd = useFigureState((state) =>
    direction > 0
      ? isFinished(state) && !state.settings.point
      : countPlacedIn(state) === 0 && !state.settings.ask,
  );
  const label = `${direction > 0 ? 'Next' : 'Previous'} ${stride === 'point' ? 'step' : stride}`;
  const isPrimary = direction > 0 && stride === 'point';
  return (
    // Not `disabled`, which would drop the keyboard's focus at the end of the timeline.
    <button
      type="button"
      className={isPrimary ? 'primary' : 'bare'}
      data-stride={stride}
      aria-label={label}
      title={label}
      aria-disabled={isAtEnd}
      onClick={() => isAtEnd || move(direction, stride)}
    >
      {isPrimary && <span>Next</span>}
      <Icon name={stride} flipped={direction < 0} />
    </button>
  );
}

/** `hasJumps` adds the buttons for a whole phase or iteration, which a class needs. */
export const Transport = memo(function Transport({
  hasJumps,
}: {
  hasJumps?: boolean;
}): ReactElement {
  const { togglePlay } = useFigure();
  const playing = useFigureState((state) => state.playing);
  const hasPhases = useFigureState(({ settings }) => hasJumps && !viewIn(settings).stops);
  const label = playing ? 'Pause' : 'Play';
  return (
    <div className="transport">
      <div className="transport-buttons">
        <button type="button" aria-label={label} title={label} onClick={togglePlay}>
          <Icon name={playing ? 'pause' : 'play'} />
        </button>
        {hasJumps && <MoveButton direction={-1} stride="iteration" />}
        {hasPhases && <MoveButton direction={-1} stride="phase" />}
        <MoveButton direction={-1} stride="point" />
        <MoveButton direction={1} stride="point" />
        {hasPhases && <MoveButton direction={1} stride="phase" />}
        {hasJumps && <MoveButton direction={1} stride="iteration" />}
      </div>
      <Timeline />
    </div>
  );
});
