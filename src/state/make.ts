import { drawsByHand } from '../terrain/byHand.ts';
import { addOctave, octavesOf, sumOctaves } from '../terrain/fbm.ts';
import { generate } from '../terrain/generate.ts';
import { rangeOf, type Heightfield, type Range } from '../terrain/heightfield.ts';
import { isNoise } from '../terrain/methods.ts';
import { generateWindow } from '../terrain/window.ts';
import { PICTURE_SIZE, type Recipe } from './recipes.ts';

/** What a recipe gives. Plain data, so that a worker can send it. */
export interface Made {
  field: Heightfield;
  /** Of the finished terrain, even while `field` is a partial sum. */
  range: Range;
  draws?: Float64Array;
  /** For a noise: the newest octave alone, at no more than picture size. */
  octave?: Heightfield;
}

const RANGE_PROBE_SIZE = 65;

/** Whether a recipe takes more than a few milliseconds. */
export function isSlow({ params }: Recipe): boolean {
  return params.size > (isNoise(params.method) ? 17 : 257);
}

export function make(recipe: Recipe, onProgress?: (fraction: number) => void): Made {
  const { params, window, octaves } = recipe;
  if (octaves) return makePartialSum(recipe, octaves, onProgress);
  const draws = recipe.byHand ? drawsByHand(params) : undefined;
  const field = window
    ? generateWindow(params, window.level, window.origin)
    : generate({ ...params, draws });
  return { field, range: rangeOf(field.heights), draws };
}

function makePartialSum(
  { params }: Recipe,
  { count, alone }: NonNullable<Recipe['octaves']>,
  onProgress?: (fraction: number) => void,
): Made {
  const newest = Math.max(0, count - 1);
  const field = sumOctaves(
    params.size,
    octavesOf(params).slice(alone ? newest : 0, count),
    onProgress,
  );

  const size = Math.min(params.size, PICTURE_SIZE);
  const octave = { size, heights: new Float64Array(size * size) };
  if (count > 0) {
    const { weight, noise } = octavesOf(params)[newest];
    const stride = (params.size - 1) / (size - 1);
    addOctave(octave, { weight, noise: (x, y) => noise(x * stride, y * stride) });
  }
  const probe = generate({ ...params, size: Math.min(params.size, RANGE_PROBE_SIZE) });
  return { field, range: rangeOf(probe.heights), octave };
}
