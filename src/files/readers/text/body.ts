import { formatCount } from '../../../text/numbers.ts';
import { MAX_SIDE } from '../../limits.ts';
import type { Rectangle } from '../rectangle.ts';
import { isValue, isWord, notAHeight, type Cell } from './cells.ts';
import type { Rows } from './rows.ts';

/** The rows and columns that hold heights. `bottom` and `right` lie just outside them. */
export interface Body {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

/** Leaves out titles, footers and labels in words, and checks that the rows are equally long. */
export function findBody(rows: Rows): Body {
  const right = findUsualWidth(rows);
  let [top, bottom, left] = [0, rows.count, 0];
  while (top < bottom && isCaption(rows.cells(bottom - 1), rows.cells(bottom - 2), right)) bottom--;
  for (; top < bottom; top++) {
    const [cells, next] = [rows.cells(top), rows.cells(top + 1)];
    const isHeading = isSizeLine(cells, right, bottom - top - 1) || isColumnScale(cells, next);
    if (!isHeading && !isCaption(cells, next, right)) break;
  }
  if (top === bottom) {
    const start = String(rows.cells(0)[0] ?? '').slice(0, 30);
    const seen = start && ` It starts, at ${rows.place(0)}, with “${start}”.`;
    throw new Error(`No rows of numbers were found here.${seen}`);
  }
  for (let row = top; row < bottom; row++) {
    if (rows.width(row) !== right) refuseRagged(rows, row, right);
  }

  const isLabels = (column: number): boolean => {
    for (let row = top; row < bottom; row++) if (isValue(rows.cell(row, column))) return false;
    // The column that a square lacks may have run into its labels, as in `top 1.5`. The
    // rows may be one more, if a title passed for one.
    const isShort = [0, 1].includes(bottom - top - (right - column));
    return !(isShort && /[\s:=]-?[\d.]+$/.test(String(rows.cell(top, column))));
  };
  while (left < right - 1 && isLabels(left)) left++;
  return { top, bottom, left, right };
}

/** A point that was never set gives NaN. Throws at the first cell of the body that is a word. */
export function takeHeights(rows: Rows, { top, bottom, left, right }: Body): Rectangle {
  const heights = new Float64Array((right - left) * (bottom - top));
  let unset: Error | undefined;
  for (let row = top, at = 0; row < bottom; row++) {
    const start = rows.start(row);
    for (let column = left; column < right; column++, at++) {
      heights[at] = rows.values[start + column];
      if (!Number.isNaN(heights[at])) continue;
      const cell = rows.cell(row, column);
      if (isWord(cell)) throw notAHeight(rows.place(row, column), String(cell));
      unset ??= notAHeight(rows.place(row, column), String(cell));
    }
  }
  return { columns: right - left, rows: bottom - top, heights, notices: [], unset };
}

/** The length of the rows that hold most of the heights. */
function findUsualWidth(rows: Rows): number {
  const heightsByWidth = new Map<number, number>();
  for (let row = 0, at = 0; row < rows.count; row++) {
    const width = rows.width(row);
    let count = heightsByWidth.get(width) ?? 0;
    for (const end = at + width; at < end; at++) if (!Number.isNaN(rows.values[at])) count++;
    heightsByWidth.set(width, count);
  }
  return [...heightsByWidth].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}

/** A line with words that could not be a damaged row. `inner` is its neighbour towards the body. */
function isCaption(cells: Cell[], inner: Cell[], width: number): boolean {
  const [values, words] = [cells.filter(isValue).length, cells.filter(isWord).length];
  if (values === 0 || words > values) return true;
  if (words === 0 || cells.length === width || values > MAX_SIDE) return false;
  const isLabelledAlike = inner.length === width && inner.filter(isWord).length === words;
  // A list of heights or of points is counted later, which shows up any line lost here.
  return !isLabelledAlike && (width <= 3 || values < width / 2 + 2);
}

function isSizeLine(cells: Cell[], width: number, rowsBelow: number): boolean {
  const sides = [width, Math.sqrt(width), Math.sqrt(rowsBelow)].filter((side) => side > 2);
  const isShort = cells.length <= 2 && cells.length !== width;
  return isShort && cells.some((cell) => sides.includes(Number(cell)));
}

/** Evenly spaced column labels, after a corner above the row labels that is absent, empty or named. */
function isColumnScale(cells: Cell[], next: Cell[]): boolean {
  if (cells.length === next.length - 1) return isNumbering(cells);
  const first = cells.findIndex(isValue);
  if (first < 1 || cells.length !== next.length) return false;
  const hasCorner = isValue(next[first - 1]) || (cells[first - 1] === '' && next[first - 1] !== '');
  const scale = cells.slice(first);
  // pandas calls a lone column 0.
  return hasCorner && (scale.join() === '0' || Math.abs(findStep(scale)) > 0);
}

/** Whether cells go 0, 1, 2, … or 1, 2, 3, … */
export function isNumbering(cells: Cell[]): boolean {
  return (cells[0] === 0 || cells[0] === 1) && findStep(cells) === 1;
}

/** The constant difference between three or more cells, or NaN if there is none. */
export function findStep(cells: Cell[]): number {
  const rise = (at: number): number => Number(cells[at]) - Number(cells[at - 1]);
  const step = rise(2);
  const isEven = cells.every((_, at) => !at || Math.abs(rise(at) - step) <= 1e-6 * Math.abs(step));
  return isEven ? step : NaN;
}

/** A word in the row is likelier to be the cause than its length, so that is named first. */
function refuseRagged(rows: Rows, row: number, usual: number): never {
  const [cells, width] = [rows.cells(row), rows.width(row)];
  const word = cells.findIndex((cell, at) => isWord(cell) && (at > 0 || !cells.some(isValue)));
  if (word >= 0) throw notAHeight(rows.place(row, word), String(cells[word]));
  throw new Error(
    `The rows are not all the same length: ${rows.place(row)} has ${formatCount(width)} ${width === 1 ? 'value' : 'values'}, where others have ${formatCount(usual)}.`,
  );
}
