import { memo, type KeyboardEvent, type PointerEvent, type ReactElement } from 'react';
import { viewIn } from '../../state/registry.ts';
import { countPlacedIn } from '../../state/specs.ts';
import { iterationCount, stepCount } from '../../terrain/schedule.ts';
import { useFigureState, useFigure } from '../useFigure.ts';
import { describePosition } from './position.ts';
import { fractionAt, stepAt } from './timelineScale.ts';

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
  const { move, seek } = useFigure();
  const size = useFigureState((state) => state.gridSize);
  const placed = useFigureState(countPlacedIn);
  const position = useFigureState(describePosition);
  const stops = useFigureState(({ settings }) => viewIn(settings).stops)?.list(size);

  function scrub(event: PointerEvent): void {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const step = stepAt(size, (event.clientX - left) / width, stops);
    if (step !== placed || event.type === 'pointerdown') seek(step);
  }

  function onKeyDown(event: KeyboardEvent): void {
    // Left and right work everywhere, so they are not repeated here.
    const action = {
      ArrowUp: () => move(1),
      ArrowDown: () => move(-1),
      Home: () => seek(0),
      End: () => seek(Infinity),
    }[event.key];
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
