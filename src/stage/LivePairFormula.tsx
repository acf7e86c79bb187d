import { use, type ReactElement } from 'react';
import { sumOctavesAt } from '../panels/formula/octaveSum.ts';
import { PairFormula, type PairSide } from '../panels/formula/PairFormula.tsx';
import type { Shown } from '../state/figure.ts';
import { findFullSize, listScales } from '../state/terrain.ts';
import { Panel } from './Panel.tsx';
import { StageParts } from './parts.ts';
import { useOctaves, useWorkedPoint } from './useWorkedNoise.ts';

interface Props {
  shown: Shown;
  names: readonly string[];
  /** A room is kept for it, which is filled even when there is no step. */
  fillsRoom?: boolean;
}

/** The step that two terrains are at, as one formula. */
export function LivePairFormula({ shown, names, fillsRoom }: Props): ReactElement | null {
  const { terrains, snapshots } = shown;
  const { step, reveal } = snapshots.find((snapshot) => snapshot.step) ?? snapshots[0];
  const worked = useWorkedPoint(findFullSize(terrains[0]));
  const specs = terrains.map((terrain) => (terrain.kind === 'octaves' ? terrain.spec : undefined));
  const octaves = [useOctaves(specs[0]), useOctaves(specs[1])];
  const point = step ?? worked;
  const sides = terrains.map((terrain, at): PairSide => {
    const name = names[at];
    const params = terrain.kind === 'imported' ? undefined : terrain.spec.params;
    if (terrain.kind !== 'octaves') return { name, params, sum: snapshots[at].step ?? undefined };
    if (terrain.spec.count === 0) return { name, params, isNoise: true };
    // A picked point may belong to an earlier iteration, but the sum shown is the one in the picture.
    const { before, weight, noise, added } = sumOctavesAt(octaves[at], terrain.spec.count, point);
    const sum = { average: before, scale: weight, draw: noise, offset: added, parents: [] };
    return { name, params, isNoise: true, sum: { ...sum, height: before + added } };
  });
  const isStep = sides.every(({ sum }) => sum);
  if (!use(StageParts).includes('formula') || !(isStep || fillsRoom)) return null;
  return (
    <Panel place="formula" name="Formula">
      {isStep ? (
        <PairFormula {...{ sides, point, reveal }} iteration={step?.iteration ?? specs[0]!.count} />
      ) : (
        <PairFormula
          sides={sides.map((side) => ({ ...side, sum: undefined }))}
          iteration={listScales(terrains[0]).length}
          reveal="height"
        />
      )}
    </Panel>
  );
}
