import type { Point } from './heightfield.ts';
import { sideParentsOf, type Method } from './methods.ts';
import type { EdgeRule } from './parameters.ts';
import type { Phase } from './schedule.ts';

export interface Direction {
  name: string;
  dx: number;
  dy: number;
}

/** Clockwise. Compass names for the square step keep B from meaning both a corner and "bottom". */
export const DIRECTIONS: Record<Phase, readonly Direction[]> = {
  diamond: [
    { name: 'A', dx: -1, dy: -1 },
    { name: 'B', dx: 1, dy: -1 },
    { name: 'C', dx: 1, dy: 1 },
    { name: 'D', dx: -1, dy: 1 },
  ],
  square: [
    { name: 'N', dx: 0, dy: -1 },
    { name: 'E', dx: 1, dy: 0 },
    { name: 'S', dx: 0, dy: 1 },
    { name: 'W', dx: -1, dy: 0 },
  ],
};

/** The shape of one iteration on a rectangle of points. */
export interface Lattice {
  columns: number;
  rows: number;
  half: number;
  edges: EdgeRule;
  method: Method;
}

export interface Neighbour extends Point {
  name: string;
}

/** The one place where methods and edge rules choose a point's parents. */
export function parentsOf(lattice: Lattice, phase: Phase, x: number, y: number): Neighbour[] {
  const { half, edges } = lattice;
  const right = lattice.columns - 1;
  const bottom = lattice.rows - 1;
  const onBorder = x === 0 || y === 0 || x === right || y === bottom;
  const endsOfSideOnly =
    phase === 'square' && (sideParentsOf(lattice.method) === 2 || (edges === 'border' && onBorder));
  const sideIsHorizontal = (y & half) === 0;

  const parents: Neighbour[] = [];
  for (const { name, dx, dy } of DIRECTIONS[phase]) {
    if (endsOfSideOnly && (dy === 0) !== sideIsHorizontal) continue;
    const parentX = x + dx * half;
    const parentY = y + dy * half;
    if (parentX >= 0 && parentY >= 0 && parentX <= right && parentY <= bottom) {
      parents.push({ name, x: parentX, y: parentY });
    } else if (edges === 'wrap') {
      parents.push({ name, x: parentX - dx * right, y: parentY - dy * bottom });
    }
  }
  return parents;
}
