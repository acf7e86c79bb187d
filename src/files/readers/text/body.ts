import type { Sheet } from './sheet.ts';

/** The part of a sheet that holds heights. `bottom` and `right` lie just outside it. */
export interface Body {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

/** Leaves out titles, footers and labels in words, and checks that the rows are equally long. */
export function bodyOf(sheet: Sheet, notices: string[]): Body {
  let [top, bottom, left, right] = [0, sheet.rows, 0, usualWidth(sheet)];
  while (top < bottom && isCaption(sheet, top, right, true)) top++;
  while (top < bottom && isCaption(sheet, bottom - 1, right, false)) bottom--;
  if (top === bottom) throw noHeights(sheet);

  for (let row = top; row < bottom; row++) {
    if (sheet.width(row) !== right) refuseRagged(sheet, row, right);
  }
  const isLabel = (column: number): boolean => {
    for (let row = top; row < bottom; row++) if (sheet.isNumeric(row, column)) return false;
    return true;
  };
  while (left < right - 1 && isLabel(left)) left++;
  while (left < right - 1 && isLabel(right - 1)) right--;
  // One column short of a square, or two if a title passed for a row.
  if ([1, 2].includes(bottom - top - (right - left))) {
    if (left > 0) refuseHeightsInLabels(sheet, top, bottom, left - 1, /[\s:=](-?[\d.]+)$/);
    if (right < sheet.width(top)) refuseHeightsInLabels(sheet, top, bottom, right, /^(-?[\d.]+)/);
  }

  if (top > 0)
    notices.push(`The heights start at ${sheet.place(top)}: what is above was left out.`);
  if (bottom < sheet.rows) {
    notices.push(`The heights end at ${sheet.place(bottom - 1)}: what is below was left out.`);
  }
  return { top, bottom, left, right };
}

/** The column that a square lacks may have run into its labels, as in `top 1.5` or `1.5 m`. */
function refuseHeightsInLabels(
  sheet: Sheet,
  top: number,
  bottom: number,
  column: number,
  number: RegExp,
): void {
  const numberAt = (at: number): number => Number(number.exec(sheet.word(top + at, column))?.[1]);
  const first = Number.isNaN(numberAt(0)) ? 1 : 0;
  const isNumbering = counts(bottom - top - first, (at) => numberAt(first + at));
  if (!Number.isNaN(numberAt(first)) && !isNumbering) sheet.height(top + first, column);
}

/** Whether `count` values go 0, 1, 2, … or 1, 2, 3, … */
export function counts(count: number, valueAt: (at: number) => number): boolean {
  return (valueAt(0) === 0 || valueAt(0) === 1) && stepOf(count, valueAt) === 1;
}

/** The constant difference between `count` values, or NaN if there is none. */
export function stepOf(count: number, valueAt: (at: number) => number): number {
  const step = count < 3 ? NaN : valueAt(1) - valueAt(0);
  for (let at = 2; at < count; at++) {
    if (!(Math.abs(valueAt(at) - valueAt(at - 1) - step) <= 1e-6 * Math.abs(step))) return NaN;
  }
  return step;
}

function tally(sheet: Sheet, row: number): { numbers: number; words: number } {
  let [numbers, words] = [0, 0];
  for (let column = 0; column < sheet.width(row); column++) {
    if (sheet.isNumeric(row, column)) numbers++;
    else if (sheet.word(row, column) !== '') words++;
  }
  return { numbers, words };
}

/** The length of the rows that hold most of the numbers. */
function usualWidth(sheet: Sheet): number {
  const numbersByWidth = new Map<number, number>();
  for (let row = 0; row < sheet.rows; row++) {
    const { numbers, words } = tally(sheet, row);
    const width = sheet.width(row);
    if (numbers >= words) numbersByWidth.set(width, (numbersByWidth.get(width) ?? 0) + numbers);
  }
  return [...numbersByWidth].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}

function isCaption(sheet: Sheet, row: number, usual: number, isAbove: boolean): boolean {
  const width = sheet.width(row);
  const { numbers, words } = tally(sheet, row);
  if (numbers === 0 || words > numbers) return true;
  if (width === usual) return isAbove && isColumnScale(sheet, row);
  if (words > 0) {
    // A row of the wrong length that is mostly heights, or labelled like the next, is no caption.
    const next = row + (isAbove ? 1 : -1);
    const isLikeNext = sheet.width(next) === usual && tally(sheet, next).words === words;
    // A list of heights or of points is counted later, which shows up any line lost here.
    const isList = usual <= 3 && sheet.rows > 9;
    return !isLikeNext && (isList || numbers < usual / 2 + 2);
  }
  if (!isAbove) return false;
  if (width <= 2) return statesSize(sheet, row, usual);
  // Column numbers, with nothing above the row numbers.
  return width === usual - 1 && counts(width, (at) => sheet.value(row, at));
}

/** Evenly spaced column labels, after a corner cell that is empty or names the row labels. */
function isColumnScale(sheet: Sheet, row: number): boolean {
  if (sheet.isNumeric(row, 0) || row + 1 === sheet.rows) return false;
  const width = sheet.width(row);
  let first = 1;
  while (first < width - 1 && !sheet.isNumeric(row, first)) first++;
  const hasCorner =
    sheet.isNumeric(row + 1, first - 1) ||
    (sheet.word(row, first - 1) === '' && sheet.word(row + 1, first - 1) !== '');
  if (width === 2) return hasCorner && sheet.value(row, 1) === 0;
  return hasCorner && Math.abs(stepOf(width - first, (at) => sheet.value(row, first + at))) > 0;
}

/** Whether a line of one or two numbers gives the size of what follows. */
function statesSize(sheet: Sheet, row: number, usual: number): boolean {
  const [first, last] = [sheet.value(row, 0), sheet.value(row, sheet.width(row) - 1)];
  if (usual === 1) return first * last === sheet.rows - row - 1;
  // 255 and 65,535 are the top grey levels, which a text PGM states after its size.
  return [usual, Math.sqrt(usual), 255, 65_535].some((size) => size === first || size === last);
}

function noHeights(sheet: Sheet): Error {
  const start = sheet.rows > 0 ? sheet.word(0, 0).slice(0, 30) : '';
  const seen = start && ` It starts, at ${sheet.place(0)}, with “${start}”.`;
  return new Error(`No rows of numbers were found here.${seen}`);
}

/** A word in the row is likelier to be the cause than its length, so that is named first. */
function refuseRagged(sheet: Sheet, row: number, usual: number): never {
  const width = sheet.width(row);
  const { numbers, words } = tally(sheet, row);
  for (let column = numbers > words ? 1 : 0; words > 0 && column < width; column++) {
    if (sheet.word(row, column) !== '') sheet.height(row, column);
  }
  throw sheet.ragged(row, usual);
}
