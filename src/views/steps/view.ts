import { StepPanels, useDrawings } from '../../stage/StepPanels.tsx';
import type { View } from '../../state/registry.ts';
import { LOOK_CONTROLS, TERRAIN_CONTROLS } from '../../state/settings.ts';
import { steppedSpec } from '../../state/specs.ts';

export const stepsView: View = {
  title: 'Steps',
  Component: StepPanels,
  specs: (settings) => [steppedSpec(settings)],
  hasTimeline: true,
  offersPredict: true,
  controls: ['size', ...TERRAIN_CONTROLS, 'method', 'speed', 'sea', ...LOOK_CONTROLS],
  tabs: [
    ['all', 'Grid'],
    ['surface', '3D'],
    ['code', 'Code'],
  ],
  presentedTabs: [
    ['all', 'All'],
    ['grid', 'Grid'],
    ['surface', '3D'],
    ['formula', 'Formula'],
    ['code', 'Code'],
  ],
  loadDrawings: async () => ({ useDrawings }),
};
