import type { View } from '../../state/registry.ts';
import { TERRAIN_CONTROLS } from '../../state/settings.ts';
import { generatedSpec, subdividedPicture } from '../../state/specs.ts';
import { figurePart } from '../../ui/lazyPart.tsx';

export const tilesView: View = {
  title: 'Tiles',
  Component: figurePart('the tiled view', () => import('./Tiles.tsx')),
  opensOn: { edges: 'wrap' },
  specs: (settings) => [generatedSpec(subdividedPicture(settings), settings)],
  controls: [...TERRAIN_CONTROLS, 'sea'],
  loadDrawings: () => import('./Tiles.tsx'),
};
