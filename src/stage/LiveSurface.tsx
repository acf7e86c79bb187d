import { useEffect, useRef, useState, type ReactElement } from 'react';
import type { SurfaceProps } from '../panels/surface/Surface.tsx';
import { stepProgress } from '../state/clock.ts';
import { lazyPart } from '../ui/lazyPart.tsx';
import { FlatSurface } from './FlatSurface.tsx';
import { OpeningPicture, showsOpening } from './OpeningPicture.tsx';
import { useAppState, useSetting } from './useAppState.ts';

const Surface = lazyPart<SurfaceProps>(
  'the 3D view',
  () => import('../panels/surface/Surface.tsx'),
);

/**
 * The Surface with the reader's settings. Its code is fetched once it is on screen, and no sooner.
 * A still or the flat map stands in whenever it has no picture.
 */
export function LiveSurface(
  props: Omit<SurfaceProps, 'stepProgress' | 'wireframe' | 'opacity' | 'isOnScreen' | 'onDrawn'>,
): ReactElement {
  const { snapshot, axis } = props;
  const wireframe = useSetting('wireframe');
  const opacity = useSetting('opacity');
  const isOpening = useAppState(showsOpening);
  const place = useRef<HTMLDivElement>(null);
  const [wasSeen, setSeen] = useState(false);
  const [isDrawn, setDrawn] = useState(false);
  const [isOnScreen, setOnScreen] = useState(false);
  if (isOnScreen && !wasSeen) setSeen(true);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) =>
      setOnScreen(entries[entries.length - 1].isIntersecting),
    );
    if (place.current) observer.observe(place.current);
    return () => observer.disconnect();
  }, []);
  // While Predict asks for the parents, a tap is an answer, and the grid takes those.
  const asking = snapshot.reveal === 'place' && { editor: undefined, onPick: undefined };
  return (
    <div ref={place} className="fill live-surface">
      {!isDrawn &&
        (isOpening ? (
          <OpeningPicture />
        ) : (
          wasSeen && <FlatSurface snapshot={snapshot} axis={axis} />
        ))}
      {wasSeen && (
        <Surface
          {...props}
          {...asking}
          {...{ stepProgress, wireframe, opacity, isOnScreen }}
          onDrawn={setDrawn}
        />
      )}
    </div>
  );
}
