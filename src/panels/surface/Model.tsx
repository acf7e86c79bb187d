import { useLayoutEffect, useMemo, useState, type ReactElement } from 'react';
import type { Camera } from 'three';
import { useStore } from 'zustand';
import type { Point } from '../../terrain/heightfield.ts';
import type { HeightAxis, Snapshot } from '../../terrain/snapshot.ts';
import { useBox } from '../../ui/useBox.ts';
import type { Editor } from '../editor.ts';
import type { StepProgress } from '../stepAnimation.ts';
import { createProjection, frameModel } from './framing.ts';
import { Legend } from './Legend.tsx';
import { Markers } from './Markers.tsx';
import type { Orbit } from './orbit.ts';
import type { Trouble } from './Scenes.tsx';
import { SceneCanvas } from './SceneCanvas.tsx';
import { Touchable } from './Touchable.tsx';
import { ViewButtons } from './ViewButtons.tsx';
import './surface.css';

export interface ModelProps {
  snapshot: Snapshot;
  axis: HeightAxis;
  stepProgress: StepProgress;
  wireframe: boolean;
  opacity: number;
  /** The height of the axis's span, as a fraction of the map's width. */
  relief?: number;
  water?: boolean;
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

/** The terrain as a relief model. It fills its positioned parent. */
export function Model(props: ModelProps): ReactElement {
  const { snapshot, axis, stepProgress, wireframe, opacity, marks, cut, unit, orbit } = props;
  const { relief = 0.34, water = true, isOnScreen, editor, onPick, onDrawn, onTrouble } = props;
  const [panel, box] = useBox<HTMLDivElement>({ width: 0, height: 0, em: 14 });
  const pose = useStore(orbit);
  const { camera, pixels } = useMemo(() => frameModel(pose, relief, box), [pose, relief, box]);
  // The markers keep to the picture on screen, which a slow GPU leaves behind the orbit.
  const [shownCamera, setShownCamera] = useState<Camera | null>(null);
  const project = createProjection(shownCamera ?? camera, box, snapshot.field.size, axis, relief);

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
      <Touchable {...{ snapshot, axis, project }} {...(isDrawn && { editor, onPick })}>
        <SceneCanvas
          {...{ snapshot, axis, stepProgress, relief, water, wireframe, opacity }}
          {...{ orbit, camera, pixels, box, isOnScreen, onTrouble }}
          onShow={setShownCamera}
        />
        {isDrawn && (
          <Markers
            {...{ snapshot, stepProgress, marks, cut, box, project, covered }}
            moved={editor?.moved}
          />
        )}
      </Touchable>
      {isDrawn && (
        <>
          <Legend low={axis.low} high={axis.high} sea={axis.sea} unit={unit} water={water} />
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
