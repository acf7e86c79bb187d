import { range } from 'd3-array';
import { useMemo, type ReactElement } from 'react';
import { MAX_FLIPS, WALK_COUNT, type Walks } from '../../terrain/measure/walks.ts';
import { formatCount, formatFixed } from '../../text/numbers.ts';
import { useBox } from '../../ui/useBox.ts';
import './charts.css';

const DRAWN = 40;
/** The height at the top of the chart. Few walks stray further. */
const REACH = 2.1 * Math.sqrt(MAX_FLIPS);
/** In em: the room that a bar's label needs. */
const LABEL_WIDTH = 4.2;

/** In the walks' own units: flips across, and height up. */
function trace(heights: ArrayLike<number>): string {
  return `M${Array.from(heights, (height, flip) => `${flip} ${-height}`).join(' ')}`;
}

const ROOT_CURVES = [1, -1]
  .map((sign) => trace(range(MAX_FLIPS + 1).map((flip) => sign * Math.sqrt(flip))))
  .join('');

/** Some of the walks, with the spread of them all after `flips`, and half-way there. Fills its positioned parent. */
export function WalkChart({ walks, flips }: { walks: Walks; flips: number }): ReactElement {
  const [ref, { width, height, em }] = useBox<HTMLDivElement>({ width: 560, height: 224, em: 14 });
  const [first, ...others] = useMemo(() => walks.paths.slice(0, DRAWN).map(trace), [walks]);
  const [left, right, foot] = [0.9 * em, width - 3 * em, height - 1.6 * em];
  const x = (flip: number): number => left + ((right - left) * flip) / MAX_FLIPS;
  const y = (level: number): number => (foot / 2) * (1 - level / REACH);
  const stretch = `translate(${left} ${y(0)}) scale(${x(1) - left} ${y(0) - y(1)})`;
  const half = flips / 2;
  // Close to the start, the two labels would collide.
  const labelled = x(flips) - x(half) > LABEL_WIDTH * em ? [half, flips] : [flips];
  const spread = (flip: number): string => formatFixed(walks.spreads[flip], 1);

  return (
    <div ref={ref} className="walks">
      <svg
        viewBox={`0 0 ${width} ${height}`}
        role="img"
        aria-label={`${formatCount(WALK_COUNT)} walks fan out from one point. They spread ${spread(half)} after ${half} flips, and ${spread(flips)} after ${flips}.`}
      >
        <svg width={x(flips)} height={foot}>
          <g data-series={0} transform={stretch}>
            {others.map((path, at) => (
              <path key={at} className="walks-other" d={path} />
            ))}
            <path className="walks-first" d={first} />
          </g>
        </svg>
        <g className="walks-theory" data-series={1} data-answer>
          <path d={ROOT_CURVES} transform={stretch} />
          {['√n', '−√n'].map((label, at) => (
            <text key={label} x={right + 0.7 * em} y={y((-1) ** at * Math.sqrt(MAX_FLIPS))}>
              {label}
            </text>
          ))}
        </g>
        {[half, flips].map((flip, at) => (
          <g key={at} className="walks-spread" transform={`translate(${x(flip)} 0)`}>
            <line y1={y(0)} y2={foot} />
            <path d={`M-4 ${y(walks.spreads[flip])}h8m-4 0V${y(-walks.spreads[flip])}m-4 0h8`} />
          </g>
        ))}
        {labelled.map((flip, at) => (
          <g key={at} transform={`translate(${Math.max(x(flip), 2 * em)} 0)`} textAnchor="middle">
            <text className="walks-value" y={y(walks.spreads[flip]) - 0.9 * em}>
              ±{spread(flip)}
            </text>
            <text y={foot + 0.7 * em}>{flip} flips</text>
          </g>
        ))}
      </svg>
    </div>
  );
}
