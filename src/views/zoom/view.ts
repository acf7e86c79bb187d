import type { View } from '../../state/registry.ts';
import { LOOK_CONTROLS, TERRAIN_CONTROLS, type Settings } from '../../state/settings.ts';
import { PICTURE_SIZE, subdividedPicture } from '../../state/specs.ts';
import { clamp } from '../../terrain/clamp.ts';
import type { Point } from '../../terrain/heightfield.ts';
import { figurePart } from '../../ui/lazyPart.tsx';

/** The window's top left on the grid that is 2^zoom times finer, kept inside the map. */
export function windowOrigin({ zoom, at }: Pick<Settings, 'zoom' | 'at'>): Point {
  const cells = PICTURE_SIZE - 1;
  const [x, y] = at.map((fraction) =>
    clamp(Math.round(cells * (fraction * 2 ** zoom - 0.5)), 0, cells * (2 ** zoom - 1)),
  );
  return { x, y };
}

export const zoomView: View = {
  title: 'Zoom',
  Component: figurePart('zooming', () => import('./Zoom.tsx')),
  opensOn: { roughness: 1 },
  specs(settings) {
    const params = subdividedPicture(settings);
    return [
      { kind: 'zoomed', params, level: settings.zoom, origin: windowOrigin(settings) },
      { kind: 'generated', params },
    ];
  },
  controls: [...TERRAIN_CONTROLS, 'sea', ...LOOK_CONTROLS],
  offers: () => [{ label: 'The window' }, { label: 'The whole map' }],
  loadDrawings: () => import('./Zoom.tsx'),
};
