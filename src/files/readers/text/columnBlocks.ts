import { foldSquare, type Rectangle } from '../rectangle.ts';
import { checkCellCount, Sheet } from './sheet.ts';

/** Consoles print a wide grid as blocks of columns, one under another, each with a heading. */
const STYLES = [
  { sign: /^ *Columns 1 (through|to|and) \d/m, heading: /^ *Columns? \d/, labels: 0 }, // MATLAB
  { sign: /^ +\[,1\]/m, heading: /^ +\[,\d+\]/, labels: 1 }, // an R matrix
  { sign: /^ +V1 +V2 /m, heading: /^ +V\d+( |$)/, labels: 1 }, // an R data frame
  { sign: /^ +0 +1 .* \\$/m, heading: /^ +\d/, labels: 1 }, // pandas
  { sign: /^ *\[1\] /m, heading: null, labels: 1 }, // an R vector, which is one long list
];
/** A line whose first cell, after any row label, is a number or a failed one. */
const VALUES = /^[-−]?(\.?\d|NaN?$|Inf$)/i;

/** Null if the text is not in one of these styles. */
export function readColumnBlocks(text: string): Rectangle | null {
  const opening = text.slice(0, 5000);
  const style = STYLES.find(({ sign }) => sign.test(opening));
  if (!style) return null;
  checkCellCount(text, ['\n']);
  const start = opening.search(style.sign);
  const sheet = new Sheet((_, line) => `line ${line}`);
  const blockStarts = style.heading ? [] : [0];
  let [at, number] = [0, 0];
  for (const line of text.split('\n')) {
    number++;
    at += line.length + 1;
    if (at <= start) continue;
    if (style.heading?.test(line)) {
      blockStarts.push(sheet.rows);
      continue;
    }
    const cells = line.trim().split(/\s+/, 10_000);
    const isRow = style.labels === 0 ? VALUES.test(cells[0]) : /^\[?\d+,?\]?$/.test(cells[0]);
    if (isRow) sheet.add(cells.slice(style.labels), number);
  }

  const heights: number[] = [];
  const take = (row: number): void => {
    for (let column = 0; column < sheet.width(row); column++)
      heights.push(sheet.height(row, column));
  };
  if (!style.heading) {
    for (let row = 0; row < sheet.rows; row++) take(row);
    return foldSquare(Float64Array.from(heights), []);
  }
  const rows = checkBlocks(sheet, blockStarts);
  for (let row = 0; row < rows; row++) for (const first of blockStarts) take(first + row);
  return {
    columns: heights.length / (rows || 1),
    rows,
    heights: Float64Array.from(heights),
    notices: [],
  };
}

/** The number of rows, once every block is known to be a rectangle of that many. */
function checkBlocks(sheet: Sheet, starts: number[]): number {
  const rows = starts[1] ?? sheet.rows;
  starts.forEach((first, block) => {
    const end = starts[block + 1] ?? sheet.rows;
    if (end - first !== rows) {
      throw new Error(
        `Block ${block + 1} of this printout's columns has ${end - first} rows, where the first has ${rows}.`,
      );
    }
    for (let row = first; row < end; row++) {
      if (sheet.width(row) !== sheet.width(first)) throw sheet.ragged(row, sheet.width(first));
    }
  });
  return rows;
}
