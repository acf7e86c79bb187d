import { randomSequence } from '../draws.ts';
import { generate } from '../generate.ts';
import type { Heightfield, Point } from '../heightfield.ts';
import { scaleAt } from '../parameters.ts';
import { createLattice, parentsOf } from '../parents.ts';
import { halfAt, iterationCount, slotAt, stepCount, type Phase } from '../schedule.ts';
import type { FindingKind } from './inspection.ts';

/** A terrain made by a program with one fault, which `inspect` names as `kind`. */
export interface Example {
  kind: FindingKind;
  make: (seed: number) => Heightfield;
}

const BASE = { size: 129, roughness: 1, amplitude: 50 };
const { size } = BASE;

type Place = (point: Point, phase: Phase, iteration: number, divisor?: number) => void;

/** Lets `program` set points in any order, on a grid whose corners are at `cornerHeight`. */
function run(seed: number, cornerHeight: number, program: (place: Place) => void): Heightfield {
  const random = randomSequence(seed, 0);
  const heights = new Float64Array(size * size).fill(NaN);
  for (const at of [0, size - 1, size * (size - 1), size * size - 1]) heights[at] = cornerHeight;
  program(({ x, y }, phase, iteration, divisor) => {
    const parents = parentsOf(createLattice(size, halfAt(size, iteration)), phase, x, y)
      .map((parent) => heights[parent.y * size + parent.x])
      .filter((height) => !Number.isNaN(height));
    const average = parents.reduce((sum, height) => sum + height) / (divisor ?? parents.length);
    heights[y * size + x] = average + scaleAt(BASE, iteration) * (2 * random() - 1);
  });
  return { size, heights: heights.map((height) => height || 0) };
}

function alwaysDividingByFour(place: Place): void {
  for (let index = 0; index < stepCount(size); index++) {
    const slot = slotAt(size, index);
    place(slot, slot.phase, slot.iteration, 4);
  }
}

function stoppingOneShort(place: Place): void {
  for (let index = 0; index < stepCount(size); index++) {
    const slot = slotAt(size, index);
    if (slot.x < size - 1 && slot.y < size - 1) place(slot, slot.phase, slot.iteration);
  }
}

function depthFirst(place: Place, left = 0, top = 0, iteration = 1): void {
  if (iteration > iterationCount(size)) return;
  const half = halfAt(size, iteration);
  const [x, y] = [left + half, top + half];
  place({ x, y }, 'diamond', iteration);
  for (const reach of [-half, half]) {
    place({ x: x + reach, y }, 'square', iteration);
    place({ x, y: y + reach }, 'square', iteration);
  }
  for (const row of [top, y]) {
    for (const column of [left, x]) depthFirst(place, column, row, iteration + 1);
  }
}

function withDrawsFromZeroToOne(seed: number): Heightfield {
  const draws = Float64Array.from({ length: size * size }, randomSequence(seed, 0));
  return generate({ ...BASE, seed, draws });
}

export const EXAMPLES: readonly Example[] = [
  { kind: 'no-decay', make: (seed) => generate({ ...BASE, seed, roughness: 0, amplitude: 15 }) },
  { kind: 'biased', make: withDrawsFromZeroToOne },
  { kind: 'border', make: (seed) => run(seed, 100, alwaysDividingByFour) },
  { kind: 'midpoint', make: (seed) => generate({ ...BASE, seed, method: 'midpoint' }) },
  { kind: 'recursion', make: (seed) => run(seed, 0, depthFirst) },
  { kind: 'unset', make: (seed) => run(seed, 60, stoppingOneShort) },
];
