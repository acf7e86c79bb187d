import { useEffect, useMemo, useRef, type ReactElement, type RefObject } from 'react';
import { NOTHING_SHOWN, type Shown } from '../state/figure.ts';
import { VIEWS } from '../state/registry.ts';
import type { Settings } from '../state/settings.ts';
import { Retry } from '../ui/Retry.tsx';
import { useFigureState, useFigure } from './useFigure.ts';

/** Holds playback while an element is off screen, and goes on if it returns unchanged. */
function useRestOffScreen(): RefObject<HTMLDivElement | null> {
  const { getState, play, pause } = useFigure();
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    let heldAt: Settings | null = null;
    const observer = new IntersectionObserver((entries) => {
      const { playing, settings } = getState();
      if (entries[entries.length - 1].isIntersecting) {
        if (heldAt === settings) play();
        heldAt = null;
      } else if (playing) {
        heldAt = settings;
        pause();
      }
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [getState, play, pause]);
  return element;
}

function WorkStatus(): ReactElement | null {
  const { refresh } = useFigure();
  const work = useFigureState((state) => state.work);
  if (!work) return null;
  if ('error' in work) return <Retry onRetry={refresh}>{work.error}</Retry>;
  return (
    <label className="work">
      Computing <progress value={work.progress} />
    </label>
  );
}

function leaveOutStep(shown: Shown): Shown {
  if (!shown.snapshots.some(({ step }) => step)) return shown;
  const snapshots = shown.snapshots.map((each) => ({ ...each, step: null, isOverview: true }));
  return { ...shown, snapshots };
}

/** `isOverview` shows the land as far as it has come, with no one point marked. */
export function ViewOnStage({ isOverview }: { isOverview?: boolean }): ReactElement {
  const whole = useFigureState((state) => state.shown);
  const shown = useMemo(() => (isOverview ? leaveOutStep(whole) : whole), [isOverview, whole]);
  const isBusy = useFigureState((state) => state.work !== null);
  const ref = useRestOffScreen();
  const { Component } = VIEWS[shown.view];
  return (
    <div ref={ref} className="view" data-view={shown.view} aria-busy={isBusy}>
      {shown !== NOTHING_SHOWN && <Component shown={shown} />}
      <WorkStatus />
    </div>
  );
}
