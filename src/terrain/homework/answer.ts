import { takeSteps } from '../diamondSquare.ts';
import { generate } from '../generate.ts';
import { heightAt, type Heightfield, type Point } from '../heightfield.ts';
import type { FullParams } from '../parameters.ts';
import { portableDraws } from '../portable.ts';
import { cornerPoints, isOnMap } from '../schedule.ts';
import type { Assignment, Sum } from './assignment.ts';
import { findLastDigit, FLOAT_ERROR, type Digits } from './digits.ts';
import { applyMisses, type Explanation } from './nearMiss.ts';

/** More than a map of 257 has points. It bounds the memory that a larger one takes. */
export const MOST_MISFITS = 70_000;

/** A student's map, beside the assignment that it answers. */
export class Answer {
  readonly assignment: Assignment;
  private readonly params: FullParams;
  private rightMap?: Heightfield;
  readonly field: Heightfield;
  readonly digits: Digits;
  /** How far printing and floating point may have moved each height. */
  private readonly slack: Float64Array;
  /** The right sums of the points that do not fit them, in the algorithm's order. */
  readonly misfits: Sum[] = [];

  constructor(assignment: Assignment, field: Heightfield, digits: Digits) {
    this.assignment = assignment;
    this.params = { ...assignment, method: 'diamond-square', draws: portableDraws(assignment) };
    this.field = field;
    this.digits = digits;
    this.slack = field.heights.map(
      (height) => findLastDigit(digits, height) / 2 + FLOAT_ERROR * Math.abs(height),
    );
    for (const sum of this.rightSums()) {
      // A point with a parent that is not a number cannot be judged.
      if (!Number.isNaN(sum.average) && !this.fits(sum)) this.misfits.push(sum);
      if (this.misfits.length === MOST_MISFITS) break;
    }
  }

  /** NaN off the map. */
  heightAt(point: Point): number {
    const { size, heights } = this.field;
    return isOnMap(size, point) ? heights[point.y * size + point.x] : NaN;
  }

  slackAt({ x, y }: Point): number {
    return this.slack[y * this.field.size + x] || 0;
  }

  /** How far a sum may be from the student's height, and still be how they got it. */
  tolerance(sum: Sum): number {
    const { parents, divisor = parents.length, scale } = sum;
    let inherited = 0;
    for (const parent of parents) inherited += Math.abs(parent.weight ?? 1) * this.slackAt(parent);
    return this.slackAt(sum) + inherited / Math.abs(divisor) + 4 * FLOAT_ERROR * Math.abs(scale);
  }

  /** Whether a sum, with these mistakes in it, gives the student's height. */
  fits(right: Sum, misses?: Explanation): boolean {
    const sum = misses ? applyMisses(misses, right, this) : right;
    const error = Math.abs(sum.height - this.heightAt(sum));
    return Number.isFinite(error) && error <= this.tolerance(sum);
  }

  findRightMap(): Heightfield {
    return (this.rightMap ??= generate(this.params));
  }

  isRightAt(point: Point): boolean {
    return (
      Math.abs(this.heightAt(point) - heightAt(this.findRightMap(), point)) <= this.slackAt(point)
    );
  }

  /** By their place, clockwise from the top left. */
  listWrongCorners(): number[] {
    const { size, corners } = this.assignment;
    return cornerPoints(size).flatMap((point, at) =>
      Math.abs(this.heightAt(point) - corners[at]) <= this.slackAt(point) ? [] : at,
    );
  }

  /** The right sums of the first iterations. */
  firstSums(iterations: number): Sum[] {
    const sums: Sum[] = [];
    for (const sum of this.rightSums()) {
      if (sum.iteration > iterations) break;
      sums.push(sum);
    }
    return sums;
  }

  /** Each point as it should follow from the student's own parents, so that no error is carried. */
  rightSums(): Generator<Sum> {
    return takeSteps(this.params, 0, this.field);
  }
}
