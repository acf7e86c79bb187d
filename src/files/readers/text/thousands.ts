import type { Body } from './body.ts';
import type { Sheet } from './sheet.ts';

const EITHER = /^[-+−]?[1-9]\d{0,2}([.,])\d{3}$/;
const DECIMAL_MARK = /([.,])\d+(?:e[-+]?\d+)?$/i;

/** What the spelling of a cell shows: nothing, a decimal mark, or a mark that may be either. */
const [NO_MARK, POINT, COMMA, DOUBTFUL_POINT, DOUBTFUL_COMMA] = [0, 1, 2, 3, 4];

interface Watcher {
  /** Takes the cells of the row last added to the sheet. */
  see: (cells: string[]) => void;
  /** Only the body has a say, as a title may hold `50,50` or `v1.2`. */
  settle: (body: Body) => void;
}

/**
 * A spreadsheet's `1,002` or `1.002` is about one or about a thousand. The sheet reads it as one,
 * and this corrects it if other heights show that the decimal mark is the other sign.
 */
export function watchThousands(sheet: Sheet, text: string, separator: string): Watcher {
  const canHoldComma = text.includes(',') && (separator !== ',' || text.includes('"'));
  if (!canHoldComma && separator !== ';') return { see: () => {}, settle: () => {} };
  const marks = new Uint8Array(text.length + 1);

  function see(cells: string[]): void {
    const start = sheet.indexOf(sheet.rows - 1, 0);
    cells.forEach((cell, column) => (marks[start + column] = markOf(cell.trim())));
  }

  function settle({ top, bottom, left, right }: Body): void {
    const counts = [0, 0, 0, 0, 0];
    let nearOne: Error | undefined;
    let nearThousand = false;
    const eachCell = (visit: (at: number, row: number, column: number) => void): void => {
      for (let row = top; row < bottom; row++) {
        for (let column = left; column < right; column++) {
          if (!Number.isNaN(sheet.value(row, column)))
            visit(sheet.indexOf(row, column), row, column);
        }
      }
    };
    eachCell((at, row, column) => {
      const [mark, value] = [marks[at], Math.abs(sheet.values[at])];
      counts[mark]++;
      if (mark === NO_MARK && value >= 500) nearThousand = true;
      const mayGroup = mark === DOUBTFUL_COMMA || (mark === DOUBTFUL_POINT && separator === ';');
      if (mayGroup && value < 2) nearOne ??= ambiguity(sheet, row, column, mark);
    });
    if (counts[POINT] + counts[COMMA] === 0 && nearOne && nearThousand) throw nearOne;
    if (counts[POINT] > 0 === counts[COMMA] > 0) return;

    const [decimal, grouping] =
      counts[POINT] > 0 ? [POINT, DOUBTFUL_COMMA] : [COMMA, DOUBTFUL_POINT];
    if (counts[grouping] === 0) return;
    eachCell((at, row, column) => {
      if (marks[at] !== grouping) return;
      // A few cells, which may be a slip or a scale along one side, cannot overrule the rest.
      if (counts[grouping] > 2 * counts[decimal]) throw ambiguity(sheet, row, column, grouping);
      sheet.values[at] = Math.round(sheet.values[at] * 1000);
    });
  }

  return { see, settle };
}

function markOf(cell: string): number {
  const doubtful = cell.length < 9 && EITHER.exec(cell)?.[1];
  if (doubtful) return doubtful === '.' ? DOUBTFUL_POINT : DOUBTFUL_COMMA;
  if (!DECIMAL_MARK.test(cell)) return NO_MARK;
  return cell.lastIndexOf('.') > cell.lastIndexOf(',') ? POINT : COMMA;
}

function ambiguity(sheet: Sheet, row: number, column: number, mark: number): Error {
  const small = sheet.value(row, column).toFixed(3);
  const cell = mark === DOUBTFUL_COMMA ? small.replace('.', ',') : small;
  return new Error(
    `The value at ${sheet.place(row)}, column ${column + 1} is “${cell}”, which could be about ${Math.round(Number(small))} or ${small.replace('.', '')}. Save the heights with one decimal mark and no thousands separators.`,
  );
}
