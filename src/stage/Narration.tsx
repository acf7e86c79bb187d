import type { ReactElement } from 'react';
import { VIEWS } from '../state/registry.ts';
import type { Shown } from '../state/store.ts';
import { hasSteps } from '../state/terrain.ts';
import type { Snapshot } from '../terrain/snapshot.ts';
import { narrate, narrateOctave, narratePair } from '../text/narration.ts';
import { lazyPart } from '../ui/lazyPart.tsx';
import { HandEdits } from './HandEdits.tsx';
import { positionIn } from './transport/position.ts';
import { useAppState } from './useAppState.ts';

const Prediction = lazyPart('predicting', () => import('./Prediction.tsx'));

function sentenceFor({ terrains, snapshots }: Shown): string {
  const stepped = snapshots.filter((_, side) => hasSteps(terrains[side]));
  if (stepped.length === 2) return narratePair(stepped[0], stepped[1]);
  if (stepped.length === 1) return narrate(stepped[0]);
  const [first] = terrains;
  return first?.kind === 'octaves' ? narrateOctave(first.spec.count, first.weights.length) : '';
}

/** The snapshot that Predict is asking about. */
export function findAsked({ snapshots }: Shown): Snapshot | undefined {
  return snapshots.find(({ reveal }) => reveal !== 'height');
}

export function Narration(): ReactElement {
  const shown = useAppState((state) => state.shown);
  const playing = useAppState((state) => state.playing);
  const position = useAppState(positionIn);
  const size = useAppState((state) => state.gridSize);
  const { stops } = VIEWS[shown.view];
  const asked = findAsked(shown);
  return (
    <div className="narration">
      <p className="narration-position">
        {!stops && (
          <span className="roomy">
            {size} × {size} ·{' '}
          </span>
        )}
        {position}
      </p>
      <HandEdits />
      {/* Silent during playback, when sentences would queue up faster than they can be spoken. */}
      <p className="narration-sentence" role="status" aria-live={playing ? 'off' : 'polite'}>
        {(stops?.narrate ?? sentenceFor)(shown)}
      </p>
      {asked && <Prediction snapshot={asked} />}
    </div>
  );
}
