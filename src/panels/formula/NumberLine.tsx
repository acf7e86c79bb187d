import {
  useState,
  type ComponentProps,
  type CSSProperties,
  type PointerEvent,
  type ReactElement,
} from 'react';
import { clamp } from '../../terrain/clamp.ts';
import { measureRange, type Range } from '../../terrain/heightfield.ts';
import { shows, type Reveal } from '../../terrain/snapshot.ts';
import { followDrag, snap } from '../../ui/drag.ts';
import { useBox } from '../../ui/useBox.ts';
import { chooseUnit } from '../editor.ts';
import type { Role } from '../roles.ts';
import { useStepAnimation, type StepProgress } from '../stepAnimation.ts';
import { spread } from './spread.ts';

interface Quantity {
  label: string;
  value: number;
  text: string;
}

/** start + move, where the move is at most `band` either way. */
export interface PicturedSum {
  /** What the start is the average of. */
  points: { name: string; role: Role; height: number }[];
  start: Quantity;
  band: Omit<Quantity, 'text'>;
  move: Quantity;
  /** Of the result. */
  letter: string;
}

interface Props {
  sum: PicturedSum;
  reveal?: Reveal;
  /** For a reader who has not met the scale. It still spans the line, which then holds still. */
  hidesBand?: boolean;
  stepProgress?: StepProgress;
  /** How to move one of `points`, or with no index the result. Undefined if it cannot be moved. */
  grip?: (point?: number) => ((height: number) => void) | undefined;
  onDragging?: (isDragging: boolean) => void;
}

const USUAL_BOX = { width: 650, height: 60, em: 14 };

/** In em. */
export const NUMBER_LINE_HEIGHT = 4.3;
const MARGIN = 1.2;
const BADGE = 1.45;
const CHARACTER = 0.47;

const MOVERS = {
  parents: '[data-mark=parent]',
  average: '[data-mark=result]',
  offset: '.line-move > *',
};

/** A transform, so that a step moves things without laying them out again. */
function place(x: number): CSSProperties {
  return { transform: `translateX(${x}px)` };
}

/** The sum as a picture. Its numbers are all in the equation too, which serves keys and screen readers. */
export function NumberLine({
  sum,
  reveal = 'height',
  hidesBand,
  stepProgress,
  grip,
  onDragging,
}: Props): ReactElement {
  const { start, band, move, letter } = sum;
  const [ref, { width, em }] = useBox<HTMLDivElement>(USUAL_BOX);
  useStepAnimation(ref, stepProgress, MOVERS);
  const [held, hold] = useState<Range | null>(null);

  // Until a prediction has uncovered a part, it must not even shape the line.
  const points = shows(reveal, 'parents') ? sum.points : [];
  const result = start.value + move.value;
  const span =
    held ??
    measureRange([
      ...points.map(({ height }) => height),
      ...(shows(reveal, 'range') ? [start.value - band.value, start.value + band.value] : []),
      ...(shows(reveal, 'height') ? [result] : []),
    ]);
  const length = width - 2 * MARGIN * em;
  const perPixel = (span.high - span.low) / length;
  const x = (value: number): number =>
    perPixel > 0
      ? clamp(MARGIN * em + (value - span.low) / perPixel, 0.7 * em, width - 0.7 * em)
      : width / 2;

  function handle(value: number, point?: number): ComponentProps<'b'> | undefined {
    const setHeight = grip?.(point);
    const onPointerDown = (press: PointerEvent): void =>
      followDrag(press, {
        onMove: (right) => setHeight?.(snap(value + right * (perPixel || 0.25), chooseUnit(span))),
        onDragging(isDragging) {
          hold(isDragging && perPixel > 0 ? span : null);
          onDragging?.(isDragging);
        },
      });
    return setHeight && { className: 'line-grip', onPointerDown };
  }

  const badges = spread(
    points.map(({ height }) => x(height)),
    points.map(() => BADGE * em),
    width,
  );
  const [from, to] = [x(start.value), x(result)];
  const [bandLeft, bandRight] = [x(start.value - band.value), x(start.value + band.value)];
  const way = move.value < 0 ? -1 : 1;
  const wanted = [
    { part: 'average', role: 'average', at: from, text: `${start.label} ${start.text}` },
    {
      part: 'height',
      role: 'offset',
      at: (from + to) / 2 + way / 2,
      text: `${move.label} ${move.text.replace(/^\d/, '+$&')}`,
    },
    // A narrow band has room for one label only, on the side that the arrow leaves free.
    ...(band.value === 0 || hidesBand ? [] : bandRight - bandLeft > 21 * em ? [-1, 1] : [-way]).map(
      (side, _, sides) => ({
        part: 'range',
        role: 'scale',
        at: (side < 0 ? bandLeft : bandRight) + side * (sides.length > 1 ? -2 * em : 1),
        text: `${sides.length === 1 ? '±' : side < 0 ? '−' : '+'} ${band.label}`,
      }),
    ),
  ].filter(({ part }) => shows(reveal, part as Reveal));
  const measure = ({ text }: { text: string }): number => (CHARACTER * text.length + 0.8) * em;
  // The band is labelled in the equation too, so its label is the one to go.
  const labels =
    wanted.reduce((all, label) => all + measure(label), 0) > width
      ? wanted.filter(({ part }) => part !== 'range')
      : wanted;
  const places = spread(
    labels.map(({ at }) => at),
    labels.map(measure),
    width,
  );

  return (
    <div ref={ref} className="number-line" aria-hidden>
      <svg>
        {points.map(({ role, height }, at) => (
          <line key={at} data-role={role} x1={badges[at]} y1="1.2em" x2={x(height)} y2="2.3em" />
        ))}
      </svg>
      {shows(reveal, 'range') && !hidesBand && (
        <i
          className="line-band"
          data-role="scale"
          style={{ left: bandLeft, width: bandRight - bandLeft }}
        />
      )}
      {shows(reveal, 'average') && (
        <i className="line-average" data-role="average" style={place(from)} />
      )}
      {points.map(({ name, role, height }, at) => (
        <b
          key={at}
          data-role={role}
          data-mark="parent"
          style={place(badges[at])}
          translate="no"
          {...handle(height, at)}
        >
          {name}
        </b>
      ))}
      {shows(reveal, 'height') && (
        <div
          className="line-move"
          style={
            { ...place(from), '--move': `${Math.abs(to - from)}px`, '--way': way } as CSSProperties
          }
        >
          {Math.abs(to - from) > 1.3 * em && <i data-role="offset" />}
          <b data-role="point" data-mark="result" translate="no" {...handle(result)}>
            {letter}
          </b>
        </div>
      )}
      {labels.map(({ role, text }, at) => (
        <span key={at} data-role={role} style={place(places[at])}>
          {text}
        </span>
      ))}
    </div>
  );
}
