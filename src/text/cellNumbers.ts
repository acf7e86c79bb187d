import type { CellCorner } from '../terrain/noises/perlinCell.ts';

// Perlin's cell is worked as by hand: each line starts from the digits that the lines before it printed.

export const CELL_DECIMALS = 3;

/** With a half rounded up, as at school. */
export function roundByHand(value: number, decimals = CELL_DECIMALS): number {
  return (Math.sign(value) * Math.round(Math.abs(value) * 10 ** decimals + 1e-6)) / 10 ** decimals;
}

export function workRamp({ gradient, way }: CellCorner): number {
  return roundByHand(gradient.x * roundByHand(way.x) + gradient.y * roundByHand(way.y));
}
