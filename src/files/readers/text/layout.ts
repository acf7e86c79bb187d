import { foldSquare, isGridSize, MIN_SIDE, type Rectangle } from '../rectangle.ts';
import { bodyOf, counts, stepOf, type Body } from './body.ts';
import { readPoints } from './points.ts';
import type { Sheet } from './sheet.ts';

/** Below this, real heights may well count 0, 1, 2, … along a side. */
const SIDE_TO_TELL = 17;

/**
 * Finds the heights in a sheet: a grid, a plain list, or a list of x, y and height.
 * `settle` may correct the values, once titles and labels are told from them.
 */
export function readSheet(sheet: Sheet, settle?: (body: Body) => void): Rectangle {
  const notices: string[] = [];
  const body = bodyOf(sheet, notices);
  settle?.(body);
  const { top, bottom, left, right } = withoutNumbering(sheet, body, notices);
  const [columns, rows] = [right - left, bottom - top];
  const heights = new Float64Array(columns * rows);
  for (let row = top, at = 0; row < bottom; row++) {
    for (let column = left; column < right; column++) heights[at++] = sheet.height(row, column);
  }
  if (columns === 1 || rows === 1) return foldList(heights, notices);
  if (isGridSize(rows) && columns === 2 * rows && heights.every(isHalfOfDecimal)) {
    throw new Error(
      `There are ${rows} rows of ${columns} whole numbers, so commas seem to mark both decimals and columns. Put semicolons between the heights, or use decimal points.`,
    );
  }
  const rectangle = { columns, rows, heights, notices };
  return readPoints(rectangle) ?? rectangle;
}

function isHalfOfDecimal(value: number, at: number): boolean {
  return Number.isInteger(value) && (at % 2 === 0 || value >= 0);
}

/** A list may open with its size, or with the 0 that pandas gives a column for a name. */
function foldList(list: Float64Array, notices: string[]): Rectangle {
  const side = Math.sqrt(list.length - 1);
  if (!isGridSize(side) || (list[0] !== side && list[0] !== 0)) return foldSquare(list, notices);
  notices.push(`The first value, ${list[0]}, was taken as a heading and left out.`);
  return foldSquare(list.slice(1), notices);
}

/** Leaves out a first row or column that only numbers the others. */
function withoutNumbering(sheet: Sheet, body: Body, notices: string[]): Body {
  const { top, bottom, left, right } = body;
  const [columns, rows] = [right - left, bottom - top];
  const fits = ([down, across]: number[]): boolean =>
    (!down || counts(columns - across, (at) => sheet.value(top, left + across + at))) &&
    (!across || counts(rows - down, (at) => sheet.value(top + down + at, left))) &&
    [rows - down, columns - across].every((side) => side === 1 || side >= MIN_SIDE);
  const leavesGrid = ([down, across]: number[]): boolean =>
    rows - down === columns - across && isGridSize(rows - down);

  const [both, header, index, neither] = [
    [1, 1],
    [1, 0],
    [0, 1],
    [0, 0],
  ];
  const possible = [both, header, index].filter(fits);
  let choice = possible.find(leavesGrid) ?? possible[0] ?? neither;
  if (leavesGrid(neither) && !(choice === index && hasEmptyCorner(sheet, body))) {
    // What is a whole grid already stays so, unless it is large and no even slope.
    const isSlope = [
      stepOf(columns, (at) => sheet.value(top + 1, left + at)),
      stepOf(rows, (at) => sheet.value(top + at, left + 1)),
    ].some((step) => !Number.isNaN(step));
    if (rows < SIDE_TO_TELL || isSlope) choice = neither;
  }
  const [down, across] = choice;
  if (down) notices.push('The first row only numbers the columns, and was left out.');
  if (across) notices.push('The first column only numbers the rows, and was left out.');
  return { top: top + down, bottom, left: left + across, right };
}

/** Whether the heading leaves the first column unnamed, as pandas and R do above row numbers. */
function hasEmptyCorner(sheet: Sheet, { top, left, right }: Body): boolean {
  if (top === 0 || sheet.width(top - 1) < right) return false;
  return !sheet.isNumeric(top - 1, left) && sheet.word(top - 1, left) === '';
}
