import { useMemo } from 'react';
import type { Editor } from '../panels/editor.ts';
import { VIEWS } from '../state/registry.ts';
import type { Terrain } from '../state/terrain.ts';
import type { Point } from '../terrain/heightfield.ts';
import { slotAt, stepCount } from '../terrain/schedule.ts';
import { useFigureState, useFigure } from './useFigure.ts';

/** Only a generated terrain has anything to change. */
export function useEditor(terrain: Terrain): Editor | undefined {
  const { edit, hold, setHeight, setOffset } = useFigure();
  // A view's own terrains do not come from the settings, which is where changes go.
  const followsSettings = useFigureState(({ shown }) => !VIEWS[shown.view].ownTerrains);
  return useMemo(() => {
    if (terrain.kind !== 'generated' || !followsSettings) return undefined;
    const { size, edges, offsets = [] } = terrain.spec.params;
    const isCopy = ({ x, y }: Point): boolean => edges === 'wrap' && Math.max(x, y) === size - 1;
    return {
      setHeight: (point, height) => setHeight(terrain, point, height),
      setOffset: (point, offset) => setOffset(terrain, point, offset),
      setAmplitude: (amplitude) => edit({ amplitude }),
      setRoughness: (roughness) => edit({ roughness }),
      setDragging: (isDragging) => hold(isDragging ? 'point' : null),
      moved: offsets
        .slice(0, stepCount(size))
        .flatMap((offset, index) => (offset === null ? [] : slotAt(size, index)))
        .filter((point) => !isCopy(point)),
    };
  }, [terrain, followsSettings, edit, hold, setHeight, setOffset]);
}
