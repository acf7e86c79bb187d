import type { ReactElement } from 'react';
import { Retry } from '../../panels/Retry.tsx';
import { retryWork } from '../../state/store.ts';
import { useAppState } from '../useAppState.ts';

export function WorkStatus(): ReactElement | null {
  const work = useAppState((state) => state.work);
  if (!work) return null;
  if ('error' in work) return <Retry onRetry={retryWork}>{work.error}</Retry>;
  return (
    <label className="work">
      Computing <progress value={work.progress} />
    </label>
  );
}
