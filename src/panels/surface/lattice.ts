import { clamp } from '../../terrain/clamp.ts';
import type { Heightfield, Point } from '../../terrain/heightfield.ts';
import { prepareStencils } from '../../terrain/stencil.ts';
import { countInWave, ease, splitWave, type Swell, type Wave } from '../../terrain/swell.ts';
import { shows, type Snapshot } from '../../terrain/snapshot.ts';
import {
  isPlaced,
  iterationCount,
  iterationOf,
  phaseStart,
  sideAfter,
  slotAt,
  stepCount,
} from '../../terrain/schedule.ts';

/** The finest lattice whose points are all vertices. */
export const MAX_MESH_SIDE = 257;
/** On finer lattices the points are too close to tell apart. */
export const MAX_DOTTED_SIDE = 17;

/**
 * How far the algorithm has come, in a form that a shader can test. Number the points of the
 * current lattice in reading order: a diamond point is placed if its number is below
 * `diamondsEnd`, a square point if below `squaresEnd`, and all the others are older.
 */
export interface DrawnLattice {
  latticeSide: number;
  diamondsEnd: number;
  squaresEnd: number;
}

export function findLattice(size: number, placed: number): DrawnLattice {
  const count = Math.min(placed, stepCount(size));
  if (count === 0) return { latticeSide: 2, diamondsEnd: 0, squaresEnd: 4 };
  const iteration = iterationOf(count - 1);
  const side = sideAfter(iteration);
  const last = slotAt(side, count - 1);
  const end = last.y * side + last.x + 1;
  return count > phaseStart(iteration, 'square')
    ? { latticeSide: side, diamondsEnd: side * side, squaresEnd: end }
    : { latticeSide: side, diamondsEnd: end, squaresEnd: 0 };
}

/** A lattice whose newest points may be on the move: those of the last phase, from `swellStart` on. */
export interface SwellingLattice extends DrawnLattice {
  swellStart: number;
  swell: [average: number, offset: number];
  /** How many iterations the picture seems to have. It has a fraction while a new one sets in. */
  grain: number;
}

export function findSwellingLattice(size: number, wave: Wave): SwellingLattice {
  const { start, amount } = wave;
  const count = Math.min(countInWave(wave), stepCount(size));
  const lattice = findLattice(size, count);
  const side = lattice.latticeSide;
  const grain = iterationCount(side);
  if (start >= count || amount === 1)
    return { ...lattice, swellStart: side ** 2, swell: [1, 1], grain };
  const { average, offset } = splitWave(wave);
  const first = slotAt(side, start);
  return {
    ...lattice,
    swellStart: first.y * side + first.x,
    swell: [average, offset],
    grain: start === phaseStart(grain) ? grain - 1 + ease(amount) : grain,
  };
}

/** 0 for a lattice that is plain enough to count, up to 1 for a landscape with rock and a deep sea. */
export function findScenery(grain: number): number {
  return clamp((grain - iterationCount(MAX_DOTTED_SIDE)) / 2, 0, 1);
}

/**
 * The steps to four parents, (0, 0) for a missing one, of each kind of point: a centre, a side on
 * the top, inside and on the bottom, and a side on the left, inside and on the right.
 */
export function listParents(side: number, rule: Swell['rule']): number[] {
  const findStencil = prepareStencils({ ...rule, columns: side, rows: side, half: 1 });
  const lines = [0, 2, side - 1];
  return [
    findStencil('diamond', 1, 1),
    ...lines.map((y) => findStencil('square', 1, y)),
    ...lines.map((x) => findStencil('square', x, 1)),
  ].flatMap(({ directions }) =>
    [0, 1, 2, 3].flatMap((n) => [directions[n]?.dx ?? 0, directions[n]?.dy ?? 0]),
  );
}

/** `snapshot.placed`, held back if it would give away a height that is still to be guessed. */
export function countShown({ placed, step, reveal }: Snapshot): number {
  return step && !shows(reveal, 'height') ? Math.min(placed, step.index) : placed;
}

export function isShown(snapshot: Snapshot, point: Point): boolean {
  return isPlaced(snapshot.field.size, point, countShown(snapshot));
}

/**
 * Where the surface passes just before a point is placed: half-way along the triangle edge that
 * the point splits. Squares are cut like a union jack, so each lattice refines the one before.
 */
export function heightBefore({ size, heights }: Heightfield, { x, y }: Point): number {
  const half = (x | y) & -(x | y);
  const across = x & half;
  const falls = across !== 0 && ((x ^ y) & (2 * half)) !== 0;
  const along = (falls ? -1 : 1) * (y & half) * size + across;
  const at = y * size + x;
  return (heights[at - along] + heights[at + along]) / 2;
}
