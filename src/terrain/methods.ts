import type { Direction } from './neighbours.ts';
import type { Gradients } from './noises/gradients.ts';
import { perlin } from './noises/perlin.ts';
import { simplex } from './noises/simplex.ts';
import { fourParents } from './subdivisions/fourParents.ts';
import { sideEnds } from './subdivisions/sideEnds.ts';

/** A smooth function of the plane, with features about one unit wide. */
export interface Noise {
  (x: number, y: number): number;
  /** Perlin noise shows its gradients, to be taken apart, and summed a row at a time. */
  gradients?: Gradients;
}

type TwoToFour = readonly [Direction, Direction, Direction?, Direction?] & readonly Direction[];

/**
 * The neighbours that each kind of point averages. One that is listed twice counts double.
 * A centre chooses from A, B, C and D. A side's midpoint chooses from N, E, S and W, and includes
 * both ends of its side, which is all that the border is sure to leave it.
 */
export interface Subdivision {
  centre: TwoToFour;
  horizontalSide: TwoToFour;
  verticalSide: TwoToFour;
}

export type MethodRow =
  | { label: string; kind: 'subdivision'; parents: Subdivision }
  | { label: string; kind: 'noise'; create: (random: () => number) => Noise };

/** Controls, links, the artefact view and the benchmark all read this table. */
export const METHODS = {
  'diamond-square': { label: 'Diamond-square', kind: 'subdivision', parents: fourParents },
  midpoint: { label: 'Midpoint displacement', kind: 'subdivision', parents: sideEnds },
  perlin: { label: 'Perlin fBm', kind: 'noise', create: perlin },
  simplex: { label: 'Simplex fBm', kind: 'noise', create: simplex },
} as const satisfies Record<string, MethodRow>;

export type Method = keyof typeof METHODS;

export const METHOD_NAMES = Object.keys(METHODS) as Method[];

export function isNoise(method: Method): boolean {
  return METHODS[method].kind === 'noise';
}

export function findSubdivision(method: Method): Subdivision {
  const row: MethodRow = METHODS[method];
  if (row.kind === 'subdivision') return row.parents;
  throw new RangeError(`method must be one that subdivides, but is ${method}.`);
}
