import {
  createContext,
  use,
  useEffect,
  useMemo,
  useRef,
  useState,
  useSyncExternalStore,
  type ReactElement,
} from 'react';
import type { StepProgress } from '../panels/stepAnimation.ts';
import { createOrbit, type Orbit } from '../panels/surface/orbit.ts';
import type { SurfaceProps } from '../panels/surface/Surface.tsx';
import type { Figure } from '../state/figure.ts';
import { iterationOf, phaseStart } from '../terrain/schedule.ts';
import type { Snapshot } from '../terrain/snapshot.ts';
import { countInWave, findWave, isGrowth } from '../terrain/swell.ts';
import { formatCount } from '../text/numbers.ts';
import { lazyPart } from '../ui/lazyPart.tsx';
import { OnPaper } from '../ui/useBox.ts';
import { FlatSurface } from './FlatSurface.tsx';
import { OpeningPicture, showsOpening } from './OpeningPicture.tsx';
import { useFigureState, useSetting, useFigure } from './useFigure.ts';

const Surface = lazyPart<SurfaceProps>(
  'the 3D view',
  () => import('../panels/surface/Surface.tsx'),
);

type Props = Omit<
  SurfaceProps,
  'stepProgress' | 'wireframe' | 'opacity' | 'isOnScreen' | 'onDrawn' | 'orbit'
>;

/** Called once the picture is there, or the flat map must do. */
export const SurfaceAwaited = createContext<(() => void) | undefined>(undefined);

const orbits = new WeakMap<Figure, Orbit>();

/** A figure's 3D views turn together, and a download looks from where the reader does. */
function findOrbit(figure: Figure): Orbit {
  const orbit = orbits.get(figure) ?? createOrbit();
  orbits.set(figure, orbit);
  return orbit;
}

/** An iteration's end is a picture of the whole, unless the reader came to it by a single point. */
function useWholeIteration(snapshot: Snapshot): Snapshot {
  const { placed, swell, reveal } = snapshot;
  const isPicked = useSetting('point') !== null;
  const [last, setLast] = useState({ placed, isByPoint: false });
  if (last.placed !== placed) setLast({ placed, isByPoint: Math.abs(placed - last.placed) === 1 });
  const isEnd = placed > 0 && placed === phaseStart(iterationOf(placed));
  const isWhole = isEnd && !isPicked && reveal === 'height' && (!!swell || !last.isByPoint);
  return useMemo(
    () => (isWhole ? { ...snapshot, step: null, isOverview: true } : snapshot),
    [snapshot, isWhole],
  );
}

/** How many points show, as a swell goes on. */
function usePlacedNow({ placed, swell }: Snapshot, progress: StepProgress): number {
  const count = (): number =>
    swell ? countInWave(findWave(swell.from, placed, progress.getState())) : placed;
  return useSyncExternalStore(progress.subscribe, count, count);
}

/**
 * The Surface with the reader's settings. Its code is fetched once it is on screen, and no sooner.
 * A still or the flat map stands in whenever it has no picture.
 */
export function LiveSurface(props: Props): ReactElement {
  const snapshot = useWholeIteration(props.snapshot);
  const { swell } = snapshot;
  const figure = useFigure();
  const stepProgress = swell || snapshot.earlier ? figure.swellProgress : figure.stepProgress;
  const placed = usePlacedNow(snapshot, stepProgress);
  const skip = (): void => {
    if (figure.swellProgress.getState() < 1) figure.endAnimation();
  };
  const wireframe = useSetting('wireframe');
  const opacity = useSetting('opacity');
  const onSettled = use(SurfaceAwaited);
  const isOpening = useFigureState(showsOpening) && !onSettled;
  const place = useRef<HTMLDivElement>(null);
  const isOnPaper = use(OnPaper);
  const [wasSeen, setSeen] = useState(false);
  const [isDrawn, setDrawn] = useState(false);
  const [isOnScreen, setOnScreen] = useState(false);
  if (isOnScreen && !wasSeen && !isOnPaper) setSeen(true);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) =>
      setOnScreen(entries[entries.length - 1].isIntersecting),
    );
    if (place.current) observer.observe(place.current);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    if (isDrawn) onSettled?.();
  }, [isDrawn, onSettled]);
  // While Predict asks for the parents, a tap is an answer, and the grid takes those.
  const asking = snapshot.reveal === 'place' && { editor: undefined, onPick: undefined };
  return (
    <div ref={place} className="fill live-surface" onClick={skip} onKeyDown={skip}>
      {!isDrawn &&
        (isOpening && placed === snapshot.placed ? (
          <OpeningPicture />
        ) : (
          (wasSeen || isOnPaper) && (
            <FlatSurface snapshot={{ ...snapshot, placed }} axis={props.axis} />
          )
        ))}
      {wasSeen && (
        <Surface
          {...props}
          {...asking}
          {...{ snapshot, stepProgress, wireframe, opacity, isOnScreen }}
          orbit={findOrbit(figure)}
          onDrawn={setDrawn}
          onStopped={onSettled}
        />
      )}
      {swell && isGrowth(swell.from, snapshot.placed) && (
        <p className="picture-count" data-growth>
          <b translate="no">{formatCount(4 + placed)}</b> <span>points</span>
        </p>
      )}
    </div>
  );
}
