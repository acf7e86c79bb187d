// Midpoint displacement on a line. Under the `border` edge rule a map's top row is just that, since
// each of its points averages the two beside it.
import { range } from 'd3-array';
import { takeSteps } from './diamondSquare.ts';
import type { Heightfield } from './heightfield.ts';
import type { FullParams } from './parameters.ts';
import { indexAt } from './schedule.ts';
import type { Step } from './step.ts';
import { ease } from './swell.ts';

/** 0, and then the map's step count as each point of the line is placed. */
export function listLineStops(size: number): number[] {
  return range(size - 1)
    .map((x) => indexAt(size, { x, y: 0 }) + 1)
    .toSorted((one, other) => one - other);
}

/** The line's steps in order. Each one's parents are A on its left and B on its right. */
export function listLineSteps(params: FullParams, filled: Heightfield): Step[] {
  return listLineStops(params.size)
    .slice(1)
    .map((stop) => {
      const [step] = takeSteps(params, stop - 1, filled);
      const [right, left] = step.parents;
      return {
        ...step,
        parents: [
          { ...left, name: 'A' },
          { ...right, name: 'B' },
        ],
      };
    });
}

/** The line part-way between two counts of points. An iteration's points leave their averages together. */
export function swellLine(
  steps: Step[],
  from: number,
  to: number,
  progress: number,
): { steps: Step[]; count: number } {
  const [low, high] = [Math.min(from, to), Math.max(from, to)];
  const first = steps[low].iteration;
  const reached =
    first + (from < to ? progress : 1 - progress) * (steps[high - 1].iteration + 1 - first);
  const moved = steps.map((step, at) => {
    const offset = step.offset * (at < low ? 1 : ease(reached - step.iteration));
    return { ...step, offset, height: step.average + offset };
  });
  const stirred = steps.slice(low, high).filter(({ iteration }) => iteration < reached);
  return { steps: moved, count: low + stirred.length };
}
