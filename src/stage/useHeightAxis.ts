import { useMemo, useState } from 'react';
import { fitHeightAxis } from '../state/heightAxis.ts';
import type { Terrain } from '../state/terrain.ts';
import { clamp } from '../terrain/clamp.ts';
import { measureRange, type Range } from '../terrain/heightfield.ts';
import type { HeightAxis } from '../terrain/snapshot.ts';
import { useFigureState, useSetting } from './useFigure.ts';

/** A map from a file has no known sea, and one octave is not yet a landscape. Both are all land. */
export function hasSea(terrain: Terrain): boolean {
  return terrain.kind === 'octaves' ? !terrain.spec.isAlone : terrain.kind !== 'imported';
}

/**
 * One axis for all of `terrains`. It holds still while a point is dragged, so that the point follows
 * the pointer. Under a slider it only grows, so that a terrain beside the changing one keeps its size.
 */
export function useHeightAxis(terrains: Terrain[]): HeightAxis {
  const level = useSetting('sea');
  const isDragging = useFigureState((state) => state.held === 'point');
  const isSliding = useFigureState((state) => state.held === 'slider');
  const fitted = fitHeightAxis(
    terrains.map(({ range }) => range),
    level,
  );
  // Kept from before the drag, whose first change arrives in the same render as its start.
  const [held, setHeld] = useState<Range>(fitted);
  const grown = measureRange([held.low, held.high, fitted.low, fitted.high]);
  const { low, high } = isDragging ? held : isSliding ? grown : fitted;
  if (low !== held.low || high !== held.high) setHeld({ low, high });
  const sea = terrains.every(hasSea) ? level : low;
  return useMemo(() => ({ low, high, sea }), [low, high, sea]);
}

/** A taller terrain is drawn taller, though by less, so that any amplitude fits the panel. */
export function chooseRelief({ low, high }: HeightAxis): number {
  return clamp(0.036 * Math.sqrt(high - low), 0.14, 0.46);
}
