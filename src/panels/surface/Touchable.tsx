import {
  useRef,
  useState,
  type MouseEvent,
  type PointerEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import { heightAt, type Point } from '../../terrain/heightfield.ts';
import type { HeightAxis, Snapshot } from '../../terrain/snapshot.ts';
import { formatRough } from '../../text/numbers.ts';
import { followDrag, SLACK, snap } from '../../ui/drag.ts';
import { chooseUnit, listGrips, type Editor } from '../editor.ts';
import type { Projection } from './framing.ts';
import { findNearest, listHandles, listShown, raiseByPixels } from './handles.ts';
import { isShown, MAX_DOTTED_SIDE } from './lattice.ts';

/** In pixels: how near to a point the mouse must be to drag it, and a tap to pick it. */
const DRAG_REACH = 9;
const TAP_REACH = 24;

interface Props {
  snapshot: Snapshot;
  axis: HeightAxis;
  project: Projection;
  editor?: Editor;
  onPick?: (point: Point) => void;
  children: ReactNode;
}

/** Lets the points of the picture inside it be picked and dragged. Any other drag turns the model. */
export function Touchable(props: Props): ReactElement {
  const { snapshot, axis, project, editor, onPick, children } = props;
  const [hovered, setHovered] = useState<Point | null>(null);
  const [dragged, setDragged] = useState<Point | null>(null);
  const pressedAt = useRef<Point>({ x: 0, y: 0 });

  const locate = (point: Point): Point => project(point, heightAt(snapshot.field, point));
  const grips = editor ? listGrips(snapshot, snapshot.field.size <= MAX_DOTTED_SIDE) : [];

  function findUnder(event: MouseEvent, points: Point[], reach: number): Point | null {
    const { left, top } = event.currentTarget.getBoundingClientRect();
    return findNearest(points, locate, { x: event.clientX - left, y: event.clientY - top }, reach);
  }

  /** A mouse can drag any handle. A finger needs a grip, so that the page still scrolls. */
  function findDraggable(event: PointerEvent): Point | null {
    if ((event.target as Element).matches('.surface-grip')) {
      return findUnder(event, grips, Infinity);
    }
    if (!editor || event.pointerType !== 'mouse') return null;
    return findUnder(event, listHandles(snapshot, editor.moved), DRAG_REACH);
  }

  const onPointerDownCapture = (press: PointerEvent<HTMLElement>): void => {
    // The focus rests here, outside the picture, whose own arrow keys are for keyboard users.
    press.currentTarget.focus({ preventScroll: true });
    pressedAt.current = { x: press.clientX, y: press.clientY };
    const point = findDraggable(press);
    if (!editor || !point) return;
    const start = heightAt(snapshot.field, point);
    followDrag(press, {
      onMove(_, up) {
        const height = raiseByPixels(project, axis, point, start, up);
        editor.setHeight(point, snap(height, chooseUnit(axis)));
      },
      onDragging(isDragging) {
        setDragged(isDragging ? point : null);
        setHovered(null);
        editor.setDragging(isDragging);
      },
    });
  };

  function onClick(click: MouseEvent): void {
    const { x, y } = pressedAt.current;
    if (Math.hypot(click.clientX - x, click.clientY - y) >= SLACK) return;
    const point = findUnder(click, [...grips, ...listShown(snapshot, MAX_DOTTED_SIDE)], TAP_REACH);
    if (point) onPick?.(point);
  }

  const placeAt = (point: Point): { left: number; top: number } => {
    const { x, y } = locate(point);
    return { left: x, top: y };
  };
  // A step may have taken the point away from under a mouse that has not moved.
  const held = dragged ?? (hovered && isShown(snapshot, hovered) ? hovered : null);

  return (
    <div
      className="surface-touchable"
      // All that is written over the picture is letters and numbers.
      translate="no"
      data-holding={held ? true : undefined}
      tabIndex={-1}
      onPointerDownCapture={onPointerDownCapture}
      onMouseDown={(event) => event.preventDefault()}
      onPointerMove={(event) => event.buttons === 0 && setHovered(findDraggable(event))}
      onPointerLeave={() => setHovered(null)}
      onClick={onClick}
    >
      {children}
      {held && <i className="surface-halo" style={placeAt(held)} />}
      {grips.map((point, at) => (
        <i key={at} className="surface-grip" style={placeAt(point)} />
      ))}
      {dragged && (
        <output className="surface-readout" style={placeAt(dragged)}>
          {formatRough(heightAt(snapshot.field, dragged))}
        </output>
      )}
    </div>
  );
}
