import {
  useId,
  useLayoutEffect,
  useMemo,
  useState,
  useSyncExternalStore,
  type ReactElement,
} from 'react';
import { flushSync } from 'react-dom';
import { clamp } from '../../terrain/clamp.ts';
import type { StepProgress } from '../stepAnimation.ts';
import { orbits, turnByKey } from './orbit.ts';
import type { Shot, Viewport } from './Scenes.tsx';
import { releaseViewport, requestPicture } from './sharedRenderer.tsx';
import { movingHeight } from './stepAnimation.ts';

type Props = Omit<Viewport, 'id' | 'canvas'> &
  Omit<Shot, 'newestHeight' | 'pixelRatio'> & { stepProgress: StepProgress; isOnScreen: boolean };

/** Asks for a picture whenever it would change. That is all that a step costs here before the page is painted. */
export function SceneCanvas(props: Props): ReactElement {
  const { stepProgress, isOnScreen, orbit, onShow, onTrouble, ...scene } = props;
  const id = useId();
  const [canvas, setCanvas] = useState<HTMLCanvasElement | null>(null);
  const viewport = useMemo(
    // The markers must move in the same frame as the picture.
    (): Viewport | null =>
      canvas && {
        id,
        canvas,
        orbit,
        onTrouble,
        onShow: (camera) => flushSync(() => onShow(camera)),
      },
    [id, canvas, orbit, onShow, onTrouble],
  );
  useLayoutEffect(() => {
    if (!viewport) return;
    orbits.set(viewport.canvas, viewport.orbit);
    return () => releaseViewport(viewport);
  }, [viewport]);

  const newestHeight = useSyncExternalStore(stepProgress.subscribe, () =>
    movingHeight(scene.snapshot, stepProgress.getState()),
  );
  useLayoutEffect(() => {
    if (viewport && isOnScreen && scene.box.width > 0)
      requestPicture(viewport, {
        ...scene,
        newestHeight,
        pixelRatio: clamp(devicePixelRatio, 1, 2),
      });
  });

  return (
    <canvas
      ref={setCanvas}
      className="surface-view"
      role="application"
      aria-label="The terrain in 3D. Arrow keys turn it."
      tabIndex={0}
      onKeyDown={(event) => turnByKey(orbit, event)}
    />
  );
}
