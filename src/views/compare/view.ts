import { SIDES } from '../../stage/sides.ts';
import type { View } from '../../state/registry.ts';
import { LOOK_CONTROLS } from '../../state/settings.ts';
import { steppedSpec } from '../../state/specs.ts';
import { figurePart } from '../../ui/lazyPart.tsx';

export const compareView: View = {
  title: 'Compare',
  Component: figurePart('comparing', () => import('./Compare.tsx')),
  opensOn: { roughness: 0.5 },
  specs(settings) {
    const { roughness2: roughness, method2: method, edges2: edges } = settings;
    return [steppedSpec(settings), steppedSpec({ ...settings, roughness, method, edges })];
  },
  hasTimeline: true,
  controls: [
    'size',
    'amplitude',
    'seed',
    'corners',
    'method',
    'edges',
    'method2',
    'edges2',
    'axis',
    'speed',
    'sea',
    ...LOOK_CONTROLS,
  ],
  tabs: [
    ['all', '3D'],
    ['grid', 'Grid'],
  ],
  presentedTabs: [
    ['all', 'All'],
    ['grid', 'Grid'],
    ['surface', '3D'],
    ['formula', 'Formula'],
  ],
  offers: () => SIDES.map((side) => ({ label: `The ${side} terrain` })),
  loadDrawings: () => import('./Compare.tsx'),
};
