import type { Range } from '../terrain/heightfield.ts';
import type { HeightAxis } from '../terrain/snapshot.ts';

/** Rounded outwards, so that the legend does not give away the highest point still to come. */
export function fitHeightAxis(ranges: Range[], sea: number): HeightAxis {
  const low = Math.min(...ranges.map((range) => range.low));
  const high = Math.max(...ranges.map((range) => range.high));
  if (!(high > low)) return { low: low - 1, high: high + 1, sea };
  const unit = 10 ** Math.floor(Math.log10((high - low) / 2)) / 2;
  return { low: Math.floor(low / unit) * unit, high: Math.ceil(high / unit) * unit, sea };
}
