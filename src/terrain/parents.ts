import type { Point } from './heightfield.ts';
import { findSubdivision, type Method } from './methods.ts';
import { E, N, S, W, type Direction } from './neighbours.ts';
import type { EdgeRule } from './parameters.ts';
import type { Phase } from './schedule.ts';

/** The shape of one iteration on a rectangle of points. */
export interface Lattice {
  columns: number;
  rows: number;
  /** The distance from a new point to its neighbours. */
  half: number;
  edges: EdgeRule;
  method: Method;
}

/** One iteration of diamond-square on a whole map. */
export function createLattice(size: number, half: number, edges: EdgeRule = 'available'): Lattice {
  return { columns: size, rows: size, half, edges, method: 'diamond-square' };
}

/** The one place where the method and the edge rule choose a point's parents. */
export function chooseParents(
  lattice: Lattice,
  phase: Phase,
  x: number,
  y: number,
): readonly Direction[] {
  const { columns, rows, half, method } = lattice;
  const { centre, horizontalSide, verticalSide } = findSubdivision(method);
  const side = y & half ? verticalSide : horizontalSide;
  const wanted = phase === 'diamond' ? centre : side;
  const isInside = x > 0 && y > 0 && x < columns - 1 && y < rows - 1;
  return isInside ? wanted : applyEdgeRule(lattice, wanted, x, y);
}

function applyEdgeRule(
  { columns, rows, half, edges }: Lattice,
  wanted: readonly Direction[],
  x: number,
  y: number,
): readonly Direction[] {
  const [right, bottom] = [columns - 1, rows - 1];
  const exists = ({ dx, dy }: Direction): boolean =>
    x + dx >= 0 && y + dy >= 0 && x + dx <= right && y + dy <= bottom;
  const fromFarSide = ({ name, dx, dy }: Direction): Direction => ({
    name,
    dx: dx - dx * (right / half),
    dy: dy - dy * (bottom / half),
  });
  switch (edges) {
    case 'available':
      return wanted.filter(exists);
    case 'border':
      return y === 0 || y === bottom ? [E, W] : [N, S];
    case 'wrap':
      return wanted.map((direction) => (exists(direction) ? direction : fromFarSide(direction)));
  }
}

/** Where a point's parents are. */
export function parentsOf(lattice: Lattice, phase: Phase, x: number, y: number): Point[] {
  const { half } = lattice;
  return chooseParents(lattice, phase, x, y).map(({ dx, dy }) => ({
    x: x + dx * half,
    y: y + dy * half,
  }));
}
