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
import { turnByKey } from './orbit.ts';
import type { Shot, Viewport } from './Scenes.tsx';
import { blankCanvas, releaseViewport, requestPicture } from './sharedRenderer.tsx';
import { movingHeight } from './stepAnimation.ts';

type Props = Omit<Viewport, 'id' | 'canvas'> &
  Omit<Shot, 'progress' | 'pixelRatio'> & { stepProgress: StepProgress; isOnScreen: boolean };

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
    // Off screen the canvas keeps its last picture, and the scene with its textures goes.
    return () => releaseViewport(viewport);
  }, [viewport, isOnScreen]);
  useLayoutEffect(() => () => blankCanvas(canvas), [canvas]);

  const { snapshot } = scene;
  const isMoving = snapshot.swell || snapshot.earlier || movingHeight(snapshot, 1) !== null;
  const progress = useSyncExternalStore(stepProgress.subscribe, () =>
    isMoving ? stepProgress.getState() : 1,
  );
  useLayoutEffect(() => {
    if (viewport && isOnScreen && scene.box.width > 0)
      requestPicture(viewport, {
        ...scene,
        progress,
        pixelRatio: clamp(devicePixelRatio, 1, 2),
      });
  });

  return (
    <canvas
      ref={setCanvas}
      className="surface-view"
      translate="yes"
      role="application"
      aria-label="The terrain in 3D. Arrow keys turn it."
      tabIndex={0}
      onKeyDown={(event) => turnByKey(orbit, event)}
    />
  );
}
