import { MAX_BY_HAND_SIZE } from '../terrain/byHand.ts';
import type { Point } from '../terrain/heightfield.ts';
import { isNoise, METHOD_NAMES } from '../terrain/methods.ts';
import type { FullParams } from '../terrain/parameters.ts';
import { iterationOf, stepCount } from '../terrain/schedule.ts';
import { exhibitOf, type Settings } from './settings.ts';

/** Plain data that says which terrain to make, here or in the worker. */
export interface Recipe {
  params: FullParams;
  byHand?: boolean;
  /** For a noise: how many octaves to sum, and whether to keep the last one only. */
  octaves?: { count: number; alone: boolean };
  window?: { level: number; origin: Point };
}

/** The size of every picture that is not stepped through. */
export const PICTURE_SIZE = 257;

function paramsOf(settings: Settings): FullParams {
  const { size, roughness, amplitude, seed, edges, method } = settings;
  const [a] = settings.corners;
  // On a map that wraps, the four corners are one point.
  const corners = edges === 'wrap' ? ([a, a, a, a] as const) : settings.corners;
  return { size, roughness, amplitude, seed, corners, edges, method };
}

export function placedOf({ step }: Settings, size: number): number {
  return Math.min(step ?? Infinity, stepCount(size));
}

function stepped(settings: Settings): Recipe {
  const params = paramsOf(settings);
  if (!isNoise(params.method)) {
    return { params, byHand: settings.numbers === 'whole' && params.size <= MAX_BY_HAND_SIZE };
  }
  const placed = placedOf(settings, params.size);
  const count = placed === 0 ? 0 : iterationOf(placed - 1);
  return { params, octaves: { count, alone: settings.layer === 'octave' } };
}

/** The window's top left on the grid that is 2^zoom times finer, kept inside the map. */
function windowOrigin({ zoom, at }: Pick<Settings, 'zoom' | 'at'>): Point {
  const cells = PICTURE_SIZE - 1;
  const [x, y] = at.map((fraction) =>
    Math.min(
      cells * (2 ** zoom - 1),
      Math.max(0, Math.round(cells * (fraction * 2 ** zoom - 0.5))),
    ),
  );
  return { x, y };
}

export function recipesFor(settings: Settings): Recipe[] {
  const picture = paramsOf({ ...settings, size: PICTURE_SIZE });
  // A noise has no points to refine and no borders to match.
  const subdivided: FullParams = isNoise(picture.method)
    ? { ...picture, method: 'diamond-square' }
    : picture;
  switch (exhibitOf(settings)) {
    case 'steps':
      return [stepped(settings)];
    case 'compare': {
      const { roughness2: roughness, method2: method, edges2: edges } = settings;
      return [stepped(settings), stepped({ ...settings, roughness, method, edges })];
    }
    case 'zoom':
      return [
        { params: subdivided, window: { level: settings.zoom, origin: windowOrigin(settings) } },
        { params: subdivided },
      ];
    case 'artefacts':
      return METHOD_NAMES.map((method) => ({ params: { ...picture, method } }));
    case 'tiles':
      return [{ params: subdivided }];
    case 'land':
    case 'inspect':
      return [];
  }
}
