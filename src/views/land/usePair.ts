import { use, useEffect, useLayoutEffect, useState } from 'react';
import { useStore } from 'zustand';
import { useFigure } from '../../stage/useFigure.ts';
import { createJobRunner } from '../../state/jobs.ts';
import { OnPaper } from '../../ui/useBox.ts';
import { buildPair, type LandPair } from './pair.ts';
import { landPair } from './state.ts';
import landUrl from '../../../content/land/jacksboro-257.png?inline';

const png = Uint8Array.from(atob(landUrl.split(',')[1]), (byte) => byte.charCodeAt(0));

const runner = createJobRunner<Parameters<typeof buildPair>[0], LandPair>(
  () => import('./pair.worker.ts?worker&inline'),
);

/** Puts the pair for a seed in the figure. The one before stays meanwhile. A failure is thrown. */
export function usePair(seed: number): LandPair | null {
  const pair = useStore(landPair);
  const { refresh } = useFigure();
  const isOnPaper = use(OnPaper);
  useLayoutEffect(() => {
    if (isOnPaper && pair?.params.seed !== seed) landPair.setState(buildPair({ png, seed }), true);
    refresh();
  }, [refresh, pair, isOnPaper, seed]);
  const [error, setError] = useState<string | null>(null);
  useEffect(() => {
    if (landPair.getState()?.params.seed === seed) return;
    runner.run(
      { png, seed },
      { onError: setError, onResult: (built) => landPair.setState(built, true) },
    );
    return () => runner.cancel();
  }, [seed]);
  if (error) throw new Error(error);
  return pair;
}
