import type { ReactElement } from 'react';
import { takeSnapshot } from '../../state/figure.ts';
import type { Sheet } from './sheet.ts';
import { Grid } from '../../panels/grid/Grid.tsx';
import { fitHeightAxis } from '../../state/heightAxis.ts';
import type { Point } from '../../terrain/heightfield.ts';
import { cornerPoints } from '../../terrain/schedule.ts';
import type { Step } from '../../terrain/step.ts';
import { formatNumber } from '../../text/numbers.ts';
import { formatPoint } from '../../text/stepNumbers.ts';

interface Props {
  sheet: Sheet;
  step: Step;
  isRevealed: boolean;
  picked?: Point[];
  onPick?: (point: Point) => void;
}

/** All that the figure shows, for a reader who cannot see it. */
function describe({ settings, steps }: Sheet, step: Step): string {
  const known = [
    ...cornerPoints(settings.size).map((point, at) => ({ ...point, height: settings.corners[at] })),
    ...steps.slice(0, step.index),
  ].map((point) => `${formatPoint(point)} is ${formatNumber(point.height)}`);
  return `The next point is ${formatPoint(step)}. Known heights: ${known.join('; ')}.`;
}

/** The grid just before a step or, once revealed, just after it. */
export function StepFigure({ sheet, step, isRevealed, picked, onPick }: Props): ReactElement {
  const { terrain, settings } = sheet;
  const snapshot = takeSnapshot(
    terrain,
    isRevealed
      ? { ...settings, step: step.index + 1 }
      : { ...settings, step: step.index, ask: 'parents' },
  );
  return (
    <div className="exercise-grid">
      <Grid
        snapshot={snapshot}
        axis={fitHeightAxis([terrain.range], settings.sea)}
        marks={picked}
        onPick={onPick}
      />
      <span className="unseen">{describe(sheet, step)}</span>
      {picked && (
        <span className="unseen" aria-live="polite">
          {`Picked: ${picked.map(formatPoint).join(', ') || 'none'}.`}
        </span>
      )}
    </div>
  );
}
