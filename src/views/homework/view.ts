import { DEFAULT_ASSIGNMENT } from '../../state/assignmentLink.ts';
import type { View } from '../../state/registry.ts';
import { lazyPart } from '../../ui/lazyPart.tsx';
import { handedIn, isMarkedFor } from './state.ts';

export const homeworkView: View = {
  title: 'Check my code',
  Component: lazyPart('the homework', () => import('./Homework.tsx')),
  opensOn: DEFAULT_ASSIGNMENT,
  inherits: [],
  resumes: true,
  ownTerrains(settings) {
    const { map } = handedIn.getState();
    return map && isMarkedFor(settings) ? [map.terrain] : [];
  },
  hasTimeline: true,
  controls: ['speed'],
  offers: (terrains) => terrains.map(() => ({ label: 'Your map', panels: ['Grid'] })),
};
