import { DRAW_UNIT, drawInRow, iterationKey, rowKey, wholeDrawInRow } from './draws.ts';
import type { Point } from './heightfield.ts';
import { sideParentsOf } from './methods.ts';
import type { Lattice } from './neighbours.ts';
import { scaleAt, type FullParams } from './parameters.ts';
import { meanOfFour, meanOfParents, rowVisitor, type Stencil } from './runs.ts';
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

/** The algorithm's arithmetic. Every height comes from here. */
function displace(average: number, scale: number, draw: number): number {
  return average + scale * draw;
}

/** How far a point's entry in `draws` is from its own index: a wrapped seam shares one entry. */
function seamShift({ edges, columns }: Pass, x: number, y: number): number {
  const last = columns - 1;
  return edges === 'wrap' ? ((y % last) - y) * columns + (x % last) - x : 0;
}

/** Places a run of any length, with any parents. Returns the last draw. */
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
  const shift = draws === undefined ? 0 : seamShift(pass, x, y);
  let column = (pass.origin.x + x / half) | 0;
  let at = (y * pass.columns + x) | 0;
  let draw = 0;
  for (let left = length | 0; left > 0; left--) {
    draw = draws === undefined ? drawInRow(key, column & fold) : draws[at + shift];
    heights[at] = displace(meanOfParents(heights, at, count, a, b, c, d), scale, draw);
    at = (at + stride) | 0;
    column = (column + 2) | 0;
  }
  return draw;
}

/**
 * Places the centre, top and left of each square along row `y`, from the second square on.
 * Neighbouring squares share parents, so three points cost three reads where runs need twelve.
 */
function placeInnerSquares(pass: Pass, y: number): void {
  const { heights } = pass;
  // Scaling by a power of two is exact, so it can leave the loop.
  const scale = pass.scale * DRAW_UNIT;
  const fold = pass.fold | 0;
  const half = pass.half | 0;
  const down = (half * pass.columns) | 0;
  const row = pass.origin.y + y / half;
  const key = rowKey(pass.key, row & fold);
  const keyAbove = rowKey(pass.key, (row - 1) & fold);
  const end = ((y + 1) * pass.columns - 1) | 0;
  let column = (pass.origin.x + 2) | 0;
  let left = (y * pass.columns + 2 * half) | 0;
  let a = heights[left - down];
  let d = heights[left + down];
  let centreBefore = heights[left - half];
  // V8 would check on every turn that these functions have not been reassigned. Locals save a tenth.
  const draw = wholeDrawInRow;
  const mean = meanOfFour;
  const move = displace;
  while (left < end) {
    const middle = (left + half) | 0;
    const right = (middle + half) | 0;
    const top = (middle - down) | 0;
    const b = heights[(right - down) | 0];
    const c = heights[(right + down) | 0];
    const centreAbove = heights[(top - down) | 0];
    const centreDraw = draw(key, (column + 1) & fold);
    const topDraw = draw(keyAbove, (column + 1) & fold);
    const leftDraw = draw(key, column & fold);
    // Parents go in the order of DIRECTIONS, so that each sum rounds as it does in a run.
    const centre = move(mean(a, b, c, d), scale, centreDraw);
    heights[middle] = centre;
    heights[top] = move(mean(centreAbove, b, centre, a), scale, topDraw);
    heights[left] = move(mean(a, centre, d, centreBefore), scale, leftDraw);
    a = b;
    d = c;
    centreBefore = centre;
    left = right;
    column = (column + 2) | 0;
  }
}

/** Runs an iteration on, from the top down, as far as the row of centres `last`. */
export type Sweep = (last: number) => void;

/**
 * A sweep pulls the `coarser` one along just ahead of itself. All iterations then cross the field
 * together, and each row is still in the processor's cache when the next iteration reads it.
 */
export function sweepOf(pass: Pass, coarser?: Sweep): Sweep {
  const { half, rows } = pass;
  const isPlain = pass.draws === undefined && sideParentsOf(pass.method) === 4;
  const placeRow = rowVisitor(
    pass,
    (x, y, length, stencil) => placeRun(pass, x, y, length, stencil),
    // Bound, not wrapped: a minifier folds it into a wrapper, where V8 may never optimise it.
    isPlain ? placeInnerSquares.bind(undefined, pass) : undefined,
  );
  // The parents half a step below are complete one coarser half-step later, or if wrapped, at the end.
  const lead = pass.edges === 'wrap' ? rows : 3 * half;
  let y = half;
  return (last) => {
    for (; y <= last && y < rows; y += 2 * half) {
      coarser?.(y + lead);
      placeRow(y);
    }
  };
}
