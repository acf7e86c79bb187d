import { range } from 'd3-array';
import type { Heightfield } from './heightfield.ts';
import type { FullParams } from './parameters.ts';
import { planIteration } from './plan.ts';
import { iterationCount, iterationOf, phaseStart } from './schedule.ts';
import { averageParents, forEachRun } from './stencil.ts';

/** The terrain as it would be if the offsets of every phase that begins at `placed` or later were 0. */
export function smoothFrom(params: FullParams, field: Heightfield, placed: number): Heightfield {
  const { size } = field;
  const heights = field.heights.slice();
  for (let later = iterationOf(placed); later <= iterationCount(size); later++) {
    const plan = planIteration(params, later);
    const side = 2 * plan.half;
    forEachRun(plan, (x, y, length, stencil, phase) => {
      if (phaseStart(later, phase) < placed) return;
      const start = y * size + x;
      for (let at = start; at < start + length * side; at += side) {
        heights[at] = averageParents(heights, at, stencil);
      }
    });
  }
  return { size, heights };
}

/**
 * Splits a terrain into what the corners and then each iteration contribute: its offsets, as the
 * later averages spread them. `sums[k]` adds up `contributions` 0 to k, so the last is the terrain.
 */
export function splitByIteration(
  params: FullParams,
  field: Heightfield,
): { sums: Heightfield[]; contributions: Heightfield[] } {
  const sums = range(iterationCount(field.size) + 1).map((k) =>
    smoothFrom(params, field, phaseStart(k + 1)),
  );
  const contributions = sums.map((sum, k) => (k === 0 ? sum : subtract(sum, sums[k - 1])));
  return { sums, contributions };
}

function subtract(field: Heightfield, other: Heightfield): Heightfield {
  const heights = field.heights.slice();
  for (let at = 0; at < heights.length; at++) heights[at] -= other.heights[at];
  return { size: field.size, heights };
}
