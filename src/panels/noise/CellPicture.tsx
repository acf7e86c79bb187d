import { useMemo, type ReactElement } from 'react';
import { clamp } from '../../terrain/clamp.ts';
import type { Noise } from '../../terrain/methods.ts';
import type { Point } from '../../terrain/heightfield.ts';
import type { CellCorner, PerlinCell } from '../../terrain/noises/perlinCell.ts';
import { CELL_DECIMALS, workRamp } from '../../text/cellNumbers.ts';
import { formatFixed } from '../../text/numbers.ts';
import { Raster, type PaintPixels } from '../Raster.tsx';
import { roleOfParent } from '../roles.ts';
import { PointPicker } from './PointPicker.tsx';

/** In cells: the room around the cell, and the length of a gradient of 1. */
const MARGIN = 0.3;
const ARROW = 0.24;
const SPAN = 1 + 2 * MARGIN;
const PIXELS = 64;

/** Dark for −1 and light for 1, over a square of the grid. */
function paintNoise(noise: Noise, origin: Point, width: number, side: number): PaintPixels {
  return (pixels) => {
    for (let at = 0; at < side * side; at++) {
      const x = origin.x + (((at % side) + 0.5) * width) / side;
      const y = origin.y + ((Math.floor(at / side) + 0.5) * width) / side;
      pixels.fill(128 + 150 * noise(x, y), 4 * at, 4 * at + 3);
      pixels[4 * at + 3] = 255;
    }
  };
}

function CornerMarks({ corner, text }: { corner: CellCorner; text: string }): ReactElement {
  const { name, position, gradient, way } = corner;
  const length = 100 * ARROW * Math.hypot(gradient.x, gradient.y);
  const degrees = (Math.atan2(gradient.y, gradient.x) * 180) / Math.PI;
  // The label stands outside the cell, on a side that the arrow leaves free.
  const outwards = position.y ? 1 : -1;
  const inwards = position.x ? -1 : 1;
  const isInTheWay = gradient.y === outwards && gradient.x === inwards;
  return (
    <g
      data-role={roleOfParent(name)}
      transform={`translate(${100 * position.x} ${100 * position.y})`}
    >
      <line x2={100 * way.x} y2={100 * way.y} />
      <path
        d={`M0 -1.3H${length - 8}V-4.5L${length} 0L${length - 8} 4.5V1.3H0Z`}
        transform={`rotate(${degrees})`}
      />
      <circle r={7} />
      <text className="cell-letter">{name}</text>
      <text x={inwards * (isInTheWay ? -12 : 22)} y={outwards * 17}>
        {text}
      </text>
    </g>
  );
}

interface Props {
  cell: PerlinCell;
  noise: Noise;
  point: Point;
  /** What to write at each corner. */
  working: 'ramps' | 'blend';
  onPick?: (point: Point) => void;
}

/** One cell of Perlin noise, close up: its gradients, and the way from each corner to the point. */
export function CellPicture({ cell, noise, point, working, onPick }: Props): ReactElement {
  const {
    width,
    origin: { x, y },
  } = cell;
  const paint = useMemo(() => paintNoise(noise, { x, y }, width, PIXELS), [noise, x, y, width]);
  // Leaving the cell would swap the picture under the pointer.
  const keepInside = (value: number, from: number): number =>
    clamp(value, Math.ceil(from), Math.ceil(from + width) - 1);
  return (
    <PointPicker
      label="in its cell"
      origin={{ x: x - MARGIN * width, y: y - MARGIN * width }}
      width={SPAN * width}
      point={point}
      onPick={(to) => onPick?.({ x: keepInside(to.x, x), y: keepInside(to.y, y) })}
    >
      <Raster
        side={PIXELS}
        paint={paint}
        style={{ inset: `${(100 * MARGIN) / SPAN}%`, width: `${100 / SPAN}%` }}
      />
      <svg
        className="cell-marks"
        viewBox={[-MARGIN, -MARGIN, SPAN, SPAN].map((cells) => 100 * cells).join(' ')}
        aria-hidden
      >
        {cell.corners.map((corner) => (
          <CornerMarks
            key={corner.name}
            corner={corner}
            text={
              working === 'ramps'
                ? formatFixed(workRamp(corner), CELL_DECIMALS)
                : `${Math.round(100 * corner.nearness.x * corner.nearness.y)}%`
            }
          />
        ))}
      </svg>
    </PointPicker>
  );
}
