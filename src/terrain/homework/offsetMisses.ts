// Ways to get scale × draw wrong, likeliest first.
import { fsum, greatest } from 'd3-array';
import type { Point } from '../heightfield.ts';
import { scaleAt } from '../parameters.ts';
import { portableDraw } from '../portable.ts';
import type { Phase } from '../schedule.ts';
import type { Answer } from './answer.ts';
import type { Assignment, Sum } from './assignment.ts';
import {
  applyMisses,
  copySum,
  showBoth,
  showPoints,
  type Explanation,
  type Ground,
  type NearMiss,
} from './nearMiss.ts';

function withOffset(sum: Sum, scale: number, draw: number, offset = scale * draw): Sum {
  const copy = copySum(sum);
  copy.scale = scale;
  copy.draw = draw;
  copy.offset = offset;
  copy.height = sum.average + offset;
  return copy;
}

function bentDraw(how: string, bend: (draw: number) => number): NearMiss {
  return {
    cause: 'offset',
    make: (sum) => withOffset(sum, sum.scale, bend(sum.draw)),
    describe: (wrong, right) =>
      `your draw is ${showBoth(wrong.draw, right.draw).join(', not ')}: ${how}`,
  };
}

function drawnAt(locate: (sum: Sum, last: number) => Point): NearMiss {
  return {
    cause: 'offset',
    make(sum, { assignment: { seed, size } }) {
      const { x, y } = locate(sum, size - 1);
      return withOffset(sum, sum.scale, portableDraw(seed, x, y));
    },
    describe: (_, right, { size }) =>
      `you used draw${showPoints(locate(right, size - 1))}, not draw${showPoints(right.copyOf ?? right)}.`,
    // The draw has only a few thousand values, so two points can share one.
    leastLuck: 1e-3,
  };
}

function wrongOffset(sentence: string, choose: (sum: Sum) => number): NearMiss {
  return {
    cause: 'offset',
    make: (sum) => withOffset(sum, sum.scale, sum.draw, choose(sum)),
    describe: () => sentence,
  };
}

function wrongScale(choose: (sum: Sum, ground: Ground) => number): NearMiss {
  return {
    cause: 'scale',
    make: (sum, ground) => withOffset(sum, choose(sum, ground), sum.draw),
    describe: (wrong, right) =>
      `your scale is ${showBoth(wrong.scale, right.scale).join(', not ')}.`,
  };
}

/** A scale that is multiplied by the wrong factor after each iteration. */
function wrongFactor(how: string, factor: (roughness: number) => number): NearMiss {
  return {
    ...wrongScale(
      ({ iteration }, { assignment: { amplitude, roughness } }) =>
        amplitude * factor(roughness) ** (iteration - 1),
    ),
    rule: () => `${how} Each iteration should multiply it by 2 to the power of −roughness.`,
  };
}

function shifted(how: string, iterations: number): NearMiss {
  const choose = ({ iteration }: Sum, { assignment }: Ground): number =>
    scaleAt(assignment, iteration + iterations);
  return { ...wrongScale(choose), rule: () => how };
}

const SCALE_MISSES: NearMiss[] = [
  wrongFactor('You halve it each time.', () => 0.5),
  wrongFactor('It never shrinks.', () => 1),
  wrongFactor('You multiply it by the roughness.', (roughness) => roughness),
  shifted('It shrinks one iteration early: the first should use the whole amplitude.', 1),
  shifted('It shrinks one iteration late.', -1),
  wrongFactor('It grows.', (roughness) => 2 ** roughness),
  ...[0.5, 2].map((times) => ({
    ...wrongScale(({ scale }) => times * scale),
    rule: () => `A draw that runs from −${times} to ${times} gives that too.`,
  })),
  wrongScale(() => 1),
];

const NO_OFFSET: NearMiss = {
  cause: 'offset',
  make: (sum) => withOffset(sum, sum.scale, 0),
  describe: () => 'the height is just an average, with no offset.',
};

const ONE_SIDED = 'it cannot be negative, so the land only rises.';
const IN_RANGE = 'draw(x, y) runs from −1 to 1 already, so use it as it is.';
const SHIFTS = [0, -1, 1];

/** Each is twice or half another, so that a wrong scale can pass for either. */
const SHIFTED_DRAWS: NearMiss[] = [
  bentDraw(ONE_SIDED, (draw) => (draw + 1) / 2),
  bentDraw(ONE_SIDED, (draw) => draw + 1),
  bentDraw(IN_RANGE, (draw) => 2 * draw - 1),
  bentDraw(IN_RANGE, (draw) => draw - 0.5),
];

const DRAW_MISSES: NearMiss[] = [
  drawnAt(({ x, y }) => ({ x: y, y: x })),
  ...SHIFTED_DRAWS,
  bentDraw(ONE_SIDED, Math.abs),
  bentDraw('the offset is subtracted, but should be added.', (draw) => -draw),
  drawnAt(({ x, y }) => ({ x: x + 1, y: y + 1 })),
  drawnAt(({ x, y }) => ({ x: y + 1, y: x + 1 })),
  drawnAt(({ x, y }) => ({ x, y })),
  drawnAt(({ x, y }, last) => ({ x: x % last, y: y % last })),
  drawnAt(({ x }) => ({ x, y: x })),
  drawnAt(({ y }) => ({ x: y, y })),
  ...SHIFTS.flatMap((dy) =>
    SHIFTS.map((dx) => drawnAt(({ x, y, half }) => ({ x: x + dx * half, y: y + dy * half }))),
  ).slice(1),
  // The top left corner of the square being divided.
  drawnAt(({ x, y, half }) => ({ x: x & ~half, y: y & ~half })),
  bentDraw('the offset is the scale alone.', () => 1),
];

