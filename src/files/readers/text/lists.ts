import { checkCellCount, lineAt } from './sheet.ts';

/** An innermost list. */
export interface List {
  content: string;
  /** The text since the bracket before. */
  lead: string;
  line: number;
  /** Where the list around it opens, or −1. */
  parent: number;
}

export function cellsIn(row: string): string[] {
  checkCellCount(row, [',']);
  const tidy = row.trim().replace(/<\d+ empty items?>/g, 'undefined');
  const cells = tidy.split(/[\s;]/.test(tidy) ? /\s+(?:[,;]\s*)?|[,;]\s*/ : ',');
  if (cells.at(-1) === '') cells.pop();
  return cells;
}

/** The lists that hold the heights, without those that belong to a title or a footer. */
export function rowsAmong(lists: List[], text: string): List[] {
  const nested = lists.filter(({ parent }) => parent >= 0);
  const loose = lists.filter(({ parent }) => parent < 0);
  const isLoose = loose.length > 0 && (nested.length === 0 || cellCount(loose) > cellCount(nested));
  if (isLoose) return withoutCaptions(loose);
  const other = nested.find(({ parent }) => parent !== nested[0].parent);
  // Lists of one value each are a grid with a spare dimension, as in a grey image.
  if (other && widthOf(other) > 1) {
    throw new Error(
      `This holds more than one grid, or has three dimensions: a second list of lists opens on line ${lineAt(text, other.parent)}.`,
    );
  }
  return nested;
}

function widthOf({ content }: List): number {
  return cellsIn(content).length;
}

function cellCount(lists: List[]): number {
  return lists.reduce((count, list) => count + widthOf(list), 0);
}

/** The letters that introduce a list, on its line or else on the last one that is not blank. */
function labelOf({ lead }: List): string {
  const words = lead.trimEnd();
  return words.slice(words.lastIndexOf('\n') + 1).replace(/\P{L}/gu, '');
}

/** A caption has a label that the rows lack, and no place in their square. */
function withoutCaptions(lists: List[]): List[] {
  if (lists.length === 1) return lists;
  // The list halfway through the characters is surely a row.
  let half = lists.reduce((length, { content }) => length + content.length, 0) / 2;
  const middle = lists.find(({ content }) => (half -= content.length) <= 0)!;
  const usual = widthOf(middle);
  const standsOut = (list: List, row: List): boolean => !['', labelOf(row)].includes(labelOf(list));
  const isCaption = (list: List): boolean => standsOut(list, middle) && widthOf(list) !== usual;
  let top = lists.findIndex((list) => !isCaption(list));
  const bottom = lists.findLastIndex((list) => !isCaption(list)) + 1;
  // One row short of a square, the odd list is a row of the wrong length, and must be named.
  if (bottom - top + 1 === usual) return lists.slice(Math.max(0, top - 1), bottom + 1);
  // A caption as long as the rows, such as a list of x, stands on its label's line.
  const isSpare = bottom - top === usual + 1 && !/\n *$/.test(lists[top].lead.slice(-100));
  if (isSpare && standsOut(lists[top], lists[bottom - 1])) top++;
  return lists.slice(top, bottom);
}
