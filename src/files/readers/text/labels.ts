import type { Rectangle } from '../rectangle.ts';
import { READ_AS_POINTS } from './points.ts';
import { readTable } from './table.ts';

const SAMPLES = 32;
/** A label, up to the last `:` or `=` near the start of its line, and the values after it. */
const LABELLED = /^[ \t[{]*(.{1,60}[:=])([ \t]*[-+−]?\.?\d.*)/;
/** Three or more numbers, after one word at most. */
const PLAIN_ROW = /^(?=.*\d[\s,;|]+-?\d.*[\s,;|]-?\d)[a-z]*[^a-df-z:=]*$/i;
const NUMBER = /[ \t]*-?\d+(?:\.\d+)?[ \t]*/g;
/** One value, and whatever closes its entry in a list or a dictionary. */
const ONE_VALUE = String.raw`[ \t]*([^\s,;}\]]{1,40}(?:,\d[^\s,;}\]]{0,40})?)[ ,;}\]]{0,9}$`;
/** Subscripts give the row first, as in `h[y][x]` and `h[y, x]`. */
const ROW_FIRST = /\w\[|\]\[|^\W*(y|row)\b/i;

/**
 * Lines that each open with a like label: rows as `Row 3: 1.5,2` or points as `(3, 4): 1.5`.
 * Null for any other text.
 */
export function readLabelled(text: string): Rectangle | null {
  const found = usualLabel(text);
  if (!found) return null;
  const { label, values, pattern } = found;
  const numbers = label.match(NUMBER)?.length ?? 0;
  const isOneValue = new RegExp(`^${ONE_VALUE}`).test(values);
  // More numbers in a label may be heights. In `y=10` or `12:30` before a row, the label goes on.
  if (numbers > 2 || (!isOneValue && !/^\s/.test(values))) return null;
  if (numbers < 2 || !isOneValue) return readTable(text.replace(new RegExp(pattern, 'gm'), ''));

  const isRowFirst = ROW_FIRST.test(label);
  const columns = isRowFirst ? '$2\t$1\t$3' : '$1\t$2\t$3';
  const grid = readTable(text.replace(new RegExp(pattern + ONE_VALUE, 'gm'), columns));
  if (grid.notices.pop() !== READ_AS_POINTS) {
    throw new Error(`These lines give points, as in “${label}”, but not each point of a grid.`);
  }
  const order = isRowFirst ? 'y, then x' : 'x, then y';
  grid.notices.push(`Each line was read as a point, with “${label}” giving ${order}.`);
  return grid;
}

/** The label of most lines, unless there are plain rows too: labelled lines are then a log. */
function usualLabel(text: string): { label: string; values: string; pattern: string } | undefined {
  const lines = linesThroughout(text);
  const plain = lines.filter((line) => PLAIN_ROW.test(line));
  if (new Set(plain).size > 1 || plain.length > SAMPLES / 8) return undefined;
  const labelled = lines.flatMap((line) => {
    const [, label, values] = LABELLED.exec(line) ?? [];
    return label ? [{ line, label, values, pattern: patternOf(label) }] : [];
  });
  return labelled.find(({ pattern }) => {
    const alike = labelled.filter((other) => other.pattern === pattern);
    return new Set(alike.map(({ line }) => line)).size > 1 && 2 * alike.length > SAMPLES;
  });
}

/** The starts of evenly spread lines, so that a long title counts for no more than its length. */
function linesThroughout(text: string): string[] {
  const lines: string[] = [];
  for (let sample = 0, start = 0, end = -1; sample < SAMPLES; sample++) {
    const at = Math.floor((sample / SAMPLES) * text.length);
    if (at > end) {
      start = at && text.lastIndexOf('\n', at - 1) + 1;
      end = text.indexOf('\n', at);
      if (end < 0) end = text.length;
    }
    lines.push(text.slice(start, Math.min(end, start + 200)));
  }
  return lines;
}

/** Matches a label with any numbers in place of its own, and captures them. */
function patternOf(label: string): string {
  const words = label.split(NUMBER).map((part) => part.replace(/[^\w\s]/g, '\\$&'));
  return String.raw`^[ \t[{]{0,40}${words.join(String.raw`[ \t]{0,9}(-?\d+(?:\.\d+)?)[ \t]{0,9}`)}`;
}
