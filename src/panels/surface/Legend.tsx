import { memo, useId, type ReactElement } from 'react';
import type { HeightAxis } from '../../terrain/snapshot.ts';
import { decimalsFor, formatNumber, formatCompact } from '../../text/numbers.ts';
import { colourAt, ROCK } from '../palette.ts';

const BANDS = 16;
/** In em. */
const WIDTH = 7.5;
/** How many digits fit along the bar. */
const DIGITS = 13;

export const Legend = memo(function Legend({
  unit,
  water,
  hasRock,
  ...axis
}: HeightAxis & { unit?: string; water: boolean; hasRock: boolean }): ReactElement {
  const gradient = useId();
  const { low, high, sea } = axis;
  const label = (height: number): string =>
    formatNumber(height, Math.max(0, decimalsFor(high - low) - 1));
  const shorten = (height: number): string =>
    high - low < 1e5 ? label(height) : formatCompact(height);
  const withUnit = (number: string): string => (unit ? `${number} ${unit}` : number);
  const ends = [shorten(low), withUnit(shorten(high))];
  const along = (height: number): number => (high > low ? (height - low) / (high - low) : 0);
  const hasShore = water && sea >= low && sea <= high;
  const heights = Array.from(
    { length: BANDS + 1 },
    (_, band) => low + ((high - low) * band) / BANDS,
  );
  if (hasShore && sea > low) heights.push(sea - (sea - low) * 1e-6, sea);
  const shore = WIDTH * along(sea);

  return (
    <svg
      className="surface-legend"
      width={`${WIDTH + (hasRock ? 4 : 1)}em`}
      role="img"
      aria-label={`Colours show heights from ${label(low)} to ${withUnit(label(high))}.${water ? ` Sea level is ${withUnit(label(sea))}.` : ''}${hasRock ? ' Steep ground is bare rock.' : ''}`}
    >
      <linearGradient id={gradient}>
        {heights
          .toSorted((a, b) => a - b)
          .map((height, order) => (
            <stop key={order} offset={along(height)} stopColor={colourAt(height, axis)} />
          ))}
      </linearGradient>
      <rect width="100%" height="100%" rx="0.5em" />
      <svg x="0.5em" y="0.3em">
        <rect
          y="1.35em"
          width={`${WIDTH}em`}
          height="0.5em"
          rx="0.25em"
          fill={`url(#${gradient})`}
        />
        {hasShore && (
          <>
            <line x1={`${shore}em`} x2={`${shore}em`} y1="1.1em" y2="1.85em" />
            <text
              x={`${shore}em`}
              y="0.85em"
              textAnchor={shore < 2 ? 'start' : shore > WIDTH - 2 ? 'end' : 'middle'}
            >
              {`sea ${shorten(sea)}`}
            </text>
          </>
        )}
        {hasRock && (
          <>
            <rect
              x={`${WIDTH + 0.7}em`}
              y="1.35em"
              width="2.2em"
              height="0.5em"
              rx="0.25em"
              fill={`rgb(${ROCK.low.map((low, at) => (low + ROCK.high[at]) / 2).join()})`}
            />
            <text x={`${WIDTH + 1.8}em`} y="0.85em" textAnchor="middle">
              steep
            </text>
          </>
        )}
        <svg y="2.9em" width={`${WIDTH}em`}>
          <g fontSize={`${Math.min(1, DIGITS / ends.join('').length)}em`}>
            <text>{ends[0]}</text>
            <text x="100%" textAnchor="end">
              {ends[1]}
            </text>
          </g>
        </svg>
      </svg>
    </svg>
  );
});
