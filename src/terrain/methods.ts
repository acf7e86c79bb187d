import { perlin } from './noises/perlin.ts';
import { simplex } from './noises/simplex.ts';

/** A smooth function of the plane, with features about one unit wide. */
export type Noise = (x: number, y: number) => number;

export type MethodRow =
  | { label: string; kind: 'subdivision'; sideParents: 2 | 4 }
  | { label: string; kind: 'noise'; create: (random: () => number) => Noise };

/** Controls, links, the artefact view and the benchmark all read this table. */
export const METHODS = {
  'diamond-square': { label: 'Diamond-square', kind: 'subdivision', sideParents: 4 },
  midpoint: { label: 'Midpoint displacement', kind: 'subdivision', sideParents: 2 },
  perlin: { label: 'Perlin fBm', kind: 'noise', create: perlin },
  simplex: { label: 'Simplex fBm', kind: 'noise', create: simplex },
} as const satisfies Record<string, MethodRow>;

export type Method = keyof typeof METHODS;

export const METHOD_NAMES = Object.keys(METHODS) as Method[];

export function isNoise(method: Method): boolean {
  return METHODS[method].kind === 'noise';
}

/** How many parents a side's midpoint has, away from the border. */
export function sideParentsOf(method: Method): 2 | 4 {
  const row: MethodRow = METHODS[method];
  return row.kind === 'subdivision' ? row.sideParents : 4;
}
