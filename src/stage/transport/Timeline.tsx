import { memo, type KeyboardEvent, type PointerEvent, type ReactElement } from 'react';
import { viewIn } from '../../state/registry.ts';
import { move, seek } from '../../state/stepping.ts';
import { placedIn } from '../../state/store.ts';
import { iterationCount, stepCount } from '../../terrain/schedule.ts';
import { useAppState } from '../useAppState.ts';
import { positionIn } from './position.ts';
import { fractionAt, stepAt } from './timelineScale.ts';

/** Left and right work everywhere, so they are not repeated here. */
const SLIDER_KEYS: Record<string, (() => void) | undefined> = {
  ArrowUp: () => move(1),
  ArrowDown: () => move(-1),
  Home: () => seek(0),
  End: () => seek(Infinity),
};

const Marks = memo(function Marks({
  size,
  hasPhases,
}: {
  size: number;
  hasPhases: boolean;
}): ReactElement {
  return (
    <div className="timeline-marks" aria-hidden>
      {Array.from({ length: iterationCount(size) }, (_, index) => (
        <div key={index}>
          {hasPhases && <i data-phase="diamond" />}
          <i />
          <span>{index + 1}</span>
        </div>
      ))}
    </div>
  );
});

export function Timeline(): ReactElement {
  const size = useAppState((state) => state.gridSize);
  const placed = useAppState(placedIn);
  const position = useAppState(positionIn);
  const stops = useAppState(({ settings }) => viewIn(settings).stops)?.list(size);

  function scrub(event: PointerEvent): void {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const step = stepAt(size, (event.clientX - left) / width, stops);
    if (step !== placed || event.type === 'pointerdown') seek(step);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const action = SLIDER_KEYS[event.key];
    if (!action || event.shiftKey) return;
    event.preventDefault();
    action();
  }

  const percent = `${100 * fractionAt(size, placed, stops)}%`;
  return (
    <div
      className="timeline"
      role="slider"
      tabIndex={0}
      aria-label="Timeline"
      aria-valuemin={0}
      aria-valuemax={stepCount(size)}
      aria-valuenow={placed}
      aria-valuetext={position}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        scrub(event);
      }}
      onPointerMove={scrub}
      onKeyDown={onKeyDown}
    >
      <Marks size={size} hasPhases={!stops} />
      <div className="timeline-track">
        <div className="timeline-done" style={{ width: percent }} />
      </div>
    </div>
  );
}
