import { mean, sum } from 'd3-array';
import { heightAt, type Heightfield, type Point } from '../../terrain/heightfield.ts';
import { scaleAt, type ScaleRule } from '../../terrain/parameters.ts';
import { createLattice, parentsOf } from '../../terrain/parents.ts';
import { cornerPoints, isPlaced, type Phase } from '../../terrain/schedule.ts';
import type { Step } from '../../terrain/step.ts';

/** None gives the answer away, and each is short enough for one line under the figure. */
export const MISTAKES = {
  byFour: 'You divided by 4. Divide by the number of parents that this point has.',
  undivided: 'That is the parents’ sum. Divide it to get their average.',
  diagonal: 'You used diagonal neighbours. A square step looks along the grid lines.',
  straight: 'A diamond step looks along the diagonals, to the corners of its square.',
  endsOnly: 'You used only the two ends of the side. Look across it too.',
  acrossToo: 'Under this rule, only the two ends of the side count.',
  mapCorners: 'You used the map’s corners. Use those of the point’s own square.',
  tooFar: 'Not all of those. Parents are the nearest known points.',
  tooFew: 'Good so far, but there are more parents to find.',
  wrapsToo: 'The map wraps: one parent comes from beyond the opposite border.',
  noOffset: 'That is the average. You forgot to add the offset.',
  offsetSign: 'The offset went the wrong way. Mind its sign.',
  average: 'Not yet. Add the parents’ heights, and divide by how many there are.',
  height: 'Not yet. Average the parents, then add the offset.',
  halved: 'You halved the scale each time. That only holds at roughness 1.',
  onceTooOften: 'You shrank it once too often. Iteration 1 uses the whole amplitude.',
  onceTooSeldom: 'That is the scale of the iteration before. Shrink it once more.',
  unshrunk: 'That is the amplitude. The scale shrinks after every iteration.',
  grown: 'You made the scale grow. The exponent is negative, so it shrinks.',
  scale: 'Not yet. After each iteration, divide by 2 to the power of the roughness.',
  offCentre: 'The width is right, but the range is centred on the average.',
  range: 'Not yet. Find this iteration’s scale, and go that far either way.',
  rougher: 'You took higher roughness for rougher. It shrinks the scale faster.',
  powerOfTwo: 'A power of two counts the gaps. A row has one more point than gaps.',
  merelyOdd: 'Odd is not enough. The gaps must halve evenly, right down to 1.',
  sizeMissed: 'Those work, and there is more to find. Count the gaps in each.',
};

export type Mistake = keyof typeof MISTAKES;

/** The number that a mistake leads to. */
export interface Slip {
  mistake: Mistake;
  value: number;
}

/** The points that a step would use under another phase's or another method's rule. */
export function listParentsUnder(
  { x, y, half }: Step,
  size: number,
  phase: Phase,
  method: 'diamond-square' | 'midpoint' = 'diamond-square',
): Point[] {
  return parentsOf({ ...createLattice(size, half), method }, phase, x, y);
}

/** Only the first `placed` points are there to be used by mistake. */
export function averageSlips(step: Step, field: Heightfield, placed = step.index): Slip[] {
  const { size } = field;
  const using = (mistake: Mistake, points: Point[]): Slip[] => {
    const known = points.filter((point) => isPlaced(size, point, placed));
    const value = mean(known, (point) => heightAt(field, point));
    return value !== undefined && known.length > 1 ? [{ mistake, value }] : [];
  };
  const total = sum(step.parents, ({ height }) => height);
  const slips: Slip[] = step.parents.length < 4 ? [{ mistake: 'byFour', value: total / 4 }] : [];
  if (step.phase === 'square') {
    slips.push(...using('diagonal', listParentsUnder(step, size, 'diamond')));
    slips.push(...using('endsOnly', listParentsUnder(step, size, 'square', 'midpoint')));
  } else if (step.iteration > 1) {
    slips.push(...using('mapCorners', cornerPoints(size)));
  }
  return [...slips, { mistake: 'undivided', value: total }];
}

export function heightSlips(step: Step, field: Heightfield, placed?: number): Slip[] {
  const { average, offset } = step;
  return [
    { mistake: 'noOffset', value: average },
    { mistake: 'offsetSign', value: average - offset },
    ...averageSlips(step, field, placed).map((slip) => ({ ...slip, value: slip.value + offset })),
  ];
}

export function scaleSlips({ amplitude, roughness }: ScaleRule, iteration: number): Slip[] {
  const slip = (mistake: Mistake, rate: number, at: number): Slip => ({
    mistake,
    value: scaleAt({ amplitude, roughness: rate }, at),
  });
  return [
    slip('halved', 1, iteration),
    slip('onceTooOften', roughness, iteration + 1),
    slip('unshrunk', 0, iteration),
    ...(iteration > 2 ? [slip('onceTooSeldom', roughness, iteration - 1)] : []),
    slip('grown', -roughness, iteration),
  ];
}

/** Whether the right answer and each slip's are far enough apart for feedback to tell them apart. */
export function areDistinct(value: number, slips: Slip[]): boolean {
  const values = [value, ...slips.map((slip) => slip.value)].sort((one, other) => one - other);
  return values.every((each, at) => at === 0 || each - values[at - 1] > 0.99);
}
