import { MIN_SIDE, type Rectangle } from '../rectangle.ts';

/** Three columns read as x, y and height, if the first two name each point of a grid once. */
export function readPoints(table: Rectangle): Rectangle | null {
  if (table.columns !== 3) return null;
  const [xs, ys] = [0, 1].map((column) => ranksIn(table, column));
  const [columns, rows] = [xs.size, ys.size];
  if (columns * rows !== table.rows || Math.min(columns, rows) < MIN_SIDE) return null;
  const heights = new Float64Array(table.rows).fill(NaN);
  for (let at = 0; at < table.heights.length; at += 3) {
    const [x, y] = [xs.get(table.heights[at])!, ys.get(table.heights[at + 1])!];
    heights[y * columns + x] = table.heights[at + 2];
  }
  if (heights.includes(NaN)) return null;
  const notices = [...table.notices, 'The three columns were read as x, y and height.'];
  return { columns, rows, heights, notices };
}

/** Each distinct value in a column, with its place among them in rising order. */
function ranksIn({ heights }: Rectangle, column: number): Map<number, number> {
  const distinct = new Set<number>();
  for (let at = column; at < heights.length; at += 3) distinct.add(heights[at]);
  return new Map([...distinct].sort((a, b) => a - b).map((value, rank) => [value, rank]));
}
