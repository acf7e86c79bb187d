import { least } from 'd3-array';
import { listWords, markLargest, ratio } from '../evidence.ts';
import type { Finding, Suspicion } from '../inspection.ts';
import { measureCliffs, showsLattice } from '../lattice.ts';
import { exceeds, pool } from '../statistics.ts';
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
  'A parent is left out, read from the wrong place or read before it is set, or the sum is divided wrongly. Check the line that averages them against these weights.';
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
  cause: `Either a side averages only its own square’s centre, or the neighbour’s centre is not set yet, as in a recursion. Give each inner side both centres. ${ORDER_CURE}`,
} as const;
const OVERWRITTEN = {
  kind: 'recursion',
  title: 'Points are overwritten after they were used',
  cause: `The program probably recurses into one square down to the last point, and sets points again, such as a side that two squares share. ${ORDER_CURE}`,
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

/** A side's weights: of its two centres, the larger first, and of its two ends. */
function splitWeights({ weights }: Weighing, axis: number): { centres: number[]; ends: number[] } {
  const pick = (first: number): number[] =>
    [weights[first], weights[first + 2]].sort((one, other) => other - one);
  return { centres: pick(axis), ends: pick(1 - axis) };
}

function report(inquiry: Inquiry, words: Words, where: readonly Weighing[]): Finding {
  return {
    ...words,
    evidence: `${where.map(describeWeights).join(' ')} Diamond-square gives each parent 0.25, and no other point counts.`,
    points: markLargest(
      inquiry.size,
      where.map(({ groups }) => groups[inquiry.lastClear - 1]),
    ),
  };
}

function isTilted({ certainty }: Inquiry, { tilts }: Weighing, harmless: number): boolean {
  return tilts.some((tilt) => exceeds(tilt, harmless, certainty - 2));
}

function hasCliffs(inquiry: Inquiry): boolean {
  return measureCliffs(inquiry).some((cliff) => exceeds(cliff, 0.08, inquiry.certainty));
}

function hasTwoParents({ classes: [, ...sides] }: Inquiry): boolean {
  return sides
    .map(splitWeights)
    .every(
      ({ centres, ends }) => centres[0] + centres[1] < 0.16 && ends[0] < 0.64 && ends[1] > 0.36,
    );
}

/** The classes that do not start from the mean of their parents. */
export function findMisfits(inquiry: Inquiry, blends: boolean, isUneven: boolean): Weighing[] {
  // The fit's standard errors are too small where some offsets are far larger than others.
  const certainty = (isUneven ? 1.4 : 1) * inquiry.certainty;
  return inquiry.classes.filter(
    (one) => !hasEqualWeights(one, certainty) || (!blends && exceeds(one.total, 0.03, certainty)),
  );
}

export function checkForeign(inquiry: Inquiry): Finding | null {
  const { classes, certainty, lastClear } = inquiry;
  const [centres, ...sides] = classes;
  // Averaging a side that two squares share smooths too, but favours the square that came first,
  // alike on both kinds of side. Perlin noise leans as well, but not alike.
  const leansOneWay =
    sides.every((side) => isTilted(inquiry, side, 0.025)) &&
    Math.abs(sides[0].beyond.value - sides[1].beyond.value) < 0.09;
  // A smooth surface carries its slopes on past the parents, evenly on all sides.
  const isSmooth =
    exceeds(pool(classes.map(({ beyond }) => beyond)), 0.02, certainty) &&
    classes.every(({ beyond, total }) => beyond.value < 0 && Math.abs(total.value) < 0.05) &&
    !isTilted(inquiry, centres, 0.1) &&
    !leansOneWay;
  const isWhiteNoise = classes.every(({ total }) => total.value < -0.85) && !showsLattice(inquiry);
  if (isWhiteNoise || (isSmooth && !hasCliffs(inquiry))) {
    return report(inquiry, FOREIGN, [least(classes, ({ beyond }) => beyond.value)!]);
  }
  const last = classes.map(({ groups }) => groups[lastClear - 1]);
  if (last.some(({ scatter, rms }) => !(scatter < rms / 10)) || showsLattice(inquiry)) return null;
  const evidence = 'Nothing in this map looks random, and new points bend it just as old ones do.';
  return { ...report(inquiry, FOREIGN, [centres]), evidence };
}

/** A slip in one formula spoils one step, and leaves round weights. Overwriting smears all three. */
export function checkOverwriting(inquiry: Inquiry, misfits: readonly Weighing[]): Finding | null {
  const { classes } = inquiry;
  const isSmeared =
    misfits.length > 0 &&
    classes.every((one) => !hasEqualWeights(one, 2) && Math.abs(one.total.value) < 0.3) &&
    !classes.every((one) => isExplained(one) && misfits.includes(one));
  return isSmeared && hasCliffs(inquiry) ? report(inquiry, OVERWRITTEN, [classes[0]]) : null;
}

/**
 * Noise added to old points, a blend with a random height, and a curve applied to the finished map
 * all bend the weights a little. It takes a slip to move them this far.
 */
function isFarOff({ weights, total }: Weighing): boolean {
  return Math.abs(total.value) > 0.18 || weights.some((weight) => Math.abs(weight - 0.25) > 0.18);
}

/** Names what the classes in `misfits` have in common. */
export function checkParents(inquiry: Inquiry, misfits: readonly Weighing[]): Suspicion[] {
  const [centres, ...sides] = inquiry.classes;
  if (misfits.length === 0) return [];
  const lacksCentre =
    sides.some((side, axis) => exceeds(side.tilts[axis], 0.04, inquiry.certainty)) &&
    sides
      .map(splitWeights)
      .every(
        ({ centres, ends }) =>
          centres[1] < 0.23 && centres[0] < 0.46 && ends[1] > 0.17 && ends[0] - ends[1] < 0.13,
      );
  const ofSides = hasTwoParents(inquiry) ? MIDPOINT : lacksCentre && TOO_EARLY;
  const rest = misfits.filter((misfit) => misfit === centres || !ofSides);
  const title = `The ${nameClasses(rest)} do not start from the mean of their parents`;
  const words = { kind: 'parents', title, cause: MISREAD } as const;
  return [
    rest.length > 0 && { ...report(inquiry, words, rest), isWeak: !rest.some(isFarOff) },
    ofSides && report(inquiry, ofSides, sides),
  ].flatMap((suspicion) => suspicion || []);
}
