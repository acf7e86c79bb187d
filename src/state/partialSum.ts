import { sum } from 'd3-array';
import { createOctaves, sumOctaves, type Octave } from '../terrain/fbm.ts';
import { generate } from '../terrain/generate.ts';
import { measureRange, type Heightfield, type Range } from '../terrain/heightfield.ts';
import type { FullParams } from '../terrain/parameters.ts';
import { iterationCount } from '../terrain/schedule.ts';
import { PICTURE_SIZE, type OctavesSpec, type TerrainSpec } from './specs.ts';
import type { OctavesTerrain } from './terrain.ts';

const PROBE_SIZE = 65;
/** How far the octaves finer than the probe push its extremes out, as a share of their weights. */
const REACH_OF_FINER = 0.7;

/** The last sum made, so that the next step adds one octave and not all of them. */
let last: { terrain: string; count: number; heights: Float64Array } | null = null;

function runningSum(
  params: FullParams,
  octaves: Octave[],
  onProgress?: (fraction: number) => void,
): Heightfield {
  const terrain = JSON.stringify(params);
  const start = last?.terrain === terrain && last.count <= octaves.length ? last : null;
  const field = sumOctaves(params.size, octaves.slice(start?.count), onProgress, start?.heights);
  // A copy, because the field is handed over. Nothing follows the finished sum.
  const isFinished = octaves.length === iterationCount(params.size);
  last = isFinished ? null : { terrain, count: octaves.length, heights: field.heights.slice() };
  return field;
}

/** An estimate that is the same at every step, and costs the same at every size. */
function finishedRange(params: FullParams, octaves: Octave[]): Range {
  const size = Math.min(params.size, PROBE_SIZE);
  const { low, high } = measureRange(generate({ ...params, size }).heights);
  const reach = REACH_OF_FINER * sum(octaves.slice(iterationCount(size)), ({ weight }) => weight);
  return { low: low - reach, high: high + reach };
}

function describeSum(spec: OctavesSpec, all: Octave[], field: Heightfield): OctavesTerrain {
  const { params, count, isAlone } = spec;
  const weights = all.map(({ weight }) => weight);
  // On the whole sum's axis, a late octave alone would lie flat. No noise strays much beyond ±1.
  const reach = weights[count - 1] ?? 0;
  return {
    kind: 'octaves',
    spec,
    field,
    range: isAlone ? { low: -reach, high: reach } : finishedRange(params, all),
    octave: sumOctaves(Math.min(field.size, PICTURE_SIZE), all.slice(0, count).slice(-1)),
    weights,
  };
}

export function buildPartialSum(
  spec: OctavesSpec,
  onProgress?: (fraction: number) => void,
): OctavesTerrain {
  const { params, count, isAlone } = spec;
  const all = createOctaves(params);
  const taken = all.slice(0, count);
  const field = isAlone
    ? sumOctaves(params.size, taken.slice(-1), onProgress)
    : runningSum(params, taken, onProgress);
  return describeSum(spec, all, field);
}

/** Whether it takes long enough for the reader to want a coarser picture first. */
export function needsDraft(spec: TerrainSpec): spec is OctavesSpec {
  return spec.kind === 'octaves' && spec.params.size > PICTURE_SIZE;
}

/** The same terrain at fewer points, each of which has its final height. */
export function draftPartialSum(spec: OctavesSpec, size: number): OctavesTerrain {
  const all = createOctaves(spec.params);
  const taken = all.slice(0, spec.count).slice(spec.isAlone ? -1 : 0);
  return describeSum(spec, all, sumOctaves(size, taken));
}
