import type { FigureState } from '../../state/figure.ts';
import { viewIn } from '../../state/registry.ts';
import { movesByOctave, countPlacedIn, isFinished } from '../../state/specs.ts';
import {
  iterationCount,
  iterationsWithin,
  slotAt,
  stepCount,
  indexAt,
} from '../../terrain/schedule.ts';
import { formatCount } from '../../text/numbers.ts';

/** Where the timeline stands, in words. */
export function describePosition(state: FigureState): string {
  const size = state.gridSize;
  const placed = countPlacedIn(state);
  const { stops } = viewIn(state.settings);
  const { ask, point } = state.settings;
  // A picked point is the one that the panels explain.
  const index = point ? indexAt(size, { x: point[0], y: point[1] }) : placed - Number(!ask);
  if (stops) {
    const all = stops.list(size).slice(1);
    return `${stops.noun} ${all.filter((stop) => stop <= index + 1).length} of ${all.length}`;
  }
  if (movesByOctave(state.settings)) {
    return `Octave ${iterationsWithin(placed)} of ${iterationCount(size)}`;
  }
  if (index < 0) return `The corners of ${size} × ${size}`;
  if (isFinished(state) && !point) return `All ${formatCount(size * size)} points`;
  const { iteration, phase } = slotAt(size, index);
  return `Step ${formatCount(index + 1)} of ${formatCount(stepCount(size))} · iteration ${iteration}, ${phase} phase`;
}
