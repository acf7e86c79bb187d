import { useLayoutEffect, useMemo, useState, useSyncExternalStore, type ReactElement } from 'react';
import type { Camera } from 'three';
import { useStore } from 'zustand';
import type { Point } from '../../terrain/heightfield.ts';
import { iterationsWithin } from '../../terrain/schedule.ts';
import type { HeightAxis, Snapshot } from '../../terrain/snapshot.ts';
import { useBox } from '../../ui/useBox.ts';
import type { Editor } from '../editor.ts';
import type { StepProgress } from '../stepAnimation.ts';
import { createProjection, frameModel } from './framing.ts';
import { findScenery } from './lattice.ts';
import { Legend } from './Legend.tsx';
import { Markers } from './Markers.tsx';
import type { Orbit } from './orbit.ts';
import type { Trouble } from './Scenes.tsx';
import { SceneCanvas } from './SceneCanvas.tsx';
import type { Blend, Crop } from './SurfaceMaps.tsx';
import { Touchable } from './Touchable.tsx';
import { ViewButtons } from './ViewButtons.tsx';
import './surface.css';

export interface ModelProps {
  snapshot: Snapshot;
  axis: HeightAxis;
  /** Of the snapshot's swell if it has one, or else of its step. */
  stepProgress: StepProgress;
  wireframe: boolean;
  opacity: number;
  /** The height of the axis's span, as a fraction of the map's width. */
  relief?: number;
  /** A fraction fades it. */
  water?: boolean | number;
  /** Shows only this part of the field. */
  crop?: Crop;
  blend?: Blend;
  /** Points to pin. */
  marks?: readonly Point[];
  /** A row to trace across the land. */
  cut?: number;
  orbit: Orbit;
  /** Nothing is drawn off screen. */
  isOnScreen: boolean;
  /** Of the heights, for the legend. */
  unit?: string;
  editor?: Editor;
  /** Receives placed points only. */
  onPick?: (point: Point) => void;
  /** Told whether there is a picture, so that something else can stand in while there is none. */
  onDrawn: (isDrawn: boolean) => void;
  onTrouble: (trouble: Trouble) => void;
}

const AT_REST: StepProgress = { getState: () => 1, subscribe: () => () => {} };

/** The terrain as a relief model. It fills its positioned parent. */
export function Model(props: ModelProps): ReactElement {
  const { snapshot, axis, wireframe, opacity, marks, cut, crop, blend, unit, orbit } = props;
  const { relief = 0.34, water = true, isOnScreen, editor, onPick, onDrawn, onTrouble } = props;
  const stepProgress = isOnScreen ? props.stepProgress : AT_REST;
  const isSwelling = useSyncExternalStore(
    stepProgress.subscribe,
    () => Boolean(snapshot.swell ?? snapshot.earlier) && stepProgress.getState() < 1,
  );
  const [panel, box] = useBox<HTMLDivElement>({ width: 0, height: 0, em: 14 });
  const pose = useStore(orbit);
  const { camera, pixels } = useMemo(() => frameModel(pose, relief, box), [pose, relief, box]);
  // The markers keep to the picture on screen, which a slow GPU leaves behind the orbit.
  const [shownCamera, setShownCamera] = useState<Camera | null>(null);
  const project = createProjection(shownCamera ?? camera, box, snapshot.field.size, axis, relief);

  const { low, high, sea } = axis;
  const hasRock = findScenery(iterationsWithin(snapshot.placed)) > 0;

  const isDrawn = shownCamera !== null;
  useLayoutEffect(() => {
    onDrawn(isDrawn);
    return () => onDrawn(false);
  }, [isDrawn, onDrawn]);

  const [covered, setCovered] = useState<DOMRect[]>([]);
  useLayoutEffect(() => {
    if (panel.current) setCovered(measureControls(panel.current));
  }, [panel, box, isDrawn]);

  return (
    <div ref={panel} className="surface">
      <Touchable
        {...{ snapshot, axis, project }}
        {...(isDrawn && !isSwelling && { editor, onPick })}
      >
        <SceneCanvas
          {...{ snapshot, axis, stepProgress, relief, water, crop, blend, wireframe, opacity }}
          {...{ orbit, camera, pixels, box, isOnScreen, onTrouble }}
          onShow={setShownCamera}
        />
        {isDrawn && !isSwelling && (
          <Markers
            {...{ snapshot, marks, cut, box, project, covered }}
            stepProgress={snapshot.swell ? AT_REST : stepProgress}
            moved={editor?.moved}
          />
        )}
      </Touchable>
      {isDrawn && (
        <>
          {/* In a dive its numbers would only flicker. */}
          {!crop && <Legend {...{ low, high, sea, unit, hasRock }} water={Boolean(water)} />}
          <ViewButtons orbit={orbit} />
        </>
      )}
    </div>
  );
}

/** Where the legend and the buttons lie in the panel. */
function measureControls(panel: Element): DOMRect[] {
  const origin = panel.getBoundingClientRect();
  return [...panel.querySelectorAll('.surface-legend, .surface-buttons')]
    .map((control) => control.getBoundingClientRect())
    .map(({ x, y, width, height }) => new DOMRect(x - origin.x, y - origin.y, width, height));
}
