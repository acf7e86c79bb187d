import { MAX_BY_HAND_SIZE } from '../terrain/byHand.ts';
import type { Point } from '../terrain/heightfield.ts';
import { isNoise } from '../terrain/methods.ts';
import type { FullParams } from '../terrain/parameters.ts';
import { isPlaced, iterationsWithin, stepCount } from '../terrain/schedule.ts';
import { viewIn } from './registry.ts';
import type { Settings } from './settings.ts';

// A spec is plain data that says which terrain to build, here or in the worker.

export interface GeneratedSpec {
  kind: 'generated';
  params: FullParams;
  /** Where the draws come from. Without it they are the seed's own. */
  numbers?: Settings['numbers'];
  /** The size that whole or tidy numbers were chosen for, if it is not this one. */
  tidied?: number;
}

/** A noise, summed as far as `count` octaves, or that octave alone. */
export interface OctavesSpec {
  kind: 'octaves';
  params: FullParams;
  count: number;
  isAlone: boolean;
}

/** A window onto the grid that is 2^`level` times finer, from `origin` on that grid. */
export interface ZoomedSpec {
  kind: 'zoomed';
  params: FullParams;
  level: number;
  origin: Point;
}

export type TerrainSpec = GeneratedSpec | OctavesSpec | ZoomedSpec;

/** The size of every picture that is not stepped through. */
export const PICTURE_SIZE = 257;

export function paramsIn(settings: Settings): FullParams {
  const { size, roughness, amplitude, seed, edges, method, offsets } = settings;
  const [a] = settings.corners;
  // On a map that wraps, the four corners are one point.
  const corners = edges === 'wrap' ? ([a, a, a, a] as const) : settings.corners;
  const params = { size, roughness, amplitude, seed, corners, edges, method };
  return offsets.length > 0 && !isNoise(method) ? { ...params, offsets } : params;
}

/** For a picture that needs points to refine or borders to match, which a noise lacks. */
export function subdividedPicture(settings: Settings): FullParams {
  const method = isNoise(settings.method) ? 'diamond-square' : settings.method;
  return paramsIn({ ...settings, size: PICTURE_SIZE, method });
}

interface OnGrid {
  settings: Settings;
  gridSize: number;
}

export function countPlaced({ step }: Settings, size: number): number {
  return Math.min(step ?? Infinity, stepCount(size));
}

export function countPlacedIn({ settings, gridSize }: OnGrid): number {
  return countPlaced(settings, gridSize);
}

export function isFinished(state: OnGrid): boolean {
  return countPlacedIn(state) === stepCount(state.gridSize);
}

export function isTidied({ numbers }: Settings): boolean {
  return numbers === 'whole' || numbers === 'tidy';
}

/** For a grid too large for whole or tidy numbers. A noise has no draws to replace. */
export function generatedSpec(params: FullParams, { numbers }: Settings): GeneratedSpec {
  const isPortable = numbers === 'portable' && !isNoise(params.method);
  return { kind: 'generated', params, numbers: isPortable ? 'portable' : 'random' };
}

/** The terrain that the timeline runs over. */
export function steppedSpec(settings: Settings): TerrainSpec {
  const params = paramsIn(settings);
  if (!isNoise(params.method)) {
    const { numbers, tidied } = settings;
    if (tidied && isTidied(settings)) return { kind: 'generated', params, numbers, tidied };
    return params.size <= MAX_BY_HAND_SIZE
      ? { kind: 'generated', params, numbers }
      : generatedSpec(params, settings);
  }
  const placed = countPlaced(settings, params.size);
  const count = iterationsWithin(placed);
  return { kind: 'octaves', params, count, isAlone: settings.layer === 'octave' };
}

export function sizeIn(settings: Settings): number {
  return Math.min(settings.size, viewIn(settings).largestSize ?? Infinity);
}

export function specsFor(settings: Settings): TerrainSpec[] {
  return viewIn(settings).specs?.({ ...settings, size: sizeIn(settings) }) ?? [];
}

/** A noise has no single points to place: its smallest step is a whole octave. */
export function movesByOctave(settings: Settings): boolean {
  const specs = specsFor(settings);
  return specs.length > 0 && specs.every(({ kind }) => kind === 'octaves');
}

/** The `point` after a step. A noise is worked at the same one through all its octaves. */
export function keepPoint(settings: Settings): Settings['point'] {
  return movesByOctave(settings) ? settings.point : null;
}

/** Whether the `point` has a height to explain. An octave moves every point, so all of a noise's do. */
export function isPointPlaced(settings: Settings, size: number): boolean {
  const { point, step } = settings;
  const placed = step === null || movesByOctave(settings) ? Infinity : step;
  return point !== null && isPlaced(size, { x: point[0], y: point[1] }, placed);
}
