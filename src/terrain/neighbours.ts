import type { Point } from './heightfield.ts';
import type { Phase } from './schedule.ts';
import type { Step } from './step.ts';

/** The way from a new point to a neighbour, in units of `half`. */
export interface Direction {
  name: string;
  dx: number;
  dy: number;
}

// A centre's neighbours are the corners of its square.
export const A: Direction = { name: 'A', dx: -1, dy: -1 };
export const B: Direction = { name: 'B', dx: 1, dy: -1 };
export const C: Direction = { name: 'C', dx: 1, dy: 1 };
export const D: Direction = { name: 'D', dx: -1, dy: 1 };

// Compass names for a midpoint's neighbours keep B from meaning both a corner and "bottom".
export const N: Direction = { name: 'N', dx: 0, dy: -1 };
export const E: Direction = { name: 'E', dx: 1, dy: 0 };
export const S: Direction = { name: 'S', dx: 0, dy: 1 };
export const W: Direction = { name: 'W', dx: -1, dy: 0 };

/** The neighbours that are already placed in each phase, clockwise. */
export const DIRECTIONS: Record<Phase, readonly Direction[]> = {
  diamond: [A, B, C, D],
  square: [N, E, S, W],
};

/** Where each of the four neighbours lies or, off the map, would lie. */
export function locateNeighbours(step: Step): (Point & { name: string })[] {
  return DIRECTIONS[step.phase].map(({ name, dx, dy }) => ({
    name,
    x: step.x + dx * step.half,
    y: step.y + dy * step.half,
  }));
}
