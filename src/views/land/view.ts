import { LAND } from '../../../content/land/credit.ts';
import type { View } from '../../state/registry.ts';
import { LOOK_CONTROLS } from '../../state/settings.ts';
import { figurePart } from '../../ui/lazyPart.tsx';
import { landPair } from './state.ts';

const { eastWest, northSouth } = LAND.cellMetres;
const CELLS = LAND.size - 1;
const IN_METRES = {
  ground: { width: CELLS * eastWest, depth: CELLS * northSouth },
  isAllLand: true,
};

export const landView: View = {
  title: 'Real land',
  Component: figurePart('the real landscape', () => import('./Land.tsx')),
  ownTerrains: () => landPair.getState()?.sides.map(({ terrain }) => terrain) ?? [],
  hasTimeline: true,
  controls: ['seed', 'speed', ...LOOK_CONTROLS],
  tabs: [
    ['all', '3D'],
    ['grid', 'Grid'],
  ],
  offers: () => [
    {
      ...IN_METRES,
      label: 'The real land',
      stem: `jacksboro-fault_size${LAND.size}_metres`,
      note: LAND.credit,
    },
    { ...IN_METRES, label: 'The generated land' },
  ],
  loadDrawings: () => import('./Land.tsx'),
};
