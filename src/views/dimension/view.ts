import type { View } from '../../state/registry.ts';
import { TERRAIN_CONTROLS } from '../../state/settings.ts';
import { generatedSpec, subdividedPicture } from '../../state/specs.ts';
import { figurePart } from '../../ui/lazyPart.tsx';

export const dimensionView: View = {
  title: 'Counting boxes',
  Component: figurePart('the box count', () => import('./Dimension.tsx')),
  opensOn: { roughness: 0.5 },
  specs: (settings) => [generatedSpec(subdividedPicture(settings), settings)],
  controls: TERRAIN_CONTROLS,
  loadDrawings: () => import('./Dimension.tsx'),
};
