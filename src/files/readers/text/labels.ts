import type { Rectangle } from '../rectangle.ts';
import { readTable, sampleLines } from './table.ts';

/** A label, up to the last `:` or `=` near the start of its line, and the values after it. */
const LABELLED = /^[ \t[{]*(.{1,60}[:=])([ \t]*[-+−]?\.?\d.*)/;
const NUMBER = /[ \t]*-?\d+(?:\.\d+)?[ \t]*/g;
/** One value, and whatever closes its entry in a list or a dictionary. */
const ONE_VALUE = String.raw`[ \t]*([^\s,;}\]]{1,40}(?:,\d[^\s,;}\]]{0,40})?)[ ,;}\]]{0,9}$`;
/** Subscripts give the row first, as in `h[y][x]` and `h[y, x]`. */
const ROW_FIRST = /\w\[|\]\[|^\W*(y|row)\b/i;

/** Rows such as `Row 3: 1.5,2` or points such as `(3, 4): 1.5`. Null unless most lines are alike. */
export function readLabelledLines(text: string): Rectangle | null {
  const lines = sampleLines(text);
  const [, label, values] = LABELLED.exec(lines[lines.length >> 1] ?? '') ?? [];
  if (!label) return null;
  // The label with any numbers in place of its own.
  const words = label.split(NUMBER).map((part) => part.replace(/[^\w\s]/g, '\\$&'));
  const pattern = `^[ \\t[{]{0,40}${words.join(String.raw`[ \t]{0,9}(-?\d+(?:\.\d+)?)[ \t]{0,9}`)}`;
  const alike = lines.filter((line) => new RegExp(pattern, 'i').test(line));
  if (alike.length < 2 || 2 * alike.join().length < lines.join().length) return null;

  const numbers = words.length - 1;
  const isOneValue = new RegExp(`^${ONE_VALUE}`).test(values);
  // More numbers in a label may be heights. In `y=10` or `12:30` before a row, the label goes on.
  if (numbers > 2 || (!isOneValue && !/^\s/.test(values))) return null;
  if (numbers < 2 || !isOneValue) return readTable(text.replace(new RegExp(pattern, 'gim'), ''));

  const [columns, order] = ROW_FIRST.test(label)
    ? ['$2\t$1\t$3', 'y, then x']
    : ['$1\t$2\t$3', 'x, then y'];
  const grid = readTable(text.replace(new RegExp(pattern + ONE_VALUE, 'gim'), columns));
  if (!grid.endsInHeight) {
    throw new Error(`These lines give points, as in “${label}”, but not each point of a grid.`);
  }
  // The table's own last notice speaks of columns, which the file does not have.
  const notice = `Each line was read as a point, with “${label}” giving ${order}.`;
  return { ...grid, notices: grid.notices.with(-1, notice) };
}
