import { useMemo, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { LiveSurface } from '../../stage/LiveSurface.tsx';
import { useFigure } from '../../stage/useFigure.ts';
import { chooseRelief, useHeightAxis } from '../../stage/useHeightAxis.ts';
import type { GeneratedTerrain } from '../../state/terrain.ts';
import { smoothFrom } from '../../terrain/contributions.ts';
import type { Heightfield } from '../../terrain/heightfield.ts';
import { stepCount } from '../../terrain/schedule.ts';
import type { Snapshot } from '../../terrain/snapshot.ts';
import { ease, findWave } from '../../terrain/swell.ts';

interface Props {
  terrain: GeneratedTerrain;
  snapshot: Snapshot;
}

function useSmoothed({ spec, field }: GeneratedTerrain, placed: number): Heightfield {
  return useMemo(() => smoothFrom(spec.params, field, placed), [spec, field, placed]);
}

/** The offsets so far, spread by every later average. So each new point already lies on its own. */
export function SummedSurface({ terrain, snapshot: { placed, swell } }: Props): ReactElement {
  const axis = useHeightAxis([terrain]);
  const progress = useStore(useFigure().swellProgress);
  const from = progress < 1 ? (swell?.from ?? placed) : placed;
  const { start, end, amount } = findWave(from, placed, progress);
  const before = useSmoothed(terrain, start);
  const after = useSmoothed(terrain, end);
  const snapshot = useMemo<Snapshot>(
    () => ({
      field: after,
      placed: stepCount(after.size),
      step: null,
      reveal: 'height',
      isOverview: true,
    }),
    [after],
  );
  return (
    <LiveSurface
      {...{ snapshot, axis }}
      relief={chooseRelief(axis)}
      blend={start === end ? undefined : { field: before, share: 1 - ease(amount) }}
    />
  );
}
