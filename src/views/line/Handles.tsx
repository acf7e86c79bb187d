import type { ComponentProps, KeyboardEvent, ReactElement } from 'react';
import { chooseUnit, isMovable, type Editor } from '../../panels/editor.ts';
import { POINT_LETTER } from '../../panels/roles.ts';
import type { LineLayout } from '../../panels/stack/lineLayout.ts';
import { useFigure } from '../../stage/useFigure.ts';
import { clamp } from '../../terrain/clamp.ts';
import { isSamePoint, type Range } from '../../terrain/heightfield.ts';
import type { Parent, Step } from '../../terrain/step.ts';
import { formatRough } from '../../text/numbers.ts';
import { followDrag, snap } from '../../ui/drag.ts';
import { hasModifier, UNITS_BY_KEY } from '../../ui/keys.ts';

interface Props {
  layout: LineLayout;
  ends: Parent[];
  placed: Step[];
  step: Step;
  /** From 0 to 1, as the step's point appears. */
  appeared: number;
  axis: Range;
  editor: Editor;
}

type Held = Parent | Step;

/** Every point that can be moved has a ring to drag. The keyboard reaches the ends and the step's own. */
export function Handles({
  layout,
  ends,
  placed,
  step,
  appeared,
  axis,
  editor,
}: Props): ReactElement {
  const { pick } = useFigure();
  const size = ends[1].x + 1;
  const unit = chooseUnit(axis);
  const perPixel = (axis.high - axis.low) / (layout.y(axis.low) - layout.y(axis.high));

  function explain(point: Held): void {
    if ('index' in point && point !== step) pick(point);
  }

  function grip(point: Held): ComponentProps<'b'> {
    const style = { left: layout.x(point.x), top: layout.y(point.height) };
    if (!isMovable(size, point)) return { style };
    return {
      style,
      className: 'line-handle',
      onPointerDown(press) {
        // Crossing other marks would light up their twins, and restyle the page at each move.
        press.currentTarget.setPointerCapture(press.pointerId);
        followDrag(press, {
          onMove: (_, up) =>
            editor.setHeight(
              point,
              clamp(
                snap(point.height + up * perPixel, layout.rows.length > 0 ? unit / 10 : unit),
                axis.low,
                axis.high,
              ),
            ),
          onDragging(isDragging) {
            if (isDragging) explain(point);
            editor.setDragging(isDragging);
          },
          onTap: () => explain(point),
        });
      },
    };
  }

  function onKeyDown(event: KeyboardEvent, point: Held): void {
    if (hasModifier(event) || event.shiftKey) return;
    const units = UNITS_BY_KEY[event.key];
    const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (units) {
      if (isMovable(size, point)) editor.setHeight(point, snap(point.height + units * unit, unit));
    } else if (way && point === step) {
      const inOrder = placed.toSorted((one, other) => one.x - other.x);
      explain(inOrder[inOrder.indexOf(step) + way] ?? step);
    } else return;
    event.preventDefault();
  }

  const slider = (point: Held, label: string): ComponentProps<'b'> => ({
    ...grip(point),
    role: 'slider',
    tabIndex: 0,
    'aria-label': label,
    'aria-orientation': 'vertical',
    'aria-readonly': !isMovable(size, point),
    'aria-valuemin': axis.low,
    'aria-valuemax': axis.high,
    'aria-valuenow': point.height,
    'aria-valuetext': `${formatRough(point.height)}, at ${point.x} of ${size - 1} along`,
    onKeyDown: (event) => onKeyDown(event, point),
  });
  const isByHand = (point: Held): true | undefined =>
    editor.moved.some((moved) => isSamePoint(moved, point)) || undefined;

  return (
    <div className="line-handles" translate="no">
      {placed
        .filter((point) => isMovable(size, point))
        .map((point) => (
          <b
            key={point.x}
            {...grip(point)}
            data-by-hand={isByHand(point)}
            data-covered={point === step || undefined}
          />
        ))}
      <b {...slider(ends[0], 'Left end')} />
      {placed.length > 0 && (
        <b {...slider(step, 'Midpoint')} data-role="point" data-by-hand={isByHand(step)}>
          <span style={{ scale: appeared }}>{POINT_LETTER.square}</span>
        </b>
      )}
      <b {...slider(ends[1], 'Right end')} />
    </div>
  );
}
