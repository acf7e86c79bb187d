import type { MouseEventHandler, ReactElement, ReactNode } from 'react';
import type { Step } from '../../terrain/step.ts';
import { formatScale } from '../../text/numbers.ts';
import type { LineLayout } from './lineLayout.ts';
import './stack.css';

interface Props {
  layout: LineLayout;
  /** All of the line's. Only the first `count` may show. */
  steps: Step[];
  count: number;
  /** The step whose bar and row stand out. */
  current?: Step;
  onClick?: MouseEventHandler;
  /** More marks, in the layout's pixels. */
  children?: ReactNode;
}

/** In pixels. Bars that stand closer than this would hide the line. The current iteration's may crowd more. */
const CLOSEST_BARS = { current: 4, other: 24 };

function trace(points: number[][]): string {
  return `M${points.map((point) => point.map((pixels) => pixels.toFixed(1)).join()).join('L')}`;
}

/** The line so far, with each point's ± bar, over a row for what each iteration has added to it. */
export function LineStack({
  layout,
  steps,
  count,
  current,
  onClick,
  children,
}: Props): ReactElement {
  const { x, y, width, height, em, ground, rows, halfRow } = layout;
  const [first] = steps;
  const ends = first.parents;
  const [left, right] = ends.map((end) => x(end.x));
  const placed = steps.slice(0, count);
  const through = (points: Step[]): string =>
    trace(
      [...ends, ...points]
        .toSorted((one, other) => one.x - other.x)
        .map((point) => [x(point.x), y(point.height)]),
    );
  const line = through(placed);
  const perUnit =
    halfRow /
    (Math.max(...steps.map(({ scale, offset }) => Math.max(scale, Math.abs(offset)))) || 1);

  function drawBars(iteration: number): string {
    const closest = CLOSEST_BARS[iteration === current?.iteration ? 'current' : 'other'];
    return placed
      .filter((step) => step.iteration === iteration && x(step.half) - left >= closest)
      .map((step) => {
        const cap = Math.min(4, (x(step.half) - left) / 5);
        const [top, bottom] = [y(step.average + step.scale), y(step.average - step.scale)];
        const at = x(step.x);
        return `M${at},${top}V${bottom}M${at - cap},${top}h${2 * cap}M${at - cap},${bottom}h${2 * cap}`;
      })
      .join('');
  }

  function drawRow(middle: number, row: number): ReactElement {
    const iteration = row + 1;
    const { scale } = steps[2 ** row - 1];
    const own = placed.filter((step) => step.iteration === iteration);
    // In a low panel, only every second row has room for its numbers.
    const isLabelled = row % 2 === 0 || middle - rows[row - 1] > 0.75 * em;
    // An offset lifts its own point, and fades to nothing at that point's parents.
    const tents = own.flatMap((step) => [
      [x(step.x), middle - perUnit * step.offset],
      [x(step.x + step.half), middle],
    ]);
    return (
      <g
        key={row}
        className="line-row"
        data-current={iteration === current?.iteration || undefined}
      >
        <rect
          data-role="scale"
          x={left}
          y={middle - perUnit * scale}
          width={right - left}
          height={2 * perUnit * scale}
        />
        <line x1={left} x2={right} y1={middle} y2={middle} />
        {own.length > 0 && <path data-role="offset" d={trace([[left, middle], ...tents])} />}
        {isLabelled && (
          <>
            <text x={left - 0.6 * em} y={middle} textAnchor="end">
              {iteration}
            </text>
            <text data-role="scale" x={right + 0.5 * em} y={middle}>
              {`±${formatScale(scale)}`}
            </text>
          </>
        )}
      </g>
    );
  }

  return (
    <svg
      className="line-drawing"
      viewBox={`0 0 ${width} ${height}`}
      fontSize={0.93 * em}
      onClick={onClick}
      role="img"
      aria-label={`A line of ${count + 2} points${rows.length > 0 ? `, over what each iteration adds to it. The scales are ${rows.map((_, row) => formatScale(steps[2 ** row - 1].scale)).join(', ')}` : ''}.`}
    >
      <path className="line-land" d={`${line}V${ground}H${left}Z`} />
      {rows.map((_, row) => (
        <path key={row} className="line-bars" data-role="scale" d={drawBars(row + 1)} />
      ))}
      <path className="line-ridge" d={line} />
      {rows.length > 0 && (
        <>
          <text x={left} y={ground + 0.9 * em}>
            What each iteration adds
          </text>
          <text data-role="scale" x={right + 0.5 * em} y={ground + 0.9 * em}>
            scale
          </text>
        </>
      )}
      {rows.map(drawRow)}
      {children}
    </svg>
  );
}
