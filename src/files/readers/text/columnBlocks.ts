import type { Rectangle } from '../rectangle.ts';
import { findBody, takeHeights } from './body.ts';
import { Rows } from './rows.ts';

/** Consoles print a wide grid as blocks of columns, one under another, each with a heading. */
const STYLES = [
  { sign: /^ *Columns 1 (through|to|and) \d/m, heading: /^ *Columns? \d/, label: '' }, // MATLAB
  { sign: /^ +(\[,1\]|V1 +V2 )/m, heading: /^ +(\[,\d+\]|V\d+\b)/, label: /^ *(\[\d+,\]|\d+) / }, // R
  { sign: /^ +0 +1 .* \\$/m, heading: /^ +\d/, label: /^\d+ / }, // pandas
];
/** R wraps a vector at any width, so its lines are not rows. */
const R_VECTOR = /^ *\[1\] .*\n *\[(?!2\])\d+\] /m;

/** Null if the text is in none of these styles. */
export function readColumnBlocks(text: string): Rectangle | null {
  const opening = text.slice(0, 5000);
  if (R_VECTOR.test(opening)) {
    throw new Error('This is an R vector. Print the heights as a matrix, or use write.csv.');
  }
  const style = STYLES.find(({ sign }) => sign.test(opening));
  if (!style) return null;

  const blocks: Rows[] = [];
  text.split('\n').forEach((line, at) => {
    const cells = line.replace(style.label, '').trim().split(/\s+/);
    if ((blocks.length > 0 ? style.heading : style.sign).test(line)) blocks.push(new Rows());
    else if (cells[0]) blocks.at(-1)?.add(cells, at + 1);
  });
  return joinBlocks(blocks.map((rows) => takeHeights(rows, { ...findBody(rows), left: 0 })));
}

function joinBlocks(blocks: Rectangle[]): Rectangle {
  const rows = blocks[0]?.rows ?? 0;
  const odd = blocks.findIndex((block) => block.rows !== rows);
  if (odd >= 0) {
    throw new Error(
      `Block ${odd + 1} of this printout's columns has ${blocks[odd].rows} rows, where the first has ${rows}.`,
    );
  }
  const columns = blocks.reduce((sum, block) => sum + block.columns, 0);
  const heights = new Float64Array(columns * rows);
  for (let y = 0, at = 0; y < rows; y++) {
    for (const block of blocks) {
      for (let x = 0; x < block.columns; x++) heights[at++] = block.heights[y * block.columns + x];
    }
  }
  return { columns, rows, heights, notices: [], unset: blocks.find(({ unset }) => unset)?.unset };
}
