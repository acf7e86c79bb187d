import { formatCount } from '../../../text/numbers.ts';
import { MAX_SIDE } from '../../limits.ts';
import { heightIn, isFailedNumber, isHeight, notAHeight } from './cells.ts';

/** The largest grid, with room for titles, labels and empty rows. */
const MAX_SPAN = MAX_SIDE + 100;
/** Enough for every label of the largest grid and the first bad cell after them. */
const MAX_WORDS = 8 * MAX_SPAN;

function tooLarge(): Error {
  return new Error(`This holds too many values: the limit is ${MAX_SIDE} points a side.`);
}

/** Refuses text with too many cells before any is parsed. Each of `marks` ends one cell. */
export function checkCellCount(text: string, marks: string[]): void {
  if (text.length <= MAX_SPAN ** 2) return;
  let count = 0;
  for (const mark of marks) {
    for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) {
      if (++count > MAX_SPAN ** 2) throw tooLarge();
    }
  }
}

/** The same before the separator is known, so that tidying the text cannot exhaust memory. */
export function checkGapCount(text: string): void {
  if (text.length <= MAX_SPAN ** 2) return;
  for (const mark of ['\r', '\n', '\t', ';']) checkCellCount(text, [mark]);
  const gap = /\s+/g;
  for (let count = 0; gap.test(text); count++) if (count > MAX_SPAN ** 2) throw tooLarge();
}

export function lineBreaksIn(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

export function lineAt(text: string, position: number): number {
  return lineBreaksIn(text.slice(0, position)) + 1;
}

/** Rows of cells of any length. They share one list, as there may be millions of rows of one. */
export class Sheet {
  /** NaN where a cell is not a height. */
  readonly values: number[] = [];
  private readonly starts = [0];
  private readonly lines: number[] = [];
  private readonly words = new Map<number, string>();
  private readonly naming: (row: number, line: number) => string;

  /** `naming` says where a row is in the file. Both its arguments count from 1. */
  constructor(naming: (row: number, line: number) => string) {
    this.naming = naming;
  }

  get rows(): number {
    return this.lines.length;
  }

  add(cells: readonly (string | number)[], line: number): void {
    const { values, words } = this;
    const isTable = cells.length > 3 && this.rows > 0;
    if (values.length + cells.length > MAX_SPAN ** 2 || (isTable && this.rows > MAX_SPAN)) {
      throw tooLarge();
    }
    for (const cell of cells) {
      const value = typeof cell === 'number' && isHeight(cell) ? cell + 0 : heightIn(String(cell));
      if (Number.isNaN(value) && words.size < MAX_WORDS)
        words.set(values.length, String(cell).trim());
      values.push(value);
    }
    this.starts.push(values.length);
    this.lines.push(line);
  }

  width(row: number): number {
    return this.starts[row + 1] - this.starts[row];
  }

  /** Where a cell is in `values`. */
  indexOf(row: number, column: number): number {
    return this.starts[row] + column;
  }

  value(row: number, column: number): number {
    return this.values[this.starts[row] + column];
  }

  /** The text of a cell that is not a height. */
  word(row: number, column: number): string {
    return this.words.get(this.starts[row] + column) ?? '';
  }

  /** Whether a cell holds a height, or what a program prints for one that went wrong. */
  isNumeric(row: number, column: number): boolean {
    if (!Number.isNaN(this.value(row, column))) return true;
    const word = this.words.get(this.starts[row] + column);
    // Past MAX_WORDS no text is kept, and so many cells cannot all be labels.
    return word === undefined || isFailedNumber(word);
  }

  place(row: number): string {
    return this.naming(row + 1, this.lines[row]);
  }

  /** The height in a cell. Throws if there is none. */
  height(row: number, column: number): number {
    const value = this.value(row, column);
    if (!Number.isNaN(value)) return value;
    const place =
      this.rows === 1
        ? `position ${formatCount(column + 1)} of the list`
        : `${this.place(row)}, column ${column + 1}`;
    throw notAHeight(place, this.word(row, column));
  }

  ragged(row: number, usual: number): Error {
    const width = this.width(row);
    return new Error(
      `The rows are not all the same length: ${this.place(row)} has ${formatCount(width)} ${width === 1 ? 'value' : 'values'}, where others have ${formatCount(usual)}.`,
    );
  }
}
