import type { Heightfield, Point } from './heightfield.ts';
import { isNoise } from './methods.ts';
import { parentsOf, type Lattice, type Neighbour } from './neighbours.ts';
import {
  demand,
  resolveParams,
  wholeBetween,
  type EdgeRule,
  type TerrainParams,
} from './parameters.ts';
import { passOf, placeRun } from './pass.ts';
import { meanOfParents, stencilAt } from './runs.ts';
import { halfAt, iterationOf, slotAt, stepCount, type Slot } from './schedule.ts';
import { subdivide } from './subdivide.ts';

export interface Parent extends Neighbour {
  height: number;
}

export interface Step extends Slot {
  /** The distance to the parents along each axis. */
  half: number;
  parents: Parent[];
  average: number;
  scale: number;
  /** offset ÷ scale. */
  draw: number;
  offset: number;
  height: number;
  /** With wrapped edges: the earlier point, on the opposite border, that this one repeats. */
  copyOf?: Point;
}

function describe(
  heights: Float64Array,
  lattice: Lattice,
  slot: Slot,
): Omit<Step, 'scale' | 'draw' | 'offset'> {
  const { x, y, phase } = slot;
  const size = lattice.columns;
  const at = y * size + x;
  const { count, a, b, c, d } = stencilAt(lattice, phase, x, y);
  const repeatsSeam = lattice.edges === 'wrap' && (x === size - 1 || y === size - 1);
  return {
    ...slot,
    half: lattice.half,
    parents: parentsOf(lattice, phase, x, y).map((parent) => ({
      ...parent,
      height: heights[parent.y * size + parent.x],
    })),
    average: meanOfParents(heights, at, count, a, b, c, d),
    height: heights[at],
    ...(repeatsSeam && { copyOf: { x: x % (size - 1), y: y % (size - 1) } }),
  };
}

/**
 * Yields the steps from index `from` on. Each point is written once, so a `filled` field from
 * `generate(params)` already holds every parent, and makes starting anywhere cost one step.
 */
export function diamondSquare(
  params: TerrainParams,
  from = 0,
  filled?: Heightfield,
): Generator<Step> {
  // Checked out here, so that a mistake throws at the call and not at the first `next()`.
  const full = resolveParams(params);
  const { size, method } = full;
  demand('from', wholeBetween(0, stepCount(size)), from);
  if (isNoise(method)) {
    throw new RangeError(`method must be one that places points one by one, but is ${method}.`);
  }
  if (filled && filled.size !== size) {
    throw new RangeError(`filled must be a field of size ${size}, but has size ${filled.size}.`);
  }

  return (function* (): Generator<Step> {
    const { heights } = filled ?? subdivide(full, from === 0 ? 0 : iterationOf(from - 1));
    for (let index = from; index < stepCount(size); index++) {
      const slot = slotAt(size, index);
      const pass = passOf(full, heights, slot.iteration);
      const draw = placeRun(pass, slot.x, slot.y, 1, stencilAt(pass, slot.phase, slot.x, slot.y));
      yield {
        ...describe(heights, pass, slot),
        scale: pass.scale,
        draw,
        offset: pass.scale * draw,
      };
    }
  })();
}

/**
 * The algorithm run backwards: each offset is the height minus its parents' average.
 * `scales[k − 1]` is the scale to report for iteration k.
 */
export function* recoveredSteps(
  { size, heights }: Heightfield,
  edges: EdgeRule,
  scales: readonly number[],
  from = 0,
): Generator<Step> {
  for (let index = from; index < stepCount(size); index++) {
    const slot = slotAt(size, index);
    const half = halfAt(size, slot.iteration);
    const lattice: Lattice = { columns: size, rows: size, half, edges, method: 'diamond-square' };
    const { copyOf: _copyOf, ...step } = describe(heights, lattice, slot);
    const scale = scales[slot.iteration - 1];
    const offset = step.height - step.average;
    yield { ...step, scale, draw: scale === 0 ? 0 : offset / scale, offset };
  }
}
