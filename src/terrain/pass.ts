import { drawInRow, iterationKey, rowKey } from './draws.ts';
import type { Point } from './heightfield.ts';
import type { Lattice } from './neighbours.ts';
import { scaleAt, type FullParams } from './parameters.ts';
import { forEachRun, meanOfParents, type Stencil } from './runs.ts';
import { halfAt } from './schedule.ts';

/** One iteration over an array of heights: all that is needed to place its points. */
export interface Pass extends Lattice {
  heights: Float64Array;
  scale: number;
  key: number;
  /** Where the array starts on this iteration's lattice. Not (0, 0) only in a zoom window. */
  origin: Point;
  /** Folds lattice coordinates, so that both copies of a wrapped seam get the same draw. */
  fold: number;
  draws: Float64Array | undefined;
}

export function passOf(params: FullParams, heights: Float64Array, iteration: number): Pass {
  return {
    columns: params.size | 0,
    rows: params.size | 0,
    half: halfAt(params.size, iteration),
    edges: params.edges,
    method: params.method,
    heights,
    scale: scaleAt(params, iteration),
    key: iterationKey(params.seed, iteration),
    origin: { x: 0, y: 0 },
    fold: params.edges === 'wrap' ? (1 << iteration) - 1 : -1,
    draws: params.draws,
  };
}

/** The algorithm's only arithmetic: height = average + scale × draw. Returns the last draw. */
export function placeRun(
  pass: Pass,
  x: number,
  y: number,
  length: number,
  stencil: Stencil,
): number {
  const { heights, scale, draws, half } = pass;
  const { count, a, b, c, d } = stencil;
  // `| 0` keeps every index a 32-bit integer, which the speed of the loop depends on.
  const fold = pass.fold | 0;
  const stride = (half * 2) | 0;
  const key = rowKey(pass.key, (pass.origin.y + y / half) & fold);
  let column = (pass.origin.x + x / half) | 0;
  let at = (y * pass.columns + x) | 0;
  let draw = 0;
  for (let left = length | 0; left > 0; left--) {
    draw = draws === undefined ? drawInRow(key, column & fold) : draws[at];
    heights[at] = meanOfParents(heights, at, count, a, b, c, d) + scale * draw;
    at = (at + stride) | 0;
    column = (column + 2) | 0;
  }
  return draw;
}

export function runPass(pass: Pass): void {
  forEachRun(pass, (x, y, length, stencil) => placeRun(pass, x, y, length, stencil));
}
