import { useEffect, useState } from 'react';
import landUrl from '../../../../content/land/jacksboro-257.png?inline';
import { createJobRunner } from '../../../state/jobs.ts';
import { recoveredTerrain } from '../../../state/recovered.ts';
import { supply } from '../../../state/store.ts';
import { terrainOf } from '../../../state/terrains.ts';
import type { Pair, pairOf } from './pair.ts';

const png = Uint8Array.from(atob(landUrl.split(',')[1]), (byte) => byte.charCodeAt(0));

const runner = createJobRunner<Parameters<typeof pairOf>[0], Pair>(
  () => import('./pair.worker.ts?worker&inline'),
);

/** What the store was last given, for a reader who scrolls away and back. */
let supplied: Pair | null = null;

function supplyPair(pair: Pair): void {
  const [real, generated] = pair.sides;
  supplied = pair;
  supply('land', [
    recoveredTerrain(real.made, 'available', real.offsets),
    terrainOf({ params: pair.params }, generated.made),
  ]);
}

/** Puts the pair for a seed on the stage. The one before stays meanwhile. A failure is thrown. */
export function usePair(seed: number): Pair | null {
  const [pair, setPair] = useState(supplied);
  const [error, setError] = useState<string | null>(null);
  useEffect(() => {
    if (supplied?.params.seed === seed) return;
    runner.run(
      { png, seed },
      {
        onProgress: () => {},
        onError: setError,
        onResult: (result) => {
          setPair(result);
          supplyPair(result);
        },
      },
    );
    return runner.cancel;
  }, [seed]);
  if (error) throw new Error(error);
  return pair;
}
