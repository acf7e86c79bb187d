import type { ReactElement } from 'react';
import { lazyPart } from '../../panels/lazyPart.tsx';
import type { Shown } from '../../state/store.ts';
import { iterationCount } from '../../terrain/schedule.ts';
import { narrate, narrateOctave, narratePair } from '../../text/narration.ts';
import { positionIn } from '../controls/position.ts';
import { useAppState } from '../useAppState.ts';

const Prediction = lazyPart('predicting', () => import('../practice/Prediction.tsx'));

function sentenceFor({ terrains, moments }: Shown): string {
  const stepped = moments.filter((_, side) => terrains[side].stepsFrom);
  if (stepped.length === 2) return narratePair(stepped[0], stepped[1]);
  if (stepped.length === 1) return narrate(stepped[0]);
  const count = terrains[0]?.recipe?.octaves?.count;
  return count === undefined ? '' : narrateOctave(count, iterationCount(terrains[0].field.size));
}

export function Narration(): ReactElement {
  const shown = useAppState((state) => state.shown);
  const playing = useAppState((state) => state.playing);
  const position = useAppState(positionIn);
  const asked = shown.moments.find(({ reveal }) => reveal !== 'height');
  return (
    <div className="narration">
      <p className="narration-position">{position}</p>
      {/* Silent during playback, when sentences would queue up faster than they can be spoken. */}
      <p className="narration-sentence" role="status" aria-live={playing ? 'off' : 'polite'}>
        {sentenceFor(shown)}
      </p>
      {asked && <Prediction moment={asked} />}
    </div>
  );
}
