import { bisector } from 'd3-array';
import { formatCount } from '../../../text/numbers.ts';
import { MAX_SIDE } from '../../limits.ts';
import { parseHeight, showCell, type Cell } from './cells.ts';

/** Enough for every label of the largest grid and the first bad cell after them. */
const MAX_WORDS = 100_000;
const DECIMALS_SAMPLED = 1000;

/** Rows of one width on consecutive lines: the first one's number, line and place in `values`. */
interface Run {
  row: number;
  line: number;
  start: number;
  width: number;
}

const BY_ROW = bisector(({ row }: Run) => row);

/** Rows of cells of any length. They share one list, as there may be millions of rows of one. */
export class Rows {
  /** NaN where a cell is not a height. */
  readonly values: number[] = [];
  count = 0;
  private readonly decimals: number[] = [];
  private readonly runs: Run[] = [];
  private readonly words = new Map<number, string>();
  private readonly name: (line: number, row: number) => string;

  /** `name` says where a row is in the file. Both its arguments count from 1. */
  constructor(name: (line: number, row: number) => string = (line) => `line ${line}`) {
    this.name = name;
  }

  add(cells: unknown[], line: number): void {
    const { values, words, runs } = this;
    const run = runs.at(-1);
    if (run?.width !== cells.length || line - run.line !== this.count - run.row) {
      runs.push({ row: this.count, line, start: values.length, width: cells.length });
    }
    this.count++;
    for (let at = 0; at < cells.length; at++) {
      const height = parseHeight(cells[at]);
      if (Number.isNaN(height) && words.size < MAX_WORDS) {
        words.set(values.length, showCell(cells[at]).trim());
      }
      if (!Number.isNaN(height) && this.decimals.length < DECIMALS_SAMPLED) {
        this.decimals.push(/[.,](\d+)\W*$/.exec(String(cells[at]))?.[1].length ?? 0);
      }
      values.push(height);
    }
  }

  /** How many decimals a typical number is printed with, trailing zeros included. */
  countDecimals(): number {
    return this.decimals.toSorted((a, b) => a - b)[(this.decimals.length - 1) >> 1] ?? 0;
  }

  width(row: number): number {
    return row >= 0 && row < this.count ? this.findRun(row).width : 0;
  }

  /** Where a row starts in `values`. The row after the last starts at their end. */
  start(row: number): number {
    const run = this.findRun(row);
    return run.start + (row - run.row) * run.width;
  }

  private findRun(row: number): Run {
    return this.runs[BY_ROW.right(this.runs, row) - 1] ?? { row: 0, line: 1, start: 0, width: 0 };
  }

  cell(row: number, column: number): Cell {
    const at = this.start(row) + column;
    return Number.isNaN(this.values[at]) ? (this.words.get(at) ?? 'NaN') : this.values[at];
  }

  /** Enough of a row to judge it by. Empty for a row that does not exist. */
  cells(row: number): Cell[] {
    const length = Math.min(this.width(row), 2 * MAX_SIDE);
    return Array.from({ length }, (_, column) => this.cell(row, column));
  }

  place(row: number, column?: number): string {
    const run = this.findRun(row);
    const name = this.name(run.line + row - run.row, row + 1);
    if (column === undefined) return name;
    if (this.count === 1) return `position ${formatCount(column + 1)} of the list`;
    return `${name}, column ${column + 1}`;
  }
}

export function countMarks(text: string, mark: string): number {
  let count = 0;
  for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) count++;
  return count;
}

export function countLines(text: string): number {
  return countMarks(text, '\n') + 1;
}