/** The scale that would give the student's height. */
function solveScale(sum: Sum, ground: Ground): number {
  return (ground.heightAt(sum) - sum.average) / sum.draw;
}

function shrinkToFit(scale: number, assignment: Assignment): number {
  const times = -Math.log2(scale / assignment.amplitude) / assignment.roughness;
  return scaleAt(assignment, 1 + Math.round(times));
}

/** These go with no other mistake in the offset. */
const LONE_MISSES: NearMiss[] = [
  NO_OFFSET,
  {
    ...wrongOffset(
      'the offset was divided along with the parents. Add it after dividing.',
      ({ offset, parents }) => offset / parents.length,
    ),
    cause: 'weights',
  },
  ...[Math.trunc, Math.floor, Math.round].map((round): NearMiss => ({
    ...wrongOffset('the offset was cut to a whole number.', ({ offset }) => round(offset)),
    cause: 'rounding',
  })),
  wrongOffset('you added scale and draw, but should multiply them.', (sum) => sum.scale + sum.draw),
  wrongOffset('you divided the scale by the draw.', ({ scale, draw }) => scale / draw),
  wrongOffset(
    'you multiplied the average by the offset, but should add them.',
    ({ average, offset }) => average * offset - average,
  ),
  // A scale that shrinks inside a loop.
  {
    ...wrongScale((sum, ground) => shrinkToFit(solveScale(sum, ground), ground.assignment)),
    leastLuck: 1e-4,
  },
];

/** How many points of a phase must agree on a scale, and how many are asked. */
const [ENOUGH_TO_AGREE, ASKED] = [3, 12];

/** Any scale at all, so long as several points of one phase agree on it. */
function measureScales(asked: Sum[][], misses: Explanation, answer: Answer): NearMiss[] {
  const scales = new Map<number, number>();
  for (const rightSums of asked) {
    const solved = rightSums.map((right) => {
      const sum = applyMisses(misses, right, answer);
      const doubt = answer.tolerance(sum) / Math.abs(sum.draw);
      return {
        scale: solveScale(sum, answer),
        doubt,
        draw: sum.draw,
        hasFour: sum.parents.length === 4,
      };
    });
    const parties = solved
      .filter(({ scale }) => scale > 0)
      .map((one) =>
        solved.filter(
          (other) =>
            other === one ||
            (other.draw !== one.draw && Math.abs(other.scale - one.scale) <= other.doubt),
        ),
      );
    const party = greatest(parties, ({ length }) => length) ?? [];
    // A wrong neighbour beyond the border can multiply the offsets there.
    const isOfBorder = rightSums[0].iteration > 1 && !party.some(({ hasFour }) => hasFour);
    if (party.length < ENOUGH_TO_AGREE || isOfBorder) continue;
    // A large draw shows the scale more exactly than a small one.
    const total = fsum(party, ({ scale, doubt }) => scale / doubt ** 2);
    scales.set(rightSums[0].iteration, total / fsum(party, ({ doubt }) => doubt ** -2));
  }
  if (scales.size === 0) return [];
  // The first iteration has too few points to agree, so the next two lead back to it.
  if (!scales.has(1)) scales.set(1, scales.get(2)! ** 2 / scales.get(3)!);
  return [wrongScale(({ iteration }) => scales.get(iteration) ?? NaN)];
}

/** Each mistake in the scale, with each in the draw. The first explanation is that there is none. */
export function listOffsetExplanations(answer: Answer): Explanation[] {
  const ask = (phase: Phase): Sum[][] => {
    const asked: Sum[][] = [];
    for (const sum of answer.misfits) {
      const some = sum.phase === phase && (asked[sum.iteration] ??= []);
      if (some && some.length < ASKED && answer.heightAt(sum)) some.push(sum);
    }
    return asked.filter(({ length }) => length > 0);
  };
  const phases = [ask('diamond'), ask('square')];
  const withScales = (draw: Explanation): Explanation[] =>
    [...SCALE_MISSES, ...phases.flatMap((asked) => measureScales(asked, draw, answer))].map(
      (scale) => [scale, ...draw],
    );
  const draws = DRAW_MISSES.map((miss) => [miss]);
  const lone = LONE_MISSES.map((miss) => [miss]);
  // Only the first iteration, where the scale is the amplitude, tells a shifted draw from its double.
  const first = answer.firstSums(1);
  const isTold = (draw: Explanation): boolean =>
    !SHIFTED_DRAWS.includes(draw[0]) || first.some((sum) => answer.fits(sum, draw));
  return [[], ...lone.slice(0, 2), ...draws, ...withScales([]), ...lone.slice(2)].concat(
    draws.filter(isTold).flatMap(withScales),
  );
}
