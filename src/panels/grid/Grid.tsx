import { useState, type MouseEvent, type PointerEvent, type ReactElement } from 'react';
import { heightAt, type Point } from '../../terrain/heightfield.ts';
import { isPlaced } from '../../terrain/schedule.ts';
import type { HeightAxis, Snapshot } from '../../terrain/snapshot.ts';
import { formatRough } from '../../text/numbers.ts';
import { followDrag, snap } from '../../ui/drag.ts';
import { useBox } from '../../ui/useBox.ts';
import { chooseUnit, findMovableNear, listGrips, type Editor } from '../editor.ts';
import { useStepAnimation, type StepProgress } from '../stepAnimation.ts';
import { toPixel, pointNear } from './frame.ts';
import { HeatMap } from './HeatMap.tsx';
import { Inset, MovedMark, Outline, Points } from './layers.tsx';
import { layOut } from './layout.ts';
import { useCursor } from './useCursor.ts';

interface Props {
  snapshot: Snapshot;
  axis: HeightAxis;
  stepProgress?: StepProgress;
  /** Receives placed points only. Without it the grid is just a figure. */
  onPick?: (point: Point) => void;
  /** Points to single out: a student's choice, or the evidence for a finding. */
  marks?: readonly Point[];
  editor?: Editor;
}

const MOVERS = {
  parents: '.grid-span, .grid-parents',
  average: '.grid-new, .grid-average',
  offset: '.grid-average',
};

/** A drag this long, in pixels, moves a point across the whole height axis. */
const PIXELS_PER_AXIS = 240;

/** The map from above. It fills its positioned parent. */
export function Grid({
  snapshot,
  axis,
  stepProgress,
  onPick,
  marks = [],
  editor,
}: Props): ReactElement {
  const { field, placed, step } = snapshot;
  const [ref, box] = useBox<HTMLDivElement>();
  const layout = layOut(snapshot, box);
  const { frame, isHeatMap, inset } = layout;
  const [dragged, setDragged] = useState<Point | null>(null);
  const speakHeight = (point: Point): string => {
    if (!isPlaced(field.size, point, placed)) return 'not placed yet';
    return Number.isNaN(heightAt(field, point)) ? 'never set' : formatRough(heightAt(field, point));
  };
  const pickPlaced = (point: Point | null): void => {
    if (point && isPlaced(field.size, point, placed)) onPick?.(point);
  };
  const { cursor, handlers } = useCursor(
    field.size,
    frame.spacing,
    step ?? { x: 0, y: 0 },
    pickPlaced,
  );

  useStepAnimation(ref, stepProgress, MOVERS);

  /** A mouse can drag any movable point. A finger needs a grip, so that the page still scrolls. */
  function onPointerDown(press: PointerEvent, gripped?: Point): void {
    const { left, top } = (ref.current as HTMLElement).getBoundingClientRect();
    const pixel = { x: press.clientX - left, y: press.clientY - top };
    const point = gripped ?? (inset && pointNear(inset.frame, pixel)) ?? pointNear(frame, pixel);
    if (!point) return;
    const mayDrag = editor && (gripped || press.pointerType === 'mouse');
    const moved = mayDrag ? findMovableNear(snapshot, point) : null;
    const start = moved ? heightAt(field, moved) : 0;
    const perPixel = (axis.high - axis.low) / PIXELS_PER_AXIS;
    followDrag(press, {
      onMove: (_, up) =>
        moved && editor?.setHeight(moved, snap(start + up * perPixel, chooseUnit(axis))),
      onDragging(isDragging) {
        setDragged(isDragging ? moved : null);
        if (moved) editor?.setDragging(isDragging);
      },
      onTap: () => pickPlaced(point),
    });
  }

  const picture = { snapshot, axis, isAnimated: stepProgress !== undefined };
  const grips = editor ? listGrips(snapshot, !isHeatMap) : [];
  const gripFrame = inset?.frame ?? frame;

  const control = onPick && {
    ...handlers,
    role: 'application',
    tabIndex: 0,
    'aria-label': 'Points. The arrow keys move between them, and Enter picks one.',
    onPointerDown,
    // A click must not take the arrow keys away from stepping.
    onMouseDown: (event: MouseEvent) => event.preventDefault(),
  };

  return (
    <div
      ref={ref}
      className="grid"
      translate="no"
      data-movable={editor ? true : undefined}
      {...control}
    >
      {isHeatMap && <HeatMap frame={frame} box={box} snapshot={snapshot} axis={axis} />}
      <svg viewBox={`0 0 ${box.width} ${box.height}`} aria-hidden>
        {marks.map((mark, at) => (
          <Outline key={at} className="grid-mark" layout={layout} point={mark} />
        ))}
        {!isHeatMap && <Points frame={frame} {...picture} bare={inset !== null} />}
        {editor?.moved
          .filter((point) => isPlaced(field.size, point, placed))
          .map((point, at) => (
            <MovedMark key={at} layout={layout} point={point} />
          ))}
        <Inset layout={layout} {...picture} />
        {cursor && <Outline className="grid-cursor" layout={layout} point={cursor} />}
      </svg>
      {grips.map((point, at) => {
        const { x, y } = toPixel(gripFrame, point);
        const style = { left: x, top: y, width: 2 * gripFrame.radius + 6 };
        return (
          <i
            key={at}
            className="grid-grip"
            data-phase={snapshot.step?.phase}
            style={style}
            onPointerDown={(press) => onPointerDown(press, point)}
          />
        );
      })}
      {dragged && (
        <output
          className="grid-readout"
          style={{ left: toPixel(frame, dragged).x, top: toPixel(frame, dragged).y - frame.radius }}
        >
          {formatRough(heightAt(field, dragged))}
        </output>
      )}
      {onPick && (
        <span className="unseen" translate="yes" aria-live="polite">
          {cursor && `(${cursor.x}, ${cursor.y}): ${speakHeight(cursor)}`}
        </span>
      )}
    </div>
  );
}
