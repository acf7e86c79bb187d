import type { Octave } from '../fbm.ts';
import type { Point } from '../heightfield.ts';
import { gradientAt } from './gradients.ts';
import { fade } from './perlin.ts';

/** What one corner of a cell gives to a point inside it. Lengths are in cells. */
export interface CellCorner {
  name: string;
  /** Within the cell: each coordinate is 0 or 1. */
  position: Point;
  gradient: Point;
  /** From the corner to the point. */
  way: Point;
  /** gradient · way: the height at the point of the corner's tilted plane. */
  ramp: number;
  /** How much the corner counts along each axis. Their product is its share. */
  nearness: Point;
}

export interface PerlinCell {
  /** Its top left corner and its width, in grid coordinates. */
  origin: Point;
  width: number;
  /** Clockwise from the top left. */
  corners: CellCorner[];
  noise: number;
}

const CORNERS = { A: { x: 0, y: 0 }, B: { x: 1, y: 0 }, C: { x: 1, y: 1 }, D: { x: 0, y: 1 } };

/** Takes one value of a Perlin octave apart. */
export function explainPerlin({ lattice }: Octave, point: Point): PerlinCell {
  const { source, frequency, shift } = lattice;
  const { gradients } = source;
  if (!gradients) throw new RangeError('Only Perlin noise has gradients at the corners of cells.');
  const [x, y] = [point.x * frequency + shift.x, point.y * frequency + shift.y];
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const corners = Object.entries(CORNERS).map(([name, position]) => {
    const [u, v] = [left + position.x, top + position.y];
    const gradient = gradientAt(gradients, u, v);
    const way = { x: x - u, y: y - v };
    const ramp = gradient.x * way.x + gradient.y * way.y;
    const nearness = { x: fade(1 - Math.abs(way.x)), y: fade(1 - Math.abs(way.y)) };
    return { name, position, gradient, way, ramp, nearness };
  });
  return {
    origin: { x: (left - shift.x) / frequency, y: (top - shift.y) / frequency },
    width: 1 / frequency,
    corners,
    noise: source(x, y),
  };
}
