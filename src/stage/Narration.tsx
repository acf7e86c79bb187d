import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { VIEWS } from '../state/registry.ts';
import type { Shown } from '../state/figure.ts';
import { hasSteps } from '../state/terrain.ts';
import type { Snapshot } from '../terrain/snapshot.ts';
import { isGrowth } from '../terrain/swell.ts';
import { narrate, narrateOctave, narratePair } from '../text/narration.ts';
import { lazyPart } from '../ui/lazyPart.tsx';
import { useDetail } from './parts.ts';
import { describePosition } from './transport/position.ts';
import { useFigureState, useFigure } from './useFigure.ts';

const Prediction = lazyPart('predicting', () => import('./Prediction.tsx'));

function sentenceFor({ terrains, snapshots }: Shown, knowsScale: boolean): string {
  const stepped = snapshots.filter((_, side) => hasSteps(terrains[side]));
  if (stepped.length === 2) return narratePair(stepped[0], stepped[1]);
  if (stepped.length === 1) return narrate(stepped[0], knowsScale);
  const [first] = terrains;
  return first?.kind === 'octaves' ? narrateOctave(first.spec.count, first.weights.length) : '';
}

/** The snapshot that Predict is asking about. */
function findAsked({ snapshots }: Shown): Snapshot | undefined {
  return snapshots.find(({ reveal }) => reveal !== 'height');
}

export function useIsAsking(): boolean {
  return useFigureState(({ shown }) => findAsked(shown) !== undefined);
}

/** Whether the landscape is still growing from its corners. */
export function useIsGrowing(): boolean {
  const isSwelling = useStore(useFigure().swellProgress, (progress) => progress < 1);
  const grows = useFigureState(({ shown }) =>
    shown.snapshots.some(({ swell, placed }) => swell && isGrowth(swell.from, placed)),
  );
  return isSwelling && grows;
}

export function Narration(): ReactElement {
  const shown = useFigureState((state) => state.shown);
  const playing = useFigureState((state) => state.playing);
  const position = useFigureState(describePosition);
  const { stops } = VIEWS[shown.view];
  const knowsScale = useDetail() !== 'offset';
  const asked = findAsked(shown);
  return (
    <div className="narration" data-waits={useIsGrowing() || undefined}>
      <p className="narration-position">{position}</p>
      {/* Silent during playback, when sentences would queue up faster than they can be spoken. */}
      <p className="narration-sentence" role="status" aria-live={playing ? 'off' : 'polite'}>
        {stops?.narrate(shown) ?? sentenceFor(shown, knowsScale)}
      </p>
      {asked && <Prediction snapshot={asked} />}
    </div>
  );
}
