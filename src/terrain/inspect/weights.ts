import { exceeds, pool, regress, type Estimate, type Fit } from './statistics.ts';
import { CLEAR_STEPS, listGroups, type Group, type Survey } from './survey.ts';

/**
 * How one class of point depends on the points before it. A sound program draws each offset afresh,
 * so every term is zero, whatever its roughness, corners or kind of draw.
 */
export interface Weighing {
  name: string;
  /** The class's points in each iteration, first to last. */
  groups: (Group & Fit)[];
  /** Half the difference between opposite parents' weights, for each of the two pairs. */
  tilts: [Estimate, Estimate];
  /** Half the difference between a weight in the first pair and one in the second. */
  pairs: Estimate;
  /** The sum of the weights, less 1. */
  total: Estimate;
  /** The weight of the eight points beyond the parents. It is negative on a smooth surface. */
  beyond: Estimate;
  /** Of each parent, in the order of the stencil. */
  weights: number[];
}

/** What a check goes by. */
export interface Inquiry extends Survey {
  /** The centres, then the two kinds of side. */
  classes: Weighing[];
  /** How many standard errors from zero an effect must be to count. */
  certainty: number;
}

/** In a top side's stencil, N and S are the centres. In a left side's, E and W are. */
const CLASS_NAMES = ['centres', 'midpoints of horizontal sides', 'midpoints of vertical sides'];

export function nameClasses(classes: readonly Weighing[]): string {
  const names = classes.map(({ name }) => name);
  if (names.length === 3) return 'new points';
  return names.length === 2 && names[0] !== 'centres' ? 'side midpoints' : names.join(' and ');
}

export function fitWeights(heights: Float64Array, { points, offsets, stencil }: Group): Fit {
  const { a, b, c, d } = stencil;
  // A knight's move from the point, along the axes of its parents.
  const ring = [a, b, c, d].flatMap((far, index) =>
    (index % 2 ? [a, c] : [b, d]).map((near) => 2 * far + near),
  );
  const terms = Array.from({ length: 5 }, () => new Float64Array(points.length));
  const [firstTilts, secondTilts, pairs, means, beyond] = terms;
  for (let index = 0; index < points.length; index++) {
    const at = points[index];
    const [first, second] = [heights[at + a] + heights[at + c], heights[at + b] + heights[at + d]];
    let around = 0;
    for (let knight = 0; knight < 8; knight++) around += heights[at + ring[knight]];
    firstTilts[index] = heights[at + a] - heights[at + c];
    secondTilts[index] = heights[at + b] - heights[at + d];
    pairs[index] = first - second;
    means[index] = (first + second) / 4;
    beyond[index] = around / 8 - means[index];
  }
  return regress(offsets, terms);
}

/** Fits each iteration by least squares, for the centres and for both kinds of side. */
export function openInquiry(survey: Survey, certainty: number): Inquiry {
  const { heights, levels, precision } = survey;
  const classes = CLASS_NAMES.map((name, index): Weighing => {
    const groups = levels
      .map((level) => listGroups(level)[index])
      .map((group) => ({ ...group, ...fitWeights(heights, group) }));
    const clear = groups.filter(({ rms }) => rms > 1.5 * CLEAR_STEPS * precision.step);
    const [one, other, pairs, total, beyond] = [0, 1, 2, 3, 4].map((term) =>
      pool(clear.map(({ slopes }) => slopes[term])),
    );
    const even = (1 + total.value) / 4;
    const weights = [1, -1].flatMap((sign) => [
      even + pairs.value + sign * one.value,
      even - pairs.value + sign * other.value,
    ]);
    return { name, groups, tilts: [one, other], pairs, total, beyond, weights };
  });
  return { ...survey, classes, certainty };
}

export function hasEqualWeights({ tilts, pairs, beyond }: Weighing, certainty: number): boolean {
  return (
    ![...tilts, pairs].some((term) => exceeds(term, 0.04, certainty)) &&
    !exceeds(beyond, 0.06, certainty)
  );
}

/** What a slip in a formula can make of a weight. */
const SLIPS = [-1 / 4, 0, 1 / 5, 1 / 4, 1 / 3, 1 / 2, 1];

/** Whether the weights tell the whole story. If not, a point that the fit does not know counts too. */
export function isExplained({ weights, total, beyond }: Weighing): boolean {
  return (
    total.value > -0.55 &&
    !exceeds(beyond, 0.06, 3) &&
    weights.every((weight) => SLIPS.some((slip) => Math.abs(weight - slip) < 0.05))
  );
}

/** Blending the mean with a random height lowers the total weight, by less in each iteration. */
export function isBlended(classes: readonly Weighing[]): boolean {
  const total = (start: number, end?: number): Estimate =>
    pool(classes.flatMap(({ groups }) => groups.slice(start, end).map(({ slopes }) => slopes[3])));
  const [early, late] = [total(0, -1), total(-1)];
  return (
    early.value < Math.min(0, 1.25 * late.value) &&
    exceeds(pool([early, late]), 0, 3) &&
    classes.every((weighing) => hasEqualWeights(weighing, 4) && weighing.total.value < 0.01)
  );
}
