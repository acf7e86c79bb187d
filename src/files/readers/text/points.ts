import { MIN_SIDE, type Rectangle } from '../rectangle.ts';

export const READ_AS_POINTS = 'The three columns were read as x, y and height.';

/** Three columns read as x, y and height, if the first two name most points of a grid. */
export function readPoints(table: Rectangle): Rectangle | null {
  if (table.columns !== 3) return null;
  const [xs, ys] = [0, 1].map((column) => ranksIn(table, column));
  const [columns, rows] = [xs.size, ys.size];
  if (columns * rows > 1.5 * table.rows || Math.min(columns, rows) < MIN_SIDE) {
    if (table.rows < MIN_SIDE ** 2) return null;
    throw new Error(
      'This looks like a list of points, but its first two columns do not name each point of a grid. Give x, y and height, in that order.',
    );
  }
  const refuse = (at: number, fault: string): never => {
    const [x, y] = [[...xs.keys()][at % columns], [...ys.keys()][Math.floor(at / columns)]];
    throw new Error(`This is a list of points, but the one at x = ${x}, y = ${y} ${fault}.`);
  };
  const heights = new Float64Array(columns * rows).fill(NaN);
  for (let at = 0; at < table.heights.length; at += 3) {
    const [x, y] = [xs.get(table.heights[at])!, ys.get(table.heights[at + 1])!];
    const [earlier, height] = [heights[y * columns + x], table.heights[at + 2]];
    if (!Number.isNaN(earlier) && earlier !== height) refuse(y * columns + x, 'has two heights');
    heights[y * columns + x] = height;
  }
  if (heights.includes(NaN)) refuse(heights.findIndex(Number.isNaN), 'is missing');
  const notices = [...table.notices, READ_AS_POINTS];
  return { columns, rows, heights, notices };
}

/** Each distinct value in a column, with its place among them in rising order. */
function ranksIn({ heights }: Rectangle, column: number): Map<number, number> {
  const distinct = new Set<number>();
  for (let at = column; at < heights.length; at += 3) distinct.add(heights[at]);
  return new Map([...distinct].sort((a, b) => a - b).map((value, rank) => [value, rank]));
}
