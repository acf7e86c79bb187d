import { createContext, use } from 'react';
import type { Detail } from '../panels/formula/detail.ts';

/**
 * What a figure may show besides its main picture. `draw` and `roughness` are terms of the formula,
 * `scales` are the bars and rows of the scale, and `controls` are a view's own sliders.
 */
export const STAGE_PARTS = [
  'grid',
  'transport',
  'formula',
  'draw',
  'roughness',
  'scales',
  'code',
  'controls',
] as const;
export type StagePart = (typeof STAGE_PARTS)[number];

/** A section or a slide narrows this to what has been taught. */
export const StageParts = createContext<readonly StagePart[]>(STAGE_PARTS);

export function useDetail(): Detail {
  const parts = use(StageParts);
  return (['roughness', 'draw'] as const).find((term) => parts.includes(term)) ?? 'offset';
}
