import { formatCount } from '../../../text/numbers.ts';
import { isGridSize, MIN_SIDE, type Rectangle } from '../rectangle.ts';
import { findBody, findStep, isNumbering, takeHeights, type Body } from './body.ts';
import type { Cell } from './cells.ts';
import { arrangePoints } from './points.ts';
import type { Rows } from './rows.ts';

/** Below this, real heights may well count 0, 1, 2, … along a side. */
const SIDE_TO_TELL = 17;

/** Reads rows as a grid, a plain list or a list of points. `names` are those of the columns. */
export function arrangeRows(
  rows: Rows,
  body = findBody(rows),
  names = rows.cells(body.top - 1),
): Rectangle {
  const { top, bottom, left } = body;
  const [down, across] = findNumbering(rows, body, names);
  const table = takeHeights(rows, { ...body, top: top + down, left: left + across });
  table.notices = [
    top > 0 && `The heights start at ${rows.place(top)}: what is above was left out.`,
    bottom < rows.count &&
      `The heights end at ${rows.place(bottom - 1)}: what is below was left out.`,
    down > 0 && 'The first row only numbers the columns, and was left out.',
    across > 0 && 'The first column only numbers the rows, and was left out.',
  ].filter((notice) => notice !== false);

  const printed = { unset: table.unset, decimals: rows.countDecimals() };
  if (table.columns === 1 || table.rows === 1) return { ...foldList(table), ...printed };
  refuseSplitDecimals(table);
  return { ...(arrangePoints(table, names) ?? table), ...printed };
}

/** How many rows and how many columns, 0 or 1 of each, only number the others. */
function findNumbering(rows: Rows, body: Body, names: Cell[]): number[] {
  const { top, bottom, left, right } = body;
  const [width, height] = [right - left, bottom - top];
  // A heading leaves the row labels unnamed, in pandas and in R.
  if (width > 1 && names.length === right && names.lastIndexOf('') === left) return [0, 1];

  const row = (y: number): Cell[] => rows.cells(top + y).slice(left);
  const column = (x: number): Cell[] =>
    Array.from({ length: height }, (_, y) => rows.cell(top + y, left + x));
  const leavesGrid = ([down, across]: number[]): boolean =>
    height - down === width - across && isGridSize(width - across);
  const fits = ([down, across]: number[]): boolean =>
    [height - down, width - across].every((side) => side === 1 || side >= MIN_SIDE) &&
    (!down || isNumbering(row(0).slice(across))) &&
    (!across || isNumbering(column(0).slice(down)));

  const [both, header, index, neither] = [
    [1, 1],
    [1, 0],
    [0, 1],
    [0, 0],
  ];
  if (leavesGrid(neither)) {
    const isSlope = [row(1), column(1)].some((cells) => !Number.isNaN(findStep(cells)));
    if (width < SIDE_TO_TELL || isSlope) return neither;
  }
  const possible = [both, header, index].filter(fits);
  return possible.find(leavesGrid) ?? possible[0] ?? neither;
}

/** A list may open with its size, or with the 0 that pandas gives a column for a name. */
function foldList({ heights, notices }: Rectangle): Rectangle {
  const side = Math.round(Math.sqrt(heights.length));
  const spare = heights.length - side ** 2;
  // A mesh's vertices, three numbers each. No square is three times another.
  if (isGridSize(Math.sqrt(heights.length / 3))) {
    return arrangePoints({ columns: 3, rows: heights.length / 3, heights, notices }, [])!;
  }
  if (spare === 1 && isGridSize(side) && [side, 0].includes(heights[0])) {
    notices.push(`The first value, ${heights[0]}, was taken as a heading and left out.`);
  } else if (spare !== 0) {
    const nearest = Math.max(MIN_SIDE, side);
    throw new Error(
      `This is a list of ${formatCount(heights.length)} heights, which do not make a square: ${nearest} × ${nearest} would take ${formatCount(nearest ** 2)}.`,
    );
  }
  return { columns: side, rows: side, heights: spare ? heights.slice(1) : heights, notices };
}

function refuseSplitDecimals({ columns, rows, heights }: Rectangle): void {
  const isHalf = (value: number, at: number): boolean =>
    Number.isInteger(value) && (at % 2 === 0 || value >= 0);
  if (isGridSize(rows) && columns === 2 * rows && heights.every(isHalf)) {
    throw new Error(
      `There are ${rows} rows of ${columns} whole numbers, so commas seem to mark both decimals and columns. Put semicolons between the heights, or use decimal points.`,
    );
  }
}
