import { extent, range } from 'd3-array';
import { scaleLinear, scaleLog } from 'd3-scale';
import { line } from 'd3-shape';
import type { ReactElement } from 'react';
import type { Point, Range } from '../../terrain/heightfield.ts';
import { formatRough } from '../../text/numbers.ts';
import { useBox } from '../../ui/useBox.ts';
import './charts.css';

/** A line to compare the data with. Its label stands at its last point. */
export interface Guide {
  label?: string;
  points: Point[];
  /** Dashed, like a second series. Otherwise it is faint. */
  isTheory?: boolean;
  isLabelBelow?: boolean;
}

interface Props {
  /** What the chart shows, for those who cannot see it. */
  description: string;
  /** The first is drawn solid with discs and the second dashed with squares, as `SeriesKey` shows. */
  series: Point[][];
  /** Each is taken from the data if absent. */
  xRange?: Range;
  yRange?: Range;
  log?: boolean;
  /** Draws each point, and ticks at whole numbers only. */
  discrete?: boolean;
  /** An x to single out. */
  current?: number;
  /** Makes the x axis logarithmic, with a tick at each point of the first series. */
  logX?: boolean;
  logYTicks?: number[];
  /** Stands before each y tick. */
  yPrefix?: string;
  xLabel?: string;
  guides?: Guide[];
  /** A point to ring. */
  ringed?: Point;
}

export function byIteration(values: number[]): Point[] {
  return values.map((y, at) => ({ x: at + 1, y }));
}

export function SeriesKey({ index }: { index: number }): ReactElement {
  return (
    <svg className="series-key" viewBox="0 0 24 10" data-series={index} aria-hidden>
      <path d="M0 5h24" />
      <rect x={8.5} y={1.5} width={7} height={7} />
    </svg>
  );
}

function formatTick(value: number): string {
  const size = Math.abs(value);
  return size !== 0 && (size < 1e-3 || size >= 1e6)
    ? value.toExponential(0).replaceAll('-', '−')
    : formatRough(value);
}

const LOG_MARGIN = 1.5;

/** Powers of ten, thinned out if they are too many, and joined by 2s and 5s if they are too few. */
function logTicks([low, high]: number[], most: number): number[] {
  const exponents = range(Math.floor(Math.log10(low)), Math.ceil(Math.log10(high)));
  const within = (digits: number[]): number[] =>
    exponents
      .flatMap((exponent) => digits.map((digit) => Number(`${digit}e${exponent}`)))
      .filter((tick) => tick >= low && tick <= high);
  const ticks = within([1]).length >= 2 ? within([1]) : within([1, 2, 5]);
  return ticks.filter((_, at) => at % Math.ceil(ticks.length / most) === 0);
}

/** Fills its positioned parent. */
export function LineChart({
  description,
  series,
  xRange,
  yRange,
  log,
  discrete,
  current,
  logX,
  logYTicks,
  yPrefix = '',
  xLabel,
  guides = [],
  ringed,
}: Props): ReactElement {
  const [ref, { width, height, em }] = useBox<HTMLDivElement>();
  // Zero has no place on a log axis.
  const drawn = series.map((points) => points.filter(({ y }) => !log || y > 0));
  const [least = 1, most = 1] = extent(drawn.flat(), ({ y }) => y);
  const { low, high } = yRange ?? { low: log ? least : Math.min(0, least), high: most };
  const domain = log ? [low / LOG_MARGIN, high * LOG_MARGIN] : [low, high > low ? high : low + 1];
  const tickCount = Math.max(2, Math.floor(height / (2.6 * em)));
  const foot = height - (xLabel ? 1.1 * em : 0);
  const y = (log ? scaleLog() : scaleLinear()).domain(domain).range([foot - 1.7 * em, 0.7 * em]);
  if (!yRange && !log) y.nice(tickCount);
  const yTicks = log ? (logYTicks ?? logTicks(domain, tickCount + 1)) : y.ticks(tickCount);
  const left =
    (0.5 * Math.max(...yTicks.map((tick) => (yPrefix + formatTick(tick)).length), 1) + 1.2) * em;
  const xs = series[0].map((point) => point.x);
  const x = (logX ? scaleLog<number> : scaleLinear<number>)(
    xRange ? [xRange.low, xRange.high] : [xs[0], xs[xs.length - 1]],
    [left + (discrete ? em / 2 : 0), width - 1.1 * em],
  );
  const xTicks = logX
    ? xs
    : x.ticks(Math.max(3, width / ((discrete ? 2 : 5) * em))).filter(Number.isInteger);
  const path = line<Point>(
    (point) => x(point.x),
    (point) => y(point.y),
  ).digits(1);
  const dot = 0.25 * em;

  function placeLabel({ points, isLabelBelow }: Guide): Point {
    const [from, to] = points.slice(-2).map((point) => ({ x: x(point.x), y: y(point.y) }));
    if (!isLabelBelow) return { x: to.x - 0.4 * em, y: to.y - 0.7 * em };
    // Under a rising line, the label's left end is the one that could touch it.
    const rise = (from.y - to.y) / (to.x - from.x);
    return { x: to.x, y: to.y + (0.8 + 3.3 * rise) * em };
  }

  return (
    <div ref={ref} className="chart">
      <svg viewBox={`0 0 ${width} ${height}`} role="img" aria-label={description}>
        {current !== undefined && (
          <rect
            className="chart-current"
            x={x(current) - 0.6 * em}
            width={1.2 * em}
            y={0}
            height={height}
            rx={4}
          />
        )}
        {yTicks.map((tick, at) => (
          <g key={at} transform={`translate(0 ${y(tick)})`}>
            <line x1={left} x2={width - 0.6 * em} />
            <text x={left - 0.4 * em} textAnchor="end">
              {yPrefix + formatTick(tick)}
            </text>
          </g>
        ))}
        {xTicks.map((tick) => (
          <text key={tick} x={x(tick)} y={foot - 0.75 * em} textAnchor="middle">
            {tick}
          </text>
        ))}
        {xLabel && (
          <text x={(left + width - em) / 2} y={height - 0.8 * em} textAnchor="middle">
            {xLabel}
          </text>
        )}
        {guides.map((guide, index) => (
          <g key={index} className="chart-guide" data-series={guide.isTheory ? 1 : 'faint'}>
            <path d={path(guide.points) ?? ''} />
            <text {...placeLabel(guide)} textAnchor="end">
              {guide.label}
            </text>
          </g>
        ))}
        {drawn.map((points, index) => (
          <g key={index} data-series={index}>
            <path d={path(points) ?? ''} />
            {discrete &&
              points.map((point) => (
                <rect
                  key={point.x}
                  x={x(point.x) - dot}
                  y={y(point.y) - dot}
                  width={2 * dot}
                  height={2 * dot}
                />
              ))}
          </g>
        ))}
        {ringed && <circle data-series={0} cx={x(ringed.x)} cy={y(ringed.y)} r={2 * dot} />}
      </svg>
    </div>
  );
}
