import { markLargest, percent, ratio } from '../evidence.ts';
import type { Finding } from '../inspection.ts';
import type { Signatures } from '../signatures.ts';
import { exceeds, type Estimate } from '../statistics.ts';
import type { Level, Survey } from '../survey.ts';

const ORDER_CURE =
  'Finish the diamond step on the whole grid, then the square step on the whole grid, and only then halve the step.';

function strongest(estimates: readonly Estimate[]): Estimate {
  const certainty = ({ value, error }: Estimate): number => Math.abs(value) / error;
  return estimates.reduce((best, next) => (certainty(next) > certainty(best) ? next : best));
}

/** The same effect measured in several directions, each of which may have either sign. */
function together(estimates: readonly Estimate[]): Estimate {
  const value = Math.max(...estimates.map((estimate) => Math.abs(estimate.value)));
  const certainty = Math.hypot(...estimates.map((estimate) => estimate.value / estimate.error));
  // Chance alone gives each direction a certainty of about 1.
  const beyondChance = Math.sqrt(Math.max(0, certainty ** 2 - 2 * (estimates.length - 1)));
  return { value, error: value / beyondChance };
}

function foreign(size: number, level: Level, evidence: string): Finding {
  return {
    kind: 'not-diamond-square',
    title: 'This is not diamond-square',
    evidence,
    cause:
      'Real land and noises such as Perlin’s look like this, and there is nothing to fix. If a diamond-square program made the map, check which points it averages and what it divides by, and whether the map was smoothed, resized or cut afterwards.',
    points: markLargest(size, [level.centres]),
  };
}

function midpoint(size: number, level: Level, weight: number): Finding {
  return {
    kind: 'midpoint',
    title: 'Side midpoints have two parents, not four',
    evidence: `A side’s midpoint gives each end of its side a weight of ${ratio(0.5 - weight)}, and each centre beside it ${ratio(weight)}. Diamond-square gives all four 0.25. The marks are the midpoints furthest from the mean of four.`,
    cause:
      'This is plain midpoint displacement, which leaves creases along the grid lines. In the square step, also average the two centres that the diamond step has just set.',
    points: markLargest(size, level.sides),
  };
}

function lopsided(size: number, level: Level, weight: number, lean: number): Finding {
  return {
    kind: 'recursion',
    title: 'Sides are set before both their centres exist',
    evidence: `A side’s midpoint gives one of the centres beside it a weight of ${ratio(weight + lean)} and the other ${ratio(weight - lean)}. Both should be 0.25. The marks are the midpoints furthest from the mean of four.`,
    cause: `The program finishes one square before it starts the next, by recursion or by doing both steps in one loop, so the neighbour’s centre is still missing. ${ORDER_CURE}`,
    points: markLargest(size, level.sides),
  };
}

function overwritten(size: number, { centres }: Level): Finding {
  const largest = centres.offsets.reduce((most, offset) => Math.max(most, Math.abs(offset)), 0);
  return {
    kind: 'recursion',
    title: 'Points are overwritten after they were used',
    evidence: `Centres on one side of the older grid lines do not match their corners, as if those changed later. The largest offset is ${ratio(largest / centres.rms)} times the RMS; uniform draws reach 1.73. The marks are the worst cliffs.`,
    cause: `The program recurses into one square down to the last point, and then the next square sets their shared side again. ${ORDER_CURE}`,
    points: markLargest(size, [centres]),
  };
}

/** Judges which parents the points have, and in what order they were set. */
export function checkStructure(survey: Survey, signatures: Signatures): Finding[] {
  const { size } = survey;
  const level = survey.clear.at(-1);
  if (!level) return [];
  const { centreWeight, centrePull, sidePull, kinship, centreKinship } = signatures;
  const weight = 0.25 + centreWeight.value;
  const lean = strongest(signatures.lean);
  const leans = exceeds(together(signatures.lean), 0.06);
  const hasCliffs = exceeds(together([...signatures.cliffs, ...signatures.rewrites]), 0.08);
  const hasTwoParents = exceeds(centreWeight, 0.17) && Math.abs(weight) < 0.08 && !leans;
  const totalWeight = (pull: Estimate): string =>
    `The weights of a point’s parents add up to ${ratio(1 + pull.value)}. In diamond-square they add up to 1, as each point starts from their mean.`;

  if (exceeds(centrePull, 0.6)) return [foreign(size, level, totalWeight(centrePull))];
  const related = strongest([kinship, centreKinship]);
  const alike = `Neighbouring offsets have the same sign ${percent((1 + related.value) / 2)} of the time. Diamond-square draws each one afresh, which gives 50%.`;
  if (kinship.value > 0 && exceeds(kinship, 0.1)) return [foreign(size, level, alike)];
  if (hasCliffs) {
    return [overwritten(size, level), ...(hasTwoParents ? [midpoint(size, level, weight)] : [])];
  }
  if (leans) return [lopsided(size, level, weight, Math.abs(lean.value))];
  if (exceeds(centreKinship, 0.1)) return [foreign(size, level, alike)];
  if (hasTwoParents) return [midpoint(size, level, weight)];
  const skew = strongest([centreWeight, ...signatures.skew]);
  if (exceeds(skew, 0.06)) {
    const evidence = `A point’s parents do not count equally: one has a weight of ${ratio(0.25 + skew.value)}, where diamond-square gives each 0.25.`;
    return [foreign(size, level, evidence)];
  }
  const extraPull = {
    value: sidePull.value - centrePull.value,
    error: Math.hypot(sidePull.error, centrePull.error),
  };
  return exceeds(extraPull, 0.1)
    ? [foreign(size, level, totalWeight(strongest([sidePull, centrePull])))]
    : [];
}
