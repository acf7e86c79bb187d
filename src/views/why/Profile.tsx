import type { ReactElement } from 'react';
import { measureRange, type Heightfield } from '../../terrain/heightfield.ts';
import { isLevel } from '../../terrain/measure/level.ts';

/** Clear of the rows that hold the early points, and their spikes. */
const DOWN_THE_MAP = 0.3;

/** One row of the map, stretched to fill its panel. */
export function Profile({ field: { size, heights } }: { field: Heightfield }): ReactElement {
  const start = Math.round(DOWN_THE_MAP * size) * size;
  const row = heights.subarray(start, start + size);
  const range = measureRange(row);
  const depth = (height: number): number =>
    isLevel(range) ? 0.5 : (range.high - height) / (range.high - range.low);
  const skyline = Array.from(row, (height, x) => `${x} ${depth(height).toFixed(3)}`).join(' ');
  return (
    <svg
      className="why-profile"
      data-series={0}
      viewBox={`0 -0.05 ${size - 1} 1.2`}
      preserveAspectRatio="none"
      aria-hidden
    >
      <path d={`M-9 2 ${skyline} ${size + 9} 2`} />
    </svg>
  );
}
