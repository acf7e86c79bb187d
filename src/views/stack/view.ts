import type { View } from '../../state/registry.ts';
import { LOOK_CONTROLS, TERRAIN_CONTROLS } from '../../state/settings.ts';
import { PICTURE_SIZE, subdividedPicture, generatedSpec } from '../../state/specs.ts';
import { boundaries } from '../../state/stops.ts';
import type { Shown } from '../../state/figure.ts';
import { listScales } from '../../state/terrain.ts';
import { halfAt, iterationsWithin } from '../../terrain/schedule.ts';
import { decimalsFor } from '../../text/numbers.ts';
import { about, written } from '../../text/stepNumbers.ts';
import { figurePart } from '../../ui/lazyPart.tsx';

function narrateStack({ terrains: [terrain], snapshots: [{ placed, field }] }: Shown): string {
  const iteration = iterationsWithin(placed);
  if (iteration === 0) return 'With no offsets yet, the corners alone shape the land.';
  const scale = listScales(terrain)[iteration - 1];
  const width = 2 * halfAt(field.size, iteration);
  return `Iteration ${iteration} splits squares ${width} wide, with a scale of ${about(written(scale, decimalsFor(scale)))}. The land is the sum of the small maps.`;
}

export const stackView: View = {
  title: 'Iteration by iteration',
  Component: figurePart('the stack of maps', () => import('./Stack.tsx')),
  opensOn: { size: 129 },
  largestSize: PICTURE_SIZE,
  specs: (settings) => [
    generatedSpec({ ...subdividedPicture(settings), size: settings.size }, settings),
  ],
  hasTimeline: true,
  stops: {
    noun: 'Iteration',
    list: (size) => boundaries(size, 'iteration'),
    narrate: narrateStack,
  },
  controls: ['size', ...TERRAIN_CONTROLS, 'speed', 'sea', ...LOOK_CONTROLS],
  loadDrawings: () => import('./Stack.tsx'),
};
