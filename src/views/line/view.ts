import type { View } from '../../state/registry.ts';
import { PICTURE_SIZE, steppedSpec } from '../../state/specs.ts';
import type { Shown } from '../../state/figure.ts';
import { listLineStops } from '../../terrain/line.ts';
import { narrateSum } from '../../text/narration.ts';
import { figurePart } from '../../ui/lazyPart.tsx';

function narrateLine({ snapshots: [{ step, isOverview }] }: Shown): string {
  if (step) return narrateSum(step, 'The midpoint P', 'A and B');
  return isOverview
    ? 'Every point has its height. Drag a ringed one, or tap any to see how it was made.'
    : 'Only the two ends are known, and the line between them is straight.';
}

export const lineView: View = {
  title: 'A line',
  Component: figurePart('the line', () => import('./Line.tsx')),
  opensOn: { size: 65, roughness: 0.8 },
  largestSize: PICTURE_SIZE,
  specs: (settings) => [steppedSpec({ ...settings, edges: 'border', method: 'diamond-square' })],
  hasTimeline: true,
  stops: { noun: 'Point', list: listLineStops, narrate: narrateLine },
  controls: ['size', 'roughness', 'amplitude', 'seed', 'speed'],
  offers: () => [{ note: 'The line is the top row of this map.' }],
  loadDrawings: () => import('./Line.tsx'),
};
