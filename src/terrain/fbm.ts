import { deviation } from 'd3-array';
import { randomSequence } from './draws.ts';
import type { Heightfield, Point } from './heightfield.ts';
import { METHODS, type MethodRow, type Noise } from './methods.ts';
import { addPerlinRow } from './noises/perlin.ts';
import { scaleAt, type FullParams } from './parameters.ts';
import { iterationCount } from './schedule.ts';
import { subdivide } from './subdivide.ts';

/** One term of the sum. `noise` takes grid coordinates. */
export interface Octave {
  weight: number;
  noise: Noise;
  /** `noise` reads `source` at position × frequency + shift, so the map is `cells` cells wide. */
  lattice: { source: Noise; cells: number; frequency: number; shift: Point };
}

/** Heights are matched on a grid this small, where the octaves that matter are all present. */
const PROBE_SIZE = 33;

function unmatchedOctaves(params: FullParams): Octave[] {
  const method: MethodRow = METHODS[params.method];
  if (method.kind !== 'noise') throw new RangeError(`method ${params.method} has no octaves.`);
  return Array.from({ length: iterationCount(params.size) }, (_, index) => {
    const random = randomSequence(params.seed, index);
    // Perlin noise is zero on its lattice. Without a shift, all octaves would vanish together there.
    const shiftX = random() * 256;
    const shiftY = random() * 256;
    const noise = method.create(random);
    const cells = 2 ** index;
    const frequency = cells / (params.size - 1);
    return {
      weight: scaleAt(params, index + 1),
      noise: (x, y) => noise(x * frequency + shiftX, y * frequency + shiftY),
      lattice: { source: noise, cells, frequency, shift: { x: shiftX, y: shiftY } },
    };
  });
}

function addOctave({ size, heights }: Heightfield, { weight, lattice }: Octave): void {
  const { source, cells, shift } = lattice;
  const gap = cells / (size - 1);
  for (let n = 0; n < size; n++) {
    const row = heights.subarray(n * size, (n + 1) * size);
    const y = n * gap + shift.y;
    if (source.gradients) addPerlinRow(row, weight, source.gradients, { x: shift.x, y }, gap);
    else for (let at = 0; at < size; at++) row[at] += weight * source(at * gap + shift.x, y);
  }
}

/** The whole map at `size` points a side. A smaller size gives the same heights at fewer points. */
export function sumOctaves(
  size: number,
  octaves: readonly Octave[],
  onProgress?: (fraction: number) => void,
  sumSoFar?: Float64Array,
): Heightfield {
  const field = { size, heights: sumSoFar?.slice() ?? new Float64Array(size * size) };
  octaves.forEach((octave, index) => {
    addOctave(field, octave);
    onProgress?.((index + 1) / octaves.length);
  });
  return field;
}

/**
 * One octave for each iteration that diamond-square would run, with gain 2^−roughness. All are
 * scaled alike, so that heights spread as much as diamond-square's do for the same seed.
 */
export function createOctaves(params: FullParams): Octave[] {
  const { roughness, seed } = params;
  const probe: FullParams = {
    size: PROBE_SIZE,
    roughness,
    amplitude: 1,
    seed,
    corners: [0, 0, 0, 0],
    edges: 'available',
    method: params.method,
  };
  const spread = ({ heights }: Heightfield): number => deviation(heights) ?? 1;
  const match =
    spread(subdivide({ ...probe, method: 'diamond-square' })) /
    spread(sumOctaves(PROBE_SIZE, unmatchedOctaves(probe)));
  return unmatchedOctaves(params).map((octave) => ({ ...octave, weight: octave.weight * match }));
}
