// Sorts a map's wrong points into bugs.
import { cornerPoints, indexAt } from '../schedule.ts';
import type { Answer } from './answer.ts';
import type { Cause, Fault, Sum } from './assignment.ts';
import { explain, reproduce } from './explain.ts';
import { showBoth } from './nearMiss.ts';

const CORNER_NAMES = ['top left', 'top right', 'bottom right', 'bottom left'];
/** Fewer offsets than this could all lie within their scales by luck. */
const ENOUGH_OFFSETS = 12;
export const WHOLE_NUMBERS =
  'All your heights are whole numbers: keep them in floating point, and divide without rounding.';

export function findCornerFaults(answer: Answer): Fault[] {
  const { size, corners } = answer.assignment;
  const wrong = cornerPoints(size)
    .map((point, at) => ({ point, at, found: answer.heightAt(point), expected: corners[at] }))
    .filter(({ point, found, expected }) => !(Math.abs(found - expected) <= answer.slackAt(point)));
  if (wrong.length === 0) return [];
  const [{ point, at, found, expected }] = wrong;
  const [is, should] = showBoth(found, expected);
  const message = `The ${CORNER_NAMES[at]} corner, at (${point.x}, ${point.y}), is ${is}, but should be ${should}.`;
  const points = wrong.map((corner) => corner.point);
  return [{ cause: 'corners', message, points, found, expected, rightSum: null, studentSum: null }];
}

export function toFault(
  answer: Answer,
  cause: Cause,
  sums: Sum[],
  words: string,
  studentSum: Sum | null = null,
): Fault {
  const [rightSum] = sums;
  return {
    cause,
    message: `At (${rightSum.x}, ${rightSum.y}), ${words}`,
    points: sums.map(({ x, y }) => ({ x, y })),
    found: answer.heightAt(rightSum),
    expected: rightSum.height,
    rightSum,
    studentSum,
  };
}

/** Whether the offsets keep within their scales, yet have nothing to do with the draws. */
function hasOwnDraws(sums: Sum[], answer: Answer): boolean {
  const isInRange = (sum: Sum): boolean =>
    Math.abs(answer.heightAt(sum) - sum.average) <= sum.scale + answer.tolerance(sum);
  const against = sums.filter((sum) => (answer.heightAt(sum) - sum.average) * sum.draw < 0);
  const isCoinToss = Math.abs(against.length / sums.length - 0.5) < 0.25;
  return sums.length >= ENOUGH_OFFSETS && sums.every(isInRange) && isCoinToss;
}

/** Whether more wrong heights read 0 than would by chance, going by how many lie near 0. */
function hasUnsetZeros(answer: Answer): boolean {
  const heights = answer.misfits.map((sum) => Math.abs(answer.heightAt(sum)));
  const zeros = heights.filter((height) => height === 0).length;
  const near = heights.filter((height) => height < 1000 * 10 ** -answer.digits.decimals).length;
  const byChance = (near - zeros) / 2000;
  // Chernoff's bound on the tail of a Poisson count.
  return ((Math.E * byChance) / zeros) ** zeros < 1e-3;
}

const NO_NUMBER =
  'there is no number. The point was never set, or its sum read a point that was not set yet, or one off the map.';
const STILL_ZERO =
  'the height is still 0: the point was never set. Check where your loops start and stop.';
const ZERO_AVERAGE = 'Their average is 0, so either the point was never set, or it got no offset.';
const OWN_DRAWS =
  'Your offsets keep within the scale, but do not come from the assignment’s draw(x, y). Check its seed, and that you use no other random numbers.';

export function findFaults(answer: Answer): Fault[] {
  const faults = findCornerFaults(answer);
  let open = answer.misfits;
  /** Makes one fault of the open points that pass a test, if any do. */
  function gather(cause: Cause, words: string, test: (sum: Sum) => boolean = () => true): void {
    const sums = open.filter(test);
    if (sums.length === 0) return;
    const [is, should] = showBoth(answer.heightAt(sums[0]), sums[0].height);
    const compared = `the height is ${is}, but its parents and offset give ${should}. ${words}`;
    faults.push(toFault(answer, cause, sums, cause === 'unset' ? words : compared));
    open = open.filter((sum) => !test(sum));
  }

  // Cutting the average and the offset each loses less than 1.
  const isCut = (sum: Sum): boolean => Math.abs(answer.heightAt(sum) - sum.height) < 2;
  if (answer.field.heights.every(Number.isInteger) && open.some((sum) => answer.heightAt(sum))) {
    if (open.filter(isCut).length > open.length / 2) gather('rounding', WHOLE_NUMBERS, isCut);
  }
  gather('unset', NO_NUMBER, (sum) => Number.isNaN(answer.heightAt(sum)));
  if (hasUnsetZeros(answer)) {
    const isZero = (sum: Sum): boolean => answer.heightAt(sum) === 0;
    if (open.some((sum) => isZero(sum) && sum.average !== 0)) gather('unset', STILL_ZERO, isZero);
    else gather('unknown', ZERO_AVERAGE, isZero);
  }

  const explained = explain(open, answer);
  for (const miss of new Set(open.flatMap((sum) => explained.get(sum) ?? []))) {
    const sums = open.filter((sum) => explained.get(sum)?.includes(miss));
    const studentSum = reproduce(explained.get(sums[0])!, sums[0], answer)!;
    const words = miss.describe(studentSum, sums[0], answer);
    faults.push(toFault(answer, miss.cause, sums, words, studentSum));
  }

  open = open.filter((sum) => !explained.has(sum));
  if (hasOwnDraws(open, answer)) gather('offset', OWN_DRAWS);
  gather('unknown', 'No common mistake explains the difference.');
  const order = ({ points }: Fault): number => indexAt(answer.field.size, points[0]);
  return faults.sort((one, other) => order(one) - order(other));
}
