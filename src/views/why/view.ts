import type { View } from '../../state/registry.ts';
import { TERRAIN_CONTROLS } from '../../state/settings.ts';
import { generatedSpec, subdividedPicture } from '../../state/specs.ts';
import { figurePart } from '../../ui/lazyPart.tsx';

export const whyView: View = {
  title: 'Random walks',
  Component: figurePart('the random walks', () => import('./Why.tsx')),
  opensOn: { roughness: 0.5 },
  specs: (settings) => [generatedSpec(subdividedPicture(settings), settings)],
  controls: TERRAIN_CONTROLS,
  loadDrawings: () => import('./Why.tsx'),
};
