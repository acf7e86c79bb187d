import type { Sheet } from './sheet.ts';

const EITHER = /^[-+−]?[1-9]\d{0,2}([.,])\d{3}$/;
const DECIMAL_MARK = /([.,])\d+(?:e[-+]?\d+)?$/i;

interface Watcher {
  /** Takes the cells of the row last added to the sheet. */
  see: (cells: string[]) => void;
  settle: () => void;
}

/**
 * A spreadsheet's `1,002` or `1.002` is about one or about a thousand. The sheet reads it as one,
 * and this corrects it if other cells show that the decimal mark is the other sign.
 */
export function watchThousands(sheet: Sheet, separator: string): Watcher {
  const decimalMarks = new Set<string>();
  const doubts: Record<string, number[]> = { ',': [], '.': [] };
  let nearOne: string | undefined;
  let nearThousand = false;

  function see(cells: string[]): void {
    // Once one mark is known to be decimal, only cells with the other can be in doubt.
    const other = decimalMarks.has('.') ? ',' : decimalMarks.has(',') ? '.' : '';
    const start = sheet.values.length - cells.length;
    for (let column = 0; column < cells.length; column++) {
      const value = Math.abs(sheet.values[start + column]);
      if (Number.isNaN(value) || !cells[column].includes(other)) continue;
      const cell = cells[column].trim();
      const mark = EITHER.exec(cell)?.[1];
      if (mark) {
        doubts[mark].push(start + column);
        if (value < 2 && (mark === ',' || separator === ';')) {
          nearOne ??= ambiguity(sheet, column, cell, mark);
        }
      } else {
        const decimalMark = DECIMAL_MARK.exec(cell)?.[1];
        if (decimalMark) decimalMarks.add(decimalMark);
        else if (value >= 500) nearThousand = true;
      }
    }
  }

  function settle(): void {
    if (decimalMarks.size === 0 && nearOne && nearThousand) throw new Error(nearOne);
    if (decimalMarks.size !== 1) return;
    for (const at of doubts[decimalMarks.has('.') ? ',' : '.']) {
      sheet.values[at] = Math.round(sheet.values[at] * 1000);
    }
  }

  return { see, settle };
}

function ambiguity(sheet: Sheet, column: number, cell: string, mark: string): string {
  return `The value at ${sheet.place(sheet.rows - 1)}, column ${column + 1} is “${cell}”, which could be about one or ${cell.replace(mark, '')}. Save the heights without thousands separators.`;
}
