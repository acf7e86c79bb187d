import { useDrawings } from '../../stage/StepPanels.tsx';
import { DEFAULT_ASSIGNMENT } from '../../state/assignmentLink.ts';
import type { View } from '../../state/registry.ts';
import { lazyPart } from '../../ui/lazyPart.tsx';
import { findEntry, handedIn } from './state.ts';

export const homeworkView: View = {
  title: 'Check my code',
  Component: lazyPart('the homework', () => import('./Homework.tsx')),
  opensOn: DEFAULT_ASSIGNMENT,
  takesFiles: true,
  ownTerrains(settings) {
    const { map } = handedIn.getState();
    return map && map.ticket === findEntry(settings)?.ticket ? [map.terrain] : [];
  },
  hasTimeline: true,
  controls: ['speed'],
  loadDrawings: async () => ({ useDrawings }),
};
