import { parentsOf, type Lattice } from './neighbours.ts';
import type { Phase } from './schedule.ts';

/** Where a point's parents lie in the array, relative to the point. Unused entries are 0. */
export interface Stencil {
  count: number;
  a: number;
  b: number;
  c: number;
  d: number;
}

export function stencilAt(lattice: Lattice, phase: Phase, x: number, y: number): Stencil {
  const parents = parentsOf(lattice, phase, x, y);
  const [a, b, c = 0, d = 0] = parents.map(
    (parent) => ((parent.y - y) * lattice.columns + parent.x - x) | 0,
  );
  return { count: parents.length, a, b, c, d };
}

export function meanOfFour(a: number, b: number, c: number, d: number): number {
  return (a + b + c + d) * 0.25;
}

export function meanOfParents(
  heights: Float64Array,
  at: number,
  count: number,
  a: number,
  b: number,
  c: number,
  d: number,
): number {
  const first = heights[(at + a) | 0];
  const second = heights[(at + b) | 0];
  if (count === 2) return (first + second) * 0.5;
  const third = heights[(at + c) | 0];
  if (count === 3) return (first + second + third) / 3;
  return meanOfFour(first, second, third, heights[(at + d) | 0]);
}

/** Receives `length` points of row `y`, `2 * half` apart from `x` on, that share one stencil. */
export type RunVisitor = (
  x: number,
  y: number,
  length: number,
  stencil: Stencil,
  phase: Phase,
) => void;

/**
 * Returns what visits one row of centres `y`, and the side midpoints that it completes, as runs.
 * Taken from the top down, the rows give the heights of phase-by-phase order in one pass over
 * memory, not two. If given, `visitInnerSquares` takes over the centre, top and left of each square
 * that touches neither the top nor the left border.
 */
export function rowVisitor(
  lattice: Lattice,
  visit: RunVisitor,
  visitInnerSquares?: (y: number) => void,
): (y: number) => void {
  const { half } = lattice;
  const step = half * 2;
  const right = lattice.columns - 1;
  const bottom = lattice.rows - 1;
  const squares = (right / step) | 0;
  const centre = stencilAt(lattice, 'diamond', half, half);
  const side = (x: number, y: number): Stencil => stencilAt(lattice, 'square', x, y);
  const [top, across] = [side(half, 0), side(half, step)];
  const [leftmost, upright, rightmost] = [side(0, half), side(step, half), side(right, half)];
  const lastRow = bottom - half;
  // A wrapped top border reads centres from the far side, so it waits until the end.
  const rowBeforeTop = lattice.edges === 'wrap' ? lastRow : half;
  return (y) => {
    const takesOver = y > half && visitInnerSquares !== undefined;
    const length = takesOver ? 1 : squares;
    visit(half, y, length, centre, 'diamond');
    if (y > half) visit(half, y - half, length, across, 'square');
    if (takesOver) visitInnerSquares(y);
    else visit(step, y, squares - 1, upright, 'square');
    visit(0, y, 1, leftmost, 'square');
    visit(right, y, 1, rightmost, 'square');
    if (y === rowBeforeTop) visit(half, 0, squares, top, 'square');
    if (y === lastRow) visit(half, bottom, squares, side(half, bottom), 'square');
  };
}

export function forEachRun(lattice: Lattice, visit: RunVisitor): void {
  const visitRow = rowVisitor(lattice, visit);
  for (let y = lattice.half; y < lattice.rows; y += 2 * lattice.half) visitRow(y);
}
