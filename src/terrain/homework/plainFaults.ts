// Faults that can be read off the heights, with no search.
import { max, rollup } from 'd3-array';
import { clamp } from '../clamp.ts';
import { heightAt, measureRange, pointAt, type Point } from '../heightfield.ts';
import { cornerPoints } from '../schedule.ts';
import { MOST_MISFITS, type Answer } from './answer.ts';
import type { Cause, Fault, Sum } from './assignment.ts';
import { roughly, showBoth, showPoints } from './nearMiss.ts';

/** Cutting the average and the offset each loses less than 1. */
const MOST_CUT = 2;

function isCutIn(answer: Answer): (sum: Sum) => boolean {
  return (sum) => Math.abs(answer.heightAt(sum) - sum.height) < MOST_CUT;
}
/** How many times its last digit's slack a height must have lost, to count as cut off. */
const CLEARLY_CUT = 20;
const REARRANGED =
  'Your map has the right numbers, but some are in other places or have the other sign. Check that it is not flipped, or made positive, when you save it.';
const WHOLE_NUMBERS =
  'All your heights are whole numbers: keep them in floating point, and save their decimals.';

export const NO_NUMBER =
  'there is no number: the point was never set, or its sum read an empty point or one off the map, or divided by 0.';

export function toFault(answer: Answer, cause: Cause, sums: Sum[], message: string): Fault {
  const [rightSum] = sums;
  const [found, expected] = [answer.heightAt(rightSum), rightSum.height];
  const points = sums.map(({ x, y }) => ({ x, y }));
  return { cause, message, points, found, expected, rightSum, studentSum: null };
}

/** A fault that opens on the corners, before any step. */
export function atCorners(answer: Answer, cause: Cause, message: string): Fault {
  const { size, corners } = answer.assignment;
  const wrong = answer.listWrongCorners();
  const places = wrong.length > 0 ? wrong : [0];
  const points = places.map((at) => cornerPoints(size)[at]);
  const [found, expected] = [answer.heightAt(points[0]), corners[places[0]]];
  return { cause, message, points, found, expected, rightSum: null, studentSum: null };
}

export function compareHeights(answer: Answer, sum: Sum): string {
  const [is, should] = showBoth(answer.heightAt(sum), sum.height);
  return `At ${showPoints(sum)}, the height is ${is}, but its parents and offset give ${should}.`;
}

/** Where the map is not the right one. Each sum's height is the right map's. */
function listDifferences(answer: Answer, right: Float64Array): Sum[] {
  const sums: Sum[] = [];
  for (const sum of answer.rightSums()) {
    const gap = Math.abs(answer.heightAt(sum) - right[sum.y * answer.field.size + sum.x]);
    if (gap > answer.slackAt(sum) && sums.push(sum) === MOST_MISFITS) break;
  }
  return sums;
}

function haveSameMagnitudes(one: Float64Array, other: Float64Array, slack: number): boolean {
  const [own, due] = [one, other].map((heights) => heights.map(Math.abs).sort());
  return own.every((height, at) => Math.abs(height - due[at]) <= slack);
}

/** A fault of the whole map, which leaves nothing to say of single points. */
export function findWholeFault(answer: Answer): Fault | null {
  const { field, misfits, digits } = answer;
  const { size, heights } = field;
  const isRight = misfits.length + answer.listWrongCorners().length === 0;
  // Whole numbers may be rounded only in print. If they were cut on the way, they drift.
  if (isRight && digits.decimals > 0) return null;
  if (!isRight && heights.every((height) => height === 0)) {
    return atCorners(answer, 'unset', 'Every height is 0, as in a new map.');
  }
  const repeats = (from: (at: number) => number): boolean =>
    heights.every((height, at) => height === heights[from(at)]);
  const [rows, columns] = [repeats((at) => at % size), repeats((at) => at - (at % size))];
  if (!isRight && rows !== columns) {
    const message = `Every ${rows ? 'row' : 'column'} of your map is the same, as when all are one list and each height overwrites the others. [[0] * n] * n does that in Python, and Array(n).fill(row) in JavaScript. Make a new list for each.`;
    return atCorners(answer, 'order', message);
  }

  const right = answer.findRightMap().heights;
  const report = (message: string, cause: Cause = 'rounding'): Fault | null => {
    const sums = listDifferences(answer, right);
    return sums.length > 0 ? toFault(answer, cause, sums, message) : null;
  };
  if (heights.every(Number.isInteger) && misfits.every(isCutIn(answer)))
    return report(WHOLE_NUMBERS);
  if (isRight) return null;
  const { low, high } = measureRange(heights);
  const matches = (point: Point, height: number): boolean =>
    Math.abs(answer.heightAt(point) - height) <= 4 * answer.slackAt(point);
  const uncut = measureRange(right);
  const slack = answer.slackAt(pointAt(size, heights.indexOf(high > -low ? high : low)));
  const bounds = [low, high].filter(
    (_, isHigh) => (isHigh ? uncut.high - high : low - uncut.low) > CLEARLY_CUT * slack,
  );
  if (
    bounds.length > 0 &&
    right.every((height, at) => matches(pointAt(size, at), clamp(height, low, high)))
  ) {
    const where = bounds.map((bound) => roughly(bound)).join(' and ');
    return report(`This is the right map, cut off at ${where}. Save it uncut.`);
  }
  // A map that was flipped or folded afterwards would seem to have a bug in every sum.
  const isAsTall = Math.abs(Math.max(high, -low) - Math.max(uncut.high, -uncut.low)) <= slack;
  if (isAsTall && haveSameMagnitudes(heights, right, slack)) {
    return answer.listWrongCorners().length > 0
      ? atCorners(answer, 'unknown', REARRANGED)
      : report(REARRANGED, 'unknown');
  }
  // Unequal corners show a rescaling by themselves, whatever else is wrong.
  const { corners } = answer.assignment;
  const telling =
    new Set(corners).size === 4
      ? cornerPoints(size)
      : Array.from(right, (_, at) => pointAt(size, at));
  const [own, full] = [field, { size, heights: right }].map((map) =>
    measureRange(telling.map((point) => heightAt(map, point))),
  );
  const gain = (own.high - own.low) / (full.high - full.low);
  const rescale = (point: Point): number =>
    own.low + gain * (right[point.y * size + point.x] - full.low);
  const isClear = own.high - own.low > 100 * answer.slackAt(telling[0]);
  if (
    isClear &&
    answer.listWrongCorners().length > 2 &&
    telling.every((point) => matches(point, rescale(point)))
  ) {
    const message = `Your heights have been rescaled, corners and all, and run from ${roughly(low)} to ${roughly(high)}. Save them as they are.`;
    return atCorners(answer, 'rounding', message);
  }
  return null;
}

