import type { Offer, View } from '../../state/registry.ts';
import { LOOK_CONTROLS } from '../../state/settings.ts';
import { lazyPart } from '../../ui/lazyPart.tsx';
import { findMap, inspecting, type InspectedMap } from './state.ts';

/** A file does not say how wide its land is, so its mesh is this many times its height. */
const WIDTH_PER_HEIGHT = 3;
/** Leaves room for the rest of the name within the usual 255 bytes. */
const LONGEST_STEM = 48;

function nameFiles({ example, seed, name, cropped, inspection, terrain }: InspectedMap): string {
  if (example !== null) return `faulty-example${example}_seed${seed}`;
  const { size } = terrain.field;
  // An earlier export's height range is not this one's: its levels were read as heights.
  const own = name
    .replace(/(_heights[-\d.]+to[-\d.]+)?\.\w+$/, '')
    .replace(/[^\p{L}\p{N}.]+/gu, '-');
  return [
    Array.from(own.replace(/^[-.]+|[-.]+$/g, '') || 'map')
      .slice(0, LONGEST_STEM)
      .join(''),
    ...(cropped ? ['cropped'] : []),
    ...(size < inspection.size ? ['subsampled'] : []),
    `size${size}`,
  ].join('_');
}

export function offerMap(map: InspectedMap): Offer {
  const { field, range } = map.terrain;
  const width = WIDTH_PER_HEIGHT * (range.high - range.low) || 1;
  return {
    label: 'The terrain',
    stem: nameFiles(map),
    ground: { width, depth: width },
    isAllLand: true,
    note: field.size < map.inspection.size ? 'That is every second one of yours.' : undefined,
  };
}

export const inspectView: View = {
  title: 'Inspect',
  Component: lazyPart('inspecting', () => import('./Inspect.tsx')),
  takesFiles: true,
  ownTerrains(settings) {
    const map = findMap(settings);
    return map ? [map.terrain] : [];
  },
  hasTimeline: true,
  controls: ['speed', ...LOOK_CONTROLS],
  tabs: [
    ['all', 'Grid'],
    ['surface', '3D'],
  ],
  offers: ([shown]) =>
    inspecting
      .getState()
      .maps.filter(({ terrain }) => terrain === shown)
      .map(offerMap),
  loadDrawings: () => import('./Inspect.tsx'),
};
