import type { Rectangle } from '../rectangle.ts';
import { heightIn, isFailedNumber, notAHeight } from './cells.ts';
import { readSheet } from './layout.ts';
import { cellsIn, rowsAmong, type List } from './lists.ts';
import { lineAt, lineBreaksIn, Sheet } from './sheet.ts';

type Pair = '[]' | '{}' | '()';

/** The most rows or lists that a grid within the limits has, as a list of x, y and height. */
const MAX_LISTS = 2 ** 22;
/** NumPy 2 prints each number of a list as `np.float64(1.5)`. */
const NUMPY_SCALAR = /\bn(?:p|umpy)\.\w{1,12}\(([^()]{1,40})\)/g;
/** The `[0]` of `h[0]` or `[0]:` is part of a label. */
const SUBSCRIPT = /\[(?:(?<=\w\[)\d+\]|[\d, :]{1,20}\](?= *[:=]))/g;

/** The kind of bracket that holds most of the digits, if any does. */
export function bracketsIn(text: string): Pair | undefined {
  return (['[]', '{}', '()'] as const).find((pair) => {
    if (!text.includes(pair[0])) return false;
    const [open, close] = [pair.charCodeAt(0), pair.charCodeAt(1)];
    let [depth, lead] = [0, 0];
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === open) depth++;
      else if (code === close && depth > 0) depth--;
      else if (code >= 48 && code <= 57) lead += depth > 0 ? 1 : -1;
    }
    return lead >= 0;
  });
}

/** Arrays as JSON, Python, NumPy, JavaScript, Java, C and MATLAB write them. */
export function readBrackets(source: string, pair: Pair): Rectangle {
  const text = source.replace(NUMPY_SCALAR, '$1').replace(SUBSCRIPT, '');
  const all = innermostLists(text, pair);
  const lists = rowsAmong(all, text);
  const isMatlab = lists.length === 1 && lists[0].content.includes(';');
  const sheet = new Sheet((row, line) => `row ${row} (line ${line})`);
  for (const list of lists) {
    let { line } = list;
    for (const row of isMatlab ? list.content.split(';') : [list.content]) {
      const cells = cellsIn(row);
      if (cells.length > 0) sheet.add(cells, line + lineBreaksIn(/^\s*/.exec(row)![0]));
      line += lineBreaksIn(row);
    }
  }
  const rectangle = readSheet(sheet);
  if (lists.length < all.length) {
    rectangle.notices.push(
      `The heights start on line ${lists[0].line}: other lists were left out.`,
    );
  }
  return rectangle;
}

function innermostLists(text: string, [open, close]: Pair): List[] {
  const lists: List[] = [];
  const opened: number[] = [];
  let [previous, line, lead] = [-1, 1, ''];
  for (const { 0: bracket, index } of text.matchAll(new RegExp(`[\\${open}\\${close}]`, 'g'))) {
    const between = text.slice(previous + 1, index);
    if (bracket === close && text[previous] === open) {
      lists.push({ content: between, lead, line, parent: opened.at(-2) ?? -1 });
    } else if (opened.length > 0) {
      refuseValueAmongRows(between, line);
    }
    if (bracket === open) opened.push(index);
    else opened.pop();
    if (lists.length + opened.length > MAX_LISTS)
      throw new Error('This holds too many lists to be a grid.');
    line += lineBreaksIn(between);
    [previous, lead] = [index, between];
  }
  if (opened.length > 0) {
    throw new Error(
      `The “${open}” on line ${lineAt(text, opened[opened.length - 1])} is never closed. Is the end missing?`,
    );
  }
  return lists;
}

function refuseValueAmongRows(between: string, line: number): void {
  const stray = between
    .split(',', 100)
    .map((cell) => cell.trim())
    .find((cell) => isFailedNumber(cell) || !Number.isNaN(heightIn(cell)));
  if (stray === undefined) return;
  const strayLine = line + lineAt(between, between.indexOf(stray)) - 1;
  if (Number.isNaN(heightIn(stray)))
    throw notAHeight(`line ${strayLine}, in place of a row,`, stray);
  throw new Error(`The value ${stray.slice(0, 30)} on line ${strayLine} stands outside every row.`);
}
