import { measureRange, pointAt, type Heightfield } from '../../terrain/heightfield.ts';
import { formatCount } from '../../text/numbers.ts';
import { checkSides } from '../limits.ts';

/** Heights as a file holds them, row by row, before any cropping. */
export interface Rectangle {
  columns: number;
  rows: number;
  heights: Float64Array;
  notices: string[];
  /** If some heights are NaN, as points never set: the error that names the first. */
  unset?: Error;
  /** Of a list of points: whether its third column held the heights. */
  endsInHeight?: boolean;
  /** Of text: how many decimals are printed. */
  decimals?: number;
  /** What it holds in place of the heights themselves, if it loses their values or their digits. */
  lossy?: string;
  /** The value that the file's header reserves for “no data”. */
  noData?: number;
}

export const MIN_SIDE = 3;

/** The largest 2ⁿ + 1 that fits in `side`. */
function sizeWithin(side: number): number {
  return 2 ** (31 - Math.clz32(side - 1)) + 1;
}

export function isGridSize(side: number): boolean {
  return side >= MIN_SIDE && sizeWithin(side) === side;
}

export function namePlace(columns: number, at: number): string {
  const { x, y } = pointAt(columns, at);
  return `x = ${x}, y = ${y}`;
}

/** Elevation files mark holes with these, whether or not a header says so. */
const HOLE_MARKS = [-9999, -32767, -32768, -99999];

export function refuseHoles({ columns, heights, noData }: Rectangle): void {
  const { low } = measureRange(heights);
  const isMark =
    HOLE_MARKS.includes(low) && !heights.some((height) => height > low && height < low / 2);
  const mark = noData !== undefined && heights.includes(noData) ? noData : isMark ? low : null;
  if (mark === null) return;
  const count = heights.reduce((sum, height) => sum + Number(height === mark), 0);
  throw new Error(
    `This map has ${count === 1 ? 'a hole' : `${formatCount(count)} holes`}, marked ${mark} for “no data”, starting at ${namePlace(columns, heights.indexOf(mark))}. Every point needs a height: fill the holes, or cut out a part without any.`,
  );
}

export function cropToField({ columns, rows, heights }: Rectangle): Heightfield {
  checkSides(columns, rows);
  if (columns < MIN_SIDE || rows < MIN_SIDE) {
    throw new Error(
      `This map is only ${columns} × ${rows} points. The smallest grid is ${MIN_SIDE} × ${MIN_SIDE}.`,
    );
  }
  const size = sizeWithin(Math.min(columns, rows));
  if (size === columns && size === rows) return { size, heights };
  const kept = new Float64Array(size * size);
  for (let y = 0; y < size; y++) {
    kept.set(heights.subarray(y * columns, y * columns + size), y * size);
  }
  return { size, heights: kept };
}
