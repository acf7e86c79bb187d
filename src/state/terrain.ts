import { measureRange, type Heightfield, type Range } from '../terrain/heightfield.ts';
import { isNoise } from '../terrain/methods.ts';
import { scaleAt, type EdgeRule } from '../terrain/parameters.ts';
import { iterationCount } from '../terrain/schedule.ts';
import type { GeneratedSpec, OctavesSpec, ZoomedSpec } from './specs.ts';

interface Heights {
  field: Heightfield;
  /** Of the finished terrain, even while `field` is a partial sum. */
  range: Range;
}

export interface GeneratedTerrain extends Heights {
  kind: 'generated';
  spec: GeneratedSpec;
  /** Those that replace the seed's. */
  draws?: Float64Array;
}

export interface OctavesTerrain extends Heights {
  kind: 'octaves';
  spec: OctavesSpec;
  weights: number[];
  /** The newest octave alone, at no more than picture size. */
  octave: Heightfield;
}

export interface ZoomedTerrain extends Heights {
  kind: 'zoomed';
  spec: ZoomedSpec;
}

/** A map from elsewhere. Its steps come from running the algorithm backwards. */
export interface ImportedTerrain extends Heights {
  kind: 'imported';
  edges: EdgeRule;
  /** The largest offset of each iteration. */
  scales: number[];
}

export type BuiltTerrain = GeneratedTerrain | OctavesTerrain | ZoomedTerrain;

/** Plain data, so that a worker can send it. */
export type Terrain = BuiltTerrain | ImportedTerrain;

export function importTerrain(
  field: Heightfield,
  edges: EdgeRule,
  iterations: readonly { largest: number }[],
): ImportedTerrain {
  const scales = iterations.map(({ largest }) => largest);
  return { kind: 'imported', field, range: measureRange(field.heights), edges, scales };
}

/** Points a side. A large noise's `field` has fewer while it is still a draft. */
export function findFullSize(terrain: Terrain): number {
  return terrain.kind === 'octaves' ? terrain.spec.params.size : terrain.field.size;
}

/** Whether a terrain is built point by point. */
export function hasSteps(terrain: Terrain): terrain is GeneratedTerrain | ImportedTerrain {
  return terrain.kind === 'generated'
    ? !isNoise(terrain.spec.params.method)
    : terrain.kind === 'imported';
}

/** How far each iteration may move a point. For a noise, the weight of each octave. */
export function listScales(terrain: Terrain): number[] {
  if (terrain.kind === 'imported') return terrain.scales;
  if (terrain.kind === 'octaves') return terrain.weights;
  const { params } = terrain.spec;
  return Array.from({ length: iterationCount(params.size) }, (_, at) => scaleAt(params, at + 1));
}
