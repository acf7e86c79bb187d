import type { Heightfield, HeightfieldLike } from '../heightfield.ts';
import { createLattice } from '../parents.ts';
import type { EdgeRule } from '../parameters.ts';
import { halfAt, iterationCount } from '../schedule.ts';
import { averageParents, forEachRun, type Stencil } from '../stencil.ts';
import { validateField } from '../validateField.ts';

/** Which points to count: all under an edge rule, all but the border, or the diamond step's. */
export type Scope = EdgeRule | 'interior' | 'centres';

export interface Tally {
  iteration: number;
  count: number;
  rms: number;
  largest: number;
}

/** The algorithm run backwards: a point's height minus the mean of its parents. */
export function offsetAt(heights: Float64Array, at: number, stencil: Stencil): number {
  return heights[at] - averageParents(heights, at, stencil);
}

function tallyIteration({ size, heights }: Heightfield, iteration: number, scope: Scope): Tally {
  const half = halfAt(size, iteration);
  const withBorder = scope !== 'interior' && scope !== 'centres';
  const total = { count: 0, squares: 0, largest: 0 };
  const lattice = createLattice(size, half, withBorder ? scope : 'available');
  forEachRun(lattice, (x, y, length, stencil, phase) => {
    if (scope === 'centres' && phase !== 'diamond') return;
    if (!withBorder && stencil.count < 4) return;
    let squares = 0;
    let largest = total.largest;
    for (let left = length, at = y * size + x; left > 0; left--, at += 2 * half) {
      const magnitude = Math.abs(offsetAt(heights, at, stencil));
      squares += magnitude * magnitude;
      if (magnitude > largest) largest = magnitude;
    }
    total.count += length;
    total.squares += squares;
    total.largest = largest;
  });
  const { count, squares, largest } = total;
  return { iteration, count, rms: Math.sqrt(squares / count), largest };
}

export function tallyOffsets(field: Heightfield, scope: Scope): Tally[] {
  return Array.from({ length: iterationCount(field.size) }, (_, index) =>
    tallyIteration(field, index + 1, scope),
  );
}

/** The RMS offset of each iteration, first to last. The border is left out: it has no one rule. */
export function rmsOffsets(field: HeightfieldLike): number[] {
  return tallyOffsets(validateField(field), 'interior').map(({ rms }) => rms);
}
