import { diamondSquare } from './diamondSquare.ts';
import { resolveParams, type FullParams, type TerrainParams } from './parameters.ts';
import { drawAt, planIteration } from './plan.ts';
import { iterationCount } from './schedule.ts';
import { inferDraw } from './step.ts';
import { subdivide } from './subdivide.ts';

/** A sum of multiples of 12 divides by 2, 3 and 4. */
export const TIDY_UNIT = 12;
export const MAX_BY_HAND_SIZE = 9;

/**
 * The seed's draws, each adjusted within [−1, 1) so that the sums can be done by hand: a point that
 * will be a parent lands on a multiple of 12 where its scale allows, and any other on a whole number.
 * A point whose offset is set by hand is not adjusted, and its unused draw is 0.
 * Links to worksheets depend on every choice made here.
 */
export function drawsByHand(params: TerrainParams): Float64Array {
  const full = resolveParams(params);
  const { size } = full;
  const draws = new Float64Array(size * size);
  // The generator reads parents from this field as it goes, so it sees each adjusted height.
  const field = subdivide(full, 0);
  for (const step of diamondSquare(full, 0, field)) {
    const { average, scale } = step;
    const at = step.y * size + step.x;
    if (step.isSetByHand) {
      field.heights[at] = step.height;
      continue;
    }
    const isParent = step.phase === 'diamond' || step.iteration < iterationCount(size);
    const candidates = (isParent ? [TIDY_UNIT, 1] : [1]).flatMap((unit) => {
      const nearest = Math.round(step.height / unit) * unit;
      return [nearest, nearest - Math.sign(step.offset) * unit];
    });
    const height = candidates.find((tidy) => Math.abs(tidy - average) < scale) ?? step.height;
    field.heights[at] = height;
    draws[at] = inferDraw(height - average, scale);
  }
  return draws;
}

/** The lesson's worked example. Its scales, 20 and 10, make every whole offset a short decimal draw. */
export const WORKED_EXAMPLE = { amplitude: 20, roughness: 1, corners: [12, 36, 0, -24] } as const;

/**
 * The draws that make the worked example come out whole. They stay as they are when a corner or the
 * amplitude moves, so the other points follow smoothly.
 */
export function tidyDraws({ size, seed, edges, method }: FullParams): Float64Array {
  // A map that wraps has only one corner.
  const rule = edges === 'wrap' ? 'available' : edges;
  return drawsByHand({ ...WORKED_EXAMPLE, size, seed, edges: rule, method });
}

/** Draws that were chosen for a grid of `side`, at the same places of another, with the seed's between. */
export function spreadDraws(chosen: Float64Array, side: number, params: FullParams): Float64Array {
  const { size } = params;
  const draws = new Float64Array(size * size);
  const toChosen = (side - 1) / (size - 1);
  for (let iteration = iterationCount(size); iteration > 0; iteration--) {
    const plan = planIteration(params, iteration);
    const isChosen = iteration <= iterationCount(side);
    // A coarser iteration then overwrites its own points.
    for (let y = 0; y < size; y += plan.half) {
      for (let x = 0; x < size; x += plan.half)
        draws[y * size + x] = isChosen ? chosen[(y * side + x) * toChosen] : drawAt(plan, x, y);
    }
  }
  return draws;
}
