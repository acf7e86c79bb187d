// The algorithm of diamondSquare.ts for when only the heights are wanted: it describes no steps.
import { drawInRow, rowKey } from './draws.ts';
import type { Heightfield } from './heightfield.ts';
import type { FullParams } from './parameters.ts';
import { drawAt, findOffsetSetByHand, locate, planIteration, type IterationPlan } from './plan.ts';
import { cornerPoints, iterationCount } from './schedule.ts';
import { averageParents, forEachRun, type Stencil } from './stencil.ts';

/** The field once `iterations` are complete. Points that come later are 0. */
export function subdivide(
  params: FullParams,
  iterations = iterationCount(params.size),
): Heightfield {
  const { size, corners } = params;
  const heights = new Float64Array(size * size);
  cornerPoints(size).forEach(({ x, y }, corner) => {
    heights[y * size + x] = corners[corner];
  });
  for (let iteration = 1; iteration <= iterations; iteration++) {
    fillIteration(planIteration(params, iteration), heights);
  }
  return { size, heights };
}

export function fillIteration(plan: IterationPlan, heights: Float64Array): void {
  const fillRun = plan.draws || plan.offsets ? fillPointByPoint : fillFromSeed;
  forEachRun(plan, (x, y, length, stencil) => fillRun(plan, heights, x, y, length, stencil));
}

type FillRun = (
  plan: IterationPlan,
  heights: Float64Array,
  x: number,
  y: number,
  length: number,
  stencil: Stencil,
) => void;

const fillPointByPoint: FillRun = (plan, heights, first, y, length, stencil) => {
  const { columns, half, scale } = plan;
  for (let x = first; x < first + 2 * half * length; x += 2 * half) {
    const at = y * columns + x;
    const offset = findOffsetSetByHand(plan, x, y) ?? scale * drawAt(plan, x, y);
    heights[at] = averageParents(heights, at, stencil) + offset;
  }
};

/** The same, but faster: a row's draws share a key, which `drawAt` works out for each point. */
const fillFromSeed: FillRun = (plan, heights, x, y, length, { count, a, b, c, d }) => {
  const { columns, half, scale, fold } = plan;
  const first = locate(plan, x, y);
  const key = rowKey(plan.key, first.row);
  // A copy stays in registers, and `| 0` spares each sum a test for overflow.
  const stencil = { count, a, b, c, d };
  const side = 2 * half;
  let at = (y * columns + x) | 0;
  let column = first.column;
  for (const end = (at + length * side) | 0; at < end; at = (at + side) | 0) {
    heights[at] = averageParents(heights, at, stencil) + scale * drawInRow(key, column & fold);
    column = (column + 2) | 0;
  }
};
