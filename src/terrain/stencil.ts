import type { Direction } from './neighbours.ts';
import { chooseParents, type Lattice } from './parents.ts';
import type { Phase } from './schedule.ts';
import type { Parent } from './step.ts';

/** A point's parents, relative to the point, so that many points can share them. */
export interface Stencil {
  directions: readonly Direction[];
  /** How many there are, and how far each lies along the array of heights. Unused entries are 0. */
  count: number;
  a: number;
  b: number;
  c: number;
  d: number;
}

export function stencilAt(lattice: Lattice, phase: Phase, x: number, y: number): Stencil {
  const { columns, half } = lattice;
  const directions = chooseParents(lattice, phase, x, y);
  const [a, b, c = 0, d = 0] = directions.map(({ dx, dy }) => (dy * columns + dx) * half);
  return { directions, count: directions.length, a, b, c, d };
}

/** Only the borders change a point's parents, so seven stencils serve a whole iteration. */
export function prepareStencils(lattice: Lattice): (phase: Phase, x: number, y: number) => Stencil {
  const { columns, rows, half } = lattice;
  const [lastX, lastY] = [columns - 1, rows - 1];
  const centre = stencilAt(lattice, 'diamond', half, half);
  const [top, across, bottom] = [0, 2 * half, lastY].map((y) =>
    stencilAt(lattice, 'square', half, y),
  );
  const [left, upright, right] = [0, 2 * half, lastX].map((x) =>
    stencilAt(lattice, 'square', x, half),
  );
  return (phase, x, y) => {
    if (phase === 'diamond') return centre;
    if (y === 0) return top;
    if (y === lastY) return bottom;
    if (x === 0) return left;
    if (x === lastX) return right;
    return y & half ? upright : across;
  };
}

export function readParents(
  { columns, half }: Lattice,
  heights: Float64Array,
  x: number,
  y: number,
  { directions, count }: Stencil,
): Parent[] {
  const parents = Array<Parent>(count);
  for (let n = 0; n < count; n++) {
    const { name, dx, dy } = directions[n];
    const parentX = x + dx * half;
    const parentY = y + dy * half;
    parents[n] = { name, x: parentX, y: parentY, height: heights[parentY * columns + parentX] };
  }
  return parents;
}

/** The mean height of the parents of the point `at`. Every average comes from here. */
export function averageParents(
  heights: Float64Array,
  at: number,
  { count, a, b, c, d }: Omit<Stencil, 'directions'>,
): number {
  const two = heights[(at + a) | 0] + heights[(at + b) | 0];
  if (count === 4) return (two + heights[(at + c) | 0] + heights[(at + d) | 0]) / 4;
  return count === 3 ? (two + heights[(at + c) | 0]) / 3 : two / 2;
}

/** Receives a run: `length` points of row `y`, `2 * half` apart from `x` on, that share a stencil. */
export type RunVisitor = (
  x: number,
  y: number,
  length: number,
  stencil: Stencil,
  phase: Phase,
) => void;

/** Visits all of an iteration's points, in the algorithm's order, a run at a time. */
export function forEachRun(lattice: Lattice, visit: RunVisitor): void {
  const { columns, rows, half } = lattice;
  const side = 2 * half;
  const squares = (columns - 1) / side;
  const findStencil = prepareStencils(lattice);
  const run = (phase: Phase, x: number, y: number, length: number): void =>
    visit(x, y, length, findStencil(phase, x, y), phase);

  for (let y = half; y < rows; y += side) run('diamond', half, y, squares);
  for (let y = 0; y < rows; y += half) {
    if (y % side === 0) {
      run('square', half, y, squares);
    } else {
      // This row starts and ends on the border.
      run('square', 0, y, 1);
      run('square', side, y, squares - 1);
      run('square', columns - 1, y, 1);
    }
  }
}
