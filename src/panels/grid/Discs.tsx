import type { ReactElement } from 'react';
import type { Point } from '../../terrain/heightfield.ts';
import type { HeightScale, Moment } from '../../terrain/moment.ts';
import { indexAt } from '../../terrain/schedule.ts';
import { decimalsFor, formatNumber } from '../../text/numbers.ts';
import { colourOf, inkOn } from '../palette.ts';
import { isOnMap, isSamePoint, pixelOf, type Frame } from './frame.ts';

interface Props {
  frame: Frame;
  moment: Moment;
  scale: HeightScale;
}

/** The width of a digit, in em. */
const DIGIT = 0.5;

/** The most decimals at which every height fits its disc, or null if none does. */
function fittingDecimals({ radius, em }: Frame, { low, high }: HeightScale): number | null {
  const wanted = Math.min(decimalsFor(high - low) + 1, decimalsFor((high - low) / 2));
  const whole = Math.max(...[low, high].map((height) => formatNumber(height, 0).length));
  const room = Math.floor((2 * radius - 1) / (DIGIT * em));
  const decimals = Math.max(0, Math.min(wanted, room - whole - 1));
  const tellsHeightsApart = 10 ** -decimals <= (high - low) / 8;
  return room >= whole && tellsHeightsApart ? decimals : null;
}

/** Every point of a frame: a coloured disc once placed, a faint dot until then. */
export function Discs({ frame, moment, scale }: Props): ReactElement {
  const { field, placed, step } = moment;
  const { origin, spacing, side, radius } = frame;
  // Small panels may shrink their numbers a little. A projector, with its larger em, may not.
  const em = frame.em < 18 && fittingDecimals(frame, scale) === null ? 0.8 * frame.em : frame.em;
  const decimals = fittingDecimals({ ...frame, em }, scale);
  const points = Array.from({ length: side * side }, (_, at): Point => ({
    x: origin.x + (at % side) * spacing,
    y: origin.y + Math.floor(at / side) * spacing,
  })).filter((point) => isOnMap(field.size, point));
  const [first, last] = [points[0], points[points.length - 1]].map((point) =>
    pixelOf(frame, point),
  );
  const lines = points.map((point) => {
    const { x, y } = pixelOf(frame, point);
    return (
      (y === first.y ? `M${x} ${y}V${last.y}` : '') + (x === first.x ? `M${x} ${y}H${last.x}` : '')
    );
  });

  return (
    <g fontSize={em}>
      <path className="grid-lines" d={lines.join('')} />
      {points.map((point, at) => {
        const { x, y } = pixelOf(frame, point);
        if (indexAt(field.size, point) >= placed) {
          return (
            <circle key={at} className="grid-unplaced" cx={x} cy={y} r={Math.min(3, radius / 3)} />
          );
        }
        const height = field.heights[point.y * field.size + point.x];
        const isNew = isSamePoint(point, step);
        return (
          <g
            key={at}
            className={isNew ? 'grid-new' : undefined}
            data-point={`${point.x},${point.y}`}
          >
            <circle className="grid-disc" cx={x} cy={y} r={radius} fill={colourOf(height, scale)} />
            {decimals !== null && (
              <text x={x} y={y} fill={inkOn(height, scale)}>
                {formatNumber(height, decimals)}
              </text>
            )}
          </g>
        );
      })}
    </g>
  );
}
