import { drawsByHand } from '../terrain/byHand.ts';
import { generate } from '../terrain/generate.ts';
import { rangeOf, type Heightfield, type Range } from '../terrain/heightfield.ts';
import { isNoise } from '../terrain/methods.ts';
import { generateWindow } from '../terrain/window.ts';
import { makePartialSum } from './partialSum.ts';
import type { Recipe } from './recipes.ts';

/** What a recipe gives. Plain data, so that a worker can send it. */
export interface Made {
  field: Heightfield;
  /** Of the finished terrain, even while `field` is a partial sum. */
  range: Range;
  draws?: Float64Array;
  /** For a noise: the newest octave alone, at no more than picture size. */
  octave?: Heightfield;
}

/** Whether a recipe takes more than a few milliseconds. */
export function isSlow({ params }: Recipe): boolean {
  return params.size > (isNoise(params.method) ? 17 : 257);
}

export function make(recipe: Recipe, onProgress?: (fraction: number) => void): Made {
  const { params, window, octaves } = recipe;
  if (octaves) return makePartialSum(params, octaves, onProgress);
  const draws = recipe.byHand ? drawsByHand(params) : undefined;
  const field = window
    ? generateWindow(params, window.level, window.origin)
    : generate({ ...params, draws });
  return { field, range: rangeOf(field.heights), draws };
}