/** Whether more wrong heights read `value` than would by chance, going by how many lie near it. */
function isPileUp(value: number, answer: Answer): boolean {
  const { misfits, digits } = answer;
  const gaps = misfits.map((sum) => Math.abs(answer.heightAt(sum) - value));
  const equal = gaps.filter((gap) => gap === 0).length;
  const byChance =
    (gaps.filter((gap) => gap < 1000 * 10 ** -digits.decimals).length - equal) / 2000;
  // Chernoff's bound on the tail of a Poisson count.
  return ((Math.E * byChance) / equal) ** equal < 1e-3;
}

/** Takes from the wrong points those whose height comes from no sum. Returns the rest too. */
export function findPlainFaults(answer: Answer): { faults: Fault[]; open: Sum[] } {
  const { size, heights } = answer.field;
  const faults: Fault[] = [];
  let open = answer.misfits;
  function gather(cause: Cause, test: (sum: Sum) => boolean, say: (sum: Sum) => string): void {
    const sums = open.filter(test);
    if (sums.length === 0) return;
    faults.push(toFault(answer, cause, sums, say(sums[0])));
    open = open.filter((sum) => !test(sum));
  }
  const compared = (words: string) => (sum: Sum) => `${compareHeights(answer, sum)} ${words}`;

  gather(
    'unset',
    (sum) => Number.isNaN(answer.heightAt(sum)),
    (sum) => `At ${showPoints(sum)}, ${NO_NUMBER}`,
  );
  const isWhole = heights.every(Number.isInteger);
  // Without printed decimals, most cut heights pass for rounded ones, and few are left to count.
  const enough = answer.digits.decimals === 0 ? 2 : size;
  if (isWhole && open.filter((sum) => answer.heightAt(sum)).length > enough) {
    gather('rounding', isCutIn(answer), compared(WHOLE_NUMBERS));
  }

  const placed = heights.slice();
  for (const { x, y } of cornerPoints(size)) placed[y * size + x] = NaN;
  const { low, high } = measureRange(placed);
  for (const value of new Set([0, -1, low, high])) {
    const holds = (sum: Sum): boolean => answer.heightAt(sum) === value;
    const held = open.filter(holds);
    if (held.length < (value === 0 ? 1 : 3)) continue;
    if (!isPileUp(value, answer)) continue;
    // How far within the map's range a height lies, if the value is at one end of it.
    const depth = (height: number): number => (value === low ? height - low : high - height);
    const isEnd = low < high && (value === low || value === high);
    // With a second bug, a clamp could explain a point whose right sum lies a little inside.
    const errors = rollup(
      open.filter((sum) => !holds(sum)),
      (sums) => max(sums, (sum) => Math.abs(answer.heightAt(sum) - sum.height))!,
      (sum) => sum.iteration,
    );
    const isOutOfReach = (sum: Sum): boolean =>
      sum.parents.every(({ height }) => height !== value) &&
      (!isEnd || depth(sum.height) > (errors.get(sum.iteration) ?? 0));
    if (isEnd && held.every((sum) => depth(sum.height) < 0) && Number.isInteger(value * 100)) {
      gather('rounding', holds, compared('No new point goes past that height: do not clamp them.'));
    } else if ((value === 0 || value === -1) && held.some(isOutOfReach)) {
      gather(
        'unset',
        holds,
        (sum) =>
          `At ${showPoints(sum)}, the height is exactly ${roughly(value)}, as in a new map. Check that your loops reach this point, and store its sum.`,
      );
    }
  }

  const last = size - 1;
  const isSeam = ({ x, y }: Sum): boolean => x === last || y === last;
  const isCopy = ({ x, y }: Sum): boolean =>
    answer.heightAt({ x, y }) === answer.heightAt({ x: x % last, y: y % last });
  const seam = open.filter(isSeam);
  // Borders that hold one number throughout agree without any copying.
  const isVaried = new Set(seam.map((sum) => answer.heightAt(sum))).size > 1;
  if (answer.assignment.edges !== 'wrap' && seam.length >= last && isVaried && seam.every(isCopy)) {
    gather(
      'parents',
      isSeam,
      (sum) =>
        `At ${showPoints(sum)}, the height repeats the one on the opposite border, but this map should not wrap.`,
    );
  }
  return { faults, open };
}
