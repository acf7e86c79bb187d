import { useMemo } from 'react';
import { scaleOf } from '../../state/moments.ts';
import type { Terrain } from '../../state/terrains.ts';
import type { HeightScale } from '../../terrain/moment.ts';
import { useSetting } from '../useAppState.ts';

/** One scale for all of `terrains`. A map from a file has no known sea, so it is all land. */
export function useScale(terrains: Terrain[]): HeightScale {
  const level = useSetting('sea');
  const { low, high } = scaleOf(
    terrains.map(({ range }) => range),
    level,
  );
  const sea = terrains.every(({ recipe }) => recipe) ? level : low;
  return useMemo(() => ({ low, high, sea }), [low, high, sea]);
}

/** A taller terrain is drawn taller, though by less, so that any amplitude fits the panel. */
export function reliefOf({ low, high }: HeightScale): number {
  return Math.min(0.46, Math.max(0.14, 0.036 * Math.sqrt(high - low)));
}
