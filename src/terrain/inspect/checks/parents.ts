import { listWords, markLargest, ratio } from '../evidence.ts';
import type { Finding } from '../inspection.ts';
import { measureCliffs, showsLattice } from '../lattice.ts';
import { exceeds, pool, type Fit } from '../statistics.ts';
import type { Group } from '../survey.ts';
import {
  hasEqualWeights,
  isExplained,
  nameClasses,
  type Inquiry,
  type Weighing,
} from '../weights.ts';

const ORDER_CURE =
  'Finish the diamond step on the whole grid, then the square step on the whole grid, and only then halve the step.';
const MISREAD =
  'A parent is probably left out, read from the wrong place, or read before it is set. Check each index for a swapped x and y, a wrong sign or a whole step in place of a half, and that the diamond step comes first.';
const PLACES: Record<string, string> = {
  A: 'top left',
  B: 'top right',
  C: 'bottom right',
  D: 'bottom left',
  N: 'above',
  E: 'right',
  S: 'below',
  W: 'left',
};

type Words = Pick<Finding, 'kind' | 'title' | 'cause'>;

const FOREIGN = {
  kind: 'not-diamond-square',
  title: 'This is not diamond-square',
  cause:
    'Real land and noises such as Perlin’s look like this. If a diamond-square program made the map, it was probably smoothed or resized afterwards: save the heights before that.',
} as const;
const MIDPOINT = {
  kind: 'midpoint',
  title: 'Side midpoints have two parents, not four',
  cause:
    'This is plain midpoint displacement, which leaves creases along the grid lines. In the square step, also average the two centres that the diamond step has just set.',
} as const;
const TOO_EARLY = {
  kind: 'recursion',
  title: 'Sides are set without one of their centres',
  cause: `The program probably finishes one square before it starts the next, by recursion or by doing both steps in one loop, so the neighbour’s centre is still missing. ${ORDER_CURE}`,
} as const;
export const OVERWRITTEN = {
  kind: 'recursion',
  title: 'Points are overwritten after they were used',
  cause: `The program probably recurses into one square down to the last point, and then the next square sets their shared side again. ${ORDER_CURE}`,
} as const;

function describeWeights({ name, groups, weights, total, beyond }: Weighing): string {
  const { directions } = groups[0].stencil;
  const further = exceeds(beyond, 0.06, 4) ? beyond.value : 0;
  const each = weights.map(
    (weight, at) => `${ratio(weight - further / 4)} (${PLACES[directions[at].name]})`,
  );
  const sum = further
    ? `and the eight points beyond by ${ratio(further)}`
    : `${ratio(1 + total.value)} in all`;
  return `The ${name} weight their parents by ${listWords(each)}, ${sum}.`;
}

function suggestCause(weighing: Weighing): string {
  const { weights, total } = weighing;
  const [least, most] = [Math.min(...weights), Math.max(...weights)];
  const sum = 1 + total.value;
  if (!isExplained(weighing) && !hasEqualWeights(weighing, 4)) return MISREAD;
  if (most - least < 0.12 * Math.abs(sum) + 0.03 && sum > 0.3) {
    return `The four parents are probably added up and divided by ${Number((4 / sum).toFixed(1))}. Divide by 4, and add the offset afterwards.`;
  }
  if (weights.filter((weight) => Math.abs(weight - 1) < 0.1).length === 3) {
    return 'Brackets are probably missing: a + b + c + d / 4 divides only d.';
  }
  if (Math.abs(least) < 0.08 && Math.abs(most - 0.5) < 0.08 && Math.abs(total.value) < 0.05) {
    return 'One parent is probably read twice, in place of another. Check the sign in each index.';
  }
  return MISREAD;
}

/** A side's weights: of its two centres, the larger first, and of its two ends. */
function splitWeights({ weights }: Weighing, axis: number): { centres: number[]; ends: number[] } {
  const pick = (first: number): number[] =>
    [weights[first], weights[first + 2]].sort((one, other) => other - one);
  return { centres: pick(axis), ends: pick(1 - axis) };
}

