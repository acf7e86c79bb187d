import type { Point } from '../heightfield.ts';
import { figure } from '../inspect/evidence.ts';
import type { Assignment, Cause, Sum } from './assignment.ts';

/** The heights that a sum reads: the student's own, or those of a program being replayed. */
export interface Ground {
  assignment: Assignment;
  /** NaN off the map. */
  heightAt: (point: Point) => number;
}

/** One way to get a point wrong. */
export interface NearMiss {
  cause: Cause;
  /** The sum with this mistake in it. */
  make: (sum: Sum, ground: Ground) => Sum;
  /** Completes the sentence "At (x, y), …", and claims nothing of any other point. */
  describe: (wrong: Sum, right: Sum, assignment: Assignment) => string;
  /** A sentence on all iterations, which is said only if the mistake shows in all. */
  rule?: (assignment: Assignment) => string;
  /** The least chance that it fits a point by luck, however many digits there are. */
  leastLuck?: number;
}

/** Mistakes that are made together: in the scale, the draw or the average. */
export type Explanation = NearMiss[];

/** Spelt out, since a search makes many thousands, and spreading costs ten times as much. */
export function copySum(sum: Sum): Sum {
  const { index, iteration, phase, x, y, half, copyOf, parents, divisor, average } = sum;
  const { scale, draw, offset, height } = sum;
  // prettier-ignore
  return {
    index, iteration, phase, x, y, half, copyOf, parents, divisor, average, scale, draw, offset, height,
  };
}

export function applyMisses(misses: Explanation, right: Sum, ground: Ground): Sum {
  return misses.reduce((sum, miss) => miss.make(sum, ground), right);
}

/** For sentences. */
export function roughly(value: number, digits = 4): string {
  return figure(value, digits);
}

/** With enough digits to tell them apart. */
export function showBoth(found: number, expected: number): [string, string] {
  let digits = 4;
  while (digits < 15 && roughly(found, digits) === roughly(expected, digits)) digits++;
  return [roughly(found, digits), roughly(expected, digits)];
}

export function showPoints(...points: Point[]): string {
  return points.map(({ x, y }) => `(${roughly(x)}, ${roughly(y)})`).join(', ');
}
