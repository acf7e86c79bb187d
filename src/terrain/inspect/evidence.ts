import { range } from 'd3-array';
import { pointAt, type Point } from '../heightfield.ts';
import { concatenate } from './statistics.ts';
import type { Group } from './survey.ts';

const MOST_MARKS = 200;

/** To three significant digits, with a true minus sign. */
export function figure(value: number, digits = 3): string {
  return String(Number(value.toPrecision(digits))).replaceAll('-', '−');
}

/** To two decimals, for weights, ratios and roughness. */
export function ratio(value: number): string {
  return value
    .toFixed(2)
    .replace(/^-(?=0\.00)/, '')
    .replace('-', '−');
}

export function listWords(words: readonly string[]): string {
  return words.join(', ').replace(/, (?=[^,]+$)/, ' and ');
}

/** As many of the points as can be marked, taken evenly. */
export function markEvenly(size: number, points: readonly number[]): Point[] {
  const count = Math.min(MOST_MARKS, points.length);
  return range(count).map((index) =>
    pointAt(size, points[Math.floor((index * points.length) / count)]),
  );
}

/** The points with the largest offsets: the top quarter, or as many as can be marked. */
export function markLargest(
  size: number,
  groups: readonly Pick<Group, 'points' | 'offsets'>[],
): Point[] {
  const magnitudes = concatenate(groups.map(({ offsets }) => offsets)).map(Math.abs);
  const count = Math.min(MOST_MARKS, Math.ceil(magnitudes.length / 4));
  const least = magnitudes.sort()[magnitudes.length - count];
  const largest = groups.flatMap(({ points, offsets }) =>
    points.filter((_, index) => Math.abs(offsets[index]) >= least),
  );
  return markEvenly(size, largest);
}