/** Names what the classes in `misfits` have in common. */
export function checkParents(inquiry: Inquiry, misfits: readonly Weighing[]): Finding[] {
  const { size, lastClear, classes, certainty } = inquiry;
  const [centres, ...sides] = classes;
  const findLast = ({ groups }: Weighing): Group & Fit => groups[lastClear - 1];
  const report = (words: Words, where: readonly Weighing[], more = ''): Finding => ({
    ...words,
    evidence: `${where.map(describeWeights).join(' ')} Diamond-square gives each parent 0.25, and no other point counts.${more}`,
    points: markLargest(size, where.map(findLast)),
  });
  const isTilted = ({ tilts }: Weighing, harmless: number): boolean =>
    tilts.some((tilt) => exceeds(tilt, harmless, certainty - 2));

  // Averaging a side that two squares share smooths too, but favours the square that came first,
  // alike on both kinds of side. Perlin noise leans as well, but not alike.
  const leansOneWay =
    sides.every((side) => isTilted(side, 0.025)) &&
    Math.abs(sides[0].beyond.value - sides[1].beyond.value) < 0.09;
  // A smooth surface carries its slopes on past the parents, evenly on all sides.
  const isSmooth =
    exceeds(pool(classes.map(({ beyond }) => beyond)), 0.02, certainty) &&
    classes.every(({ beyond, total }) => beyond.value < 0 && Math.abs(total.value) < 0.05) &&
    !isTilted(centres, 0.1) &&
    !leansOneWay;
  const isWhiteNoise = classes.every(({ total }) => total.value < -0.85) && !showsLattice(inquiry);
  const hasCliffs =
    (isSmooth || misfits.length > 0) &&
    measureCliffs(inquiry).some((cliff) => exceeds(cliff, 0.08, certainty));
  const [smoothest] = classes.toSorted((one, other) => one.beyond.value - other.beyond.value);
  if (isWhiteNoise || (isSmooth && !hasCliffs)) return [report(FOREIGN, [smoothest])];
  const last = classes.map(findLast);
  if (last.every(({ scatter, rms }) => scatter < rms / 10) && !showsLattice(inquiry)) {
    const evidence =
      'Nothing in this map looks random, and new points bend it just as old ones do.';
    return [{ ...report(FOREIGN, [centres]), evidence }];
  }
  if (misfits.length === 0) return [];

  const split = sides.map(splitWeights);
  const hasTwoParents = split.every(
    ({ centres, ends }) => centres[0] + centres[1] < 0.16 && ends[0] < 0.64 && ends[1] > 0.36,
  );
  const lacksCentre =
    sides.some((side, axis) => exceeds(side.tilts[axis], 0.04, certainty)) &&
    split.every(
      ({ centres, ends }) =>
        centres[1] < 0.23 && centres[0] < 0.46 && ends[1] > 0.17 && ends[0] - ends[1] < 0.13,
    );
  // A slip in one formula spoils one step, and leaves round weights. Overwriting smears all three.
  const isOverwritten =
    (hasCliffs || isTilted(centres, 0.05)) &&
    classes.every((one) => !hasEqualWeights(one, 2) && Math.abs(one.total.value) < 0.3) &&
    !classes.every((one) => isExplained(one) && misfits.includes(one));
  const ofSides = hasTwoParents ? [report(MIDPOINT, sides)] : [];
  if (isOverwritten && (hasCliffs || !hasTwoParents)) {
    const more = ' The sides are off too, as if parents changed after they were read.';
    return [report(OVERWRITTEN, [centres], more)];
  }
  if (lacksCentre && !hasTwoParents) ofSides.push(report(TOO_EARLY, sides));
  const rest = misfits.filter((misfit) => misfit === centres || ofSides.length === 0);
  if (rest.length === 0) return ofSides;
  const title = `The ${nameClasses(rest)} do not start from the mean of their parents`;
  return [report({ kind: 'parents', title, cause: suggestCause(rest[0]) }, rest), ...ofSides];
}
