import { MAX_SIDE } from '../../limits.ts';
import { MIN_SIDE, type Rectangle } from '../rectangle.ts';
import type { Cell } from './cells.ts';

/** The places of a larger grid are too many to keep in a set. */
const MAX_LISTED_SIDE = 2049;
const TWO_WHOLE_NUMBERS = /^ *(\d+)[,;\t ] *(\d+)[,;\t ]*$/gm;

/** Null unless the table is so tall and narrow that its rows are points. */
export function arrangePoints(table: Rectangle, names: Cell[]): Rectangle | null {
  if (table.columns < 3 || table.rows < 2 * table.columns) return null;
  const headed = findHeadedColumns(table, names);
  const [xColumn, ...others] = headed ?? [0, 1, 2];
  // Game engines put the height along y, and the rows along z. Then x and y name too many places.
  const isMesh =
    (!headed || names.some((name) => /^\W*z\b/i.test(String(name)))) &&
    rankValues(table, xColumn).size * rankValues(table, others[0]).size > 1.5 * table.rows;
  const [yColumn, heightColumn] = isMesh ? others.reverse() : others;
  // An engine's z may run towards the viewer or away, but a mesh lists its rows in order.
  const [xs, ys] = [rankValues(table, xColumn), rankValues(table, yColumn, isMesh)];
  const [columns, rows] = [xs.size, ys.size];
  const namesGrid = columns * rows <= 1.5 * table.rows && Math.min(columns, rows) >= MIN_SIDE;
  if (table.columns > 3 && !headed) {
    if (!namesGrid || columns * rows < table.rows) return null;
    throw new Error(
      `This looks like a list of points, but it has ${table.columns} columns. Give only x, y and height, with decimal points.`,
    );
  }
  if (!namesGrid) {
    if (table.rows < MIN_SIDE ** 2) return null;
    throw new Error(
      'This looks like a list of points, but its columns do not name each point of a grid. Give x, y and height, or x, height and z.',
    );
  }

  const refuse = (at: number, fault: string): never => {
    const [x, y] = [[...xs.keys()][at % columns], [...ys.keys()][Math.floor(at / columns)]];
    throw new Error(`This is a list of points, but the one at x = ${x}, y = ${y} ${fault}.`);
  };
  const heights = new Float64Array(columns * rows).fill(NaN);
  const isListed = new Uint8Array(columns * rows);
  for (let at = 0, cells = table.heights; at < cells.length; at += table.columns) {
    const point = ys.get(cells[at + yColumn])! * columns + xs.get(cells[at + xColumn])!;
    const [earlier, height] = [heights[point], cells[at + heightColumn]];
    if (!Number.isNaN(earlier) && earlier !== height) refuse(point, 'has two heights');
    heights[point] = height;
    isListed[point] = 1;
  }
  if (isListed.includes(0)) refuse(isListed.indexOf(0), 'is missing');
  const places = { x: xColumn, y: yColumn, height: heightColumn };
  const [first, second, third] = Object.entries(places)
    .sort((a, b) => a[1] - b[1])
    .map(([role]) => role);
  const which = table.columns > 3 ? 'The three columns with those headings' : 'The three columns';
  const notice = `${which} were read as ${first}, ${second} and ${third}.`;
  return {
    columns,
    rows,
    heights,
    notices: [...table.notices, notice],
    endsInHeight: third === 'height',
  };
}

/** The columns of x, y and height, if headings name the first two. */
function findHeadedColumns(table: Rectangle, names: Cell[]): number[] | null {
  const headings = names
    .slice(-table.columns)
    .map((name) => String(name).replaceAll(/["']/g, '').trim());
  if (headings.length < table.columns) {
    headings.unshift(...Array<string>(table.columns - headings.length).fill(''));
  }
  const find = (pattern: RegExp): number => headings.findIndex((heading) => pattern.test(heading));
  const [x, y] = [find(/^(x|col(umn)?)\b/i), find(/^(y|row)\b/i)];
  const height = table.columns === 3 ? 3 - x - y : find(/^(z|h|height|elevation|value)\b/i);
  return Math.min(x, y, height) < 0 ? null : [x, y, height];
}

/** Each distinct value in a column, with its place among them: in rising order, or falling if so listed. */
function rankValues(
  { columns, heights }: Rectangle,
  column: number,
  mayFall = false,
): Map<number, number> {
  const distinct = new Set<number>();
  for (let at = column; at < heights.length; at += columns) {
    // More than this are heights, and no side of a grid.
    if (distinct.add(heights[at]).size > 4 * MAX_SIDE) break;
  }
  const values = [...distinct];
  const falls = mayFall && values.every((value, at) => at === 0 || value < values[at - 1]);
  if (!falls) values.sort((a, b) => a - b);
  return new Map(values.map((value, rank) => [value, rank]));
}

/** Points without heights would pass for decimal commas, but they name each place exactly once. */
export function refuseBarePlaces(text: string): void {
  const [coordinates, places] = [new Set<string>(), new Set<string>()];
  for (const [, x, y] of text.matchAll(TWO_WHOLE_NUMBERS)) {
    if (places.has(`${x},${y}`) || coordinates.size > MAX_LISTED_SIDE) return;
    places.add(`${x},${y}`);
    coordinates.add(x).add(y);
  }
  if (coordinates.size >= MIN_SIDE && places.size === coordinates.size ** 2) {
    throw new Error(
      'This looks like the x and y of each point, with no heights. Add the height as a third column. If these are heights with decimal commas, use decimal points.',
    );
  }
}
