import { fileStem, MESH_WIDTH } from '../../files/formats.ts';
import { VIEWS, type Offer } from '../../state/registry.ts';
import type { TerrainSpec } from '../../state/specs.ts';
import type { Shown } from '../../state/figure.ts';

/** A terrain in view, with all that Download needs to name and shape its files. */
export type Downloadable = Required<Offer>;

function nameFiles(spec: TerrainSpec): string {
  const stem = fileStem(spec.params) + (spec.params.offsets ? '_offsets-by-hand' : '');
  if (spec.kind === 'generated' && spec.numbers && spec.numbers !== 'random')
    return `${stem}_numbers-${spec.numbers}${spec.tidied ?? ''}`;
  if (spec.kind !== 'zoomed' || spec.level === 0) return stem;
  return `${stem}_zoom${spec.level}_x${spec.origin.x}_y${spec.origin.y}`;
}

export function listDownloadables({ view, terrains }: Shown): Downloadable[] {
  const offers = VIEWS[view].offers?.(terrains) ?? [];
  return terrains.map((terrain, at) => {
    const width = MESH_WIDTH / 2 ** (terrain.kind === 'zoomed' ? terrain.spec.level : 0);
    const stem = terrain.kind === 'imported' ? 'map' : nameFiles(terrain.spec);
    return {
      label: '',
      stem,
      ground: { width, depth: width },
      isAllLand: false,
      note: '',
      ...offers[at],
    };
  });
}
