import type { ReactElement, ReactNode } from 'react';
import { sumOctavesAt } from '../panels/formula/octaveSum.ts';
import { PairFormula, type PairSide } from '../panels/formula/PairFormula.tsx';
import type { Shown } from '../state/store.ts';
import { findFullSize, listScales, type Terrain } from '../state/terrain.ts';
import type { Octave } from '../terrain/fbm.ts';
import type { Point } from '../terrain/heightfield.ts';
import type { Step } from '../terrain/step.ts';
import { Panel } from './Panel.tsx';
import { useOctaves, useWorkedPoint } from './useWorkedNoise.ts';

function describeSide(
  terrain: Terrain,
  octaves: Octave[],
  step: Step | null,
  point: Point,
): Omit<PairSide, 'head'> {
  const scales = listScales(terrain);
  if (terrain.kind === 'imported')
    return { scales, sum: step ? { ...step, start: step.average } : undefined };
  const { params } = terrain.spec;
  const rule = { amplitude: scales[0], roughness: params.roughness };
  if (terrain.kind === 'octaves' && terrain.spec.count > 0) {
    // A picked point may belong to an earlier iteration, but the sum shown is the one in the picture.
    const { before, weight, noise, added } = sumOctavesAt(octaves, terrain.spec.count, point);
    const drawn = { ...rule, scale: weight, draw: noise, iteration: terrain.spec.count };
    return {
      scales,
      rule,
      sum: { start: before, offset: added, scale: weight, drawn, isNoise: true },
    };
  }
  if (!step) return { scales, rule };
  const drawn = step.isSetByHand ? undefined : { ...rule, ...step };
  return {
    scales,
    rule,
    sum: { start: step.average, offset: step.offset, scale: step.scale, drawn },
  };
}

/** One formula for the two terrains on the stage. */
export function LivePairFormula({
  shown,
  heads,
}: {
  shown: Shown;
  heads: ReactNode[];
}): ReactElement {
  const { terrains, snapshots } = shown;
  const { step, reveal } = snapshots.find((snapshot) => snapshot.step) ?? snapshots[0];
  const worked = useWorkedPoint(findFullSize(terrains[0]));
  const specs = terrains.map((terrain) => (terrain.kind === 'octaves' ? terrain.spec : undefined));
  const octaves = [useOctaves(specs[0]), useOctaves(specs[1])];
  const point = step ?? worked;
  const [first] = terrains;
  const iteration = step?.iteration ?? (first.kind === 'octaves' ? first.spec.count : 0);
  return (
    <Panel name="Formula">
      <PairFormula
        sides={terrains.map((terrain, at) => ({
          head: heads[at],
          ...describeSide(terrain, octaves[at], snapshots[at].step, point),
        }))}
        step={iteration > 0 ? { iteration, point, reveal } : undefined}
      />
    </Panel>
  );
}
