import type { View } from '../../state/registry.ts';
import { generatedSpec, paramsIn, PICTURE_SIZE } from '../../state/specs.ts';
import { METHOD_NAMES, METHODS } from '../../terrain/methods.ts';
import { figurePart } from '../../ui/lazyPart.tsx';

export const artefactsView: View = {
  title: 'Artefacts',
  Component: figurePart('the artefact view', () => import('./Artefacts.tsx')),
  opensOn: { roughness: 2 },
  specs: (settings) =>
    METHOD_NAMES.map((method) =>
      generatedSpec(paramsIn({ ...settings, size: PICTURE_SIZE, method }), settings),
    ),
  controls: ['roughness', 'seed', 'light'],
  offers: () => Object.values(METHODS).map(({ label }) => ({ label })),
  loadDrawings: () => import('./Artefacts.tsx'),
};
