import Papa from 'papaparse';
import { MIN_SIDE, type Rectangle } from '../rectangle.ts';
import { refuseBarePlaces } from './barePlaces.ts';
import { heightIn, isFailedNumber } from './cells.ts';
import { readSheet } from './layout.ts';
import { checkCellCount, lineBreaksIn, Sheet } from './sheet.ts';
import { watchThousands } from './thousands.ts';

/** On a tie the earlier wins, so a comma is a decimal mark wherever it can be. */
const SEPARATORS = ['\t', ';', '|', '│', ', ', ' ', ','];
const SAMPLE_LINES = 40;
const SAMPLE_LINE_LENGTH = 400;
/** An empty cell, or a ruled line as in Markdown and console.table. */
const BLANK = /^\s*(?:[-=:+|─-╿]{3}[-=:+|─-╿\s]*)?$/;

/** Text with one row a line. */
export function readTable(text: string): Rectangle {
  const sample = sampleOf(text);
  refuseBarePlaces(text, sample);
  const separator = separatorOf(sample);
  const sheet = new Sheet((_, line) => `line ${line}`);
  const thousands = watchThousands(sheet, text, separator);
  const hasQuotes = text.includes('"');
  let line = 1;
  eachRow(text, separator, (cells) => {
    const breaks = hasQuotes ? lineBreaksIn(cells.join('')) : 0;
    while (cells.length > 0 && BLANK.test(cells[cells.length - 1])) cells.pop();
    if (cells.length > 0) {
      // A row may end in another mark than the one between its cells, as in MATLAB source.
      cells[cells.length - 1] = cells[cells.length - 1].replace(/[,;] ?$/, '');
      sheet.add(cells, line);
      thousands.see(cells);
    }
    line += 1 + breaks;
  });
  return readSheet(sheet, thousands.settle);
}

/** Line by line, as one replacement over a large text keeps every piece of it in memory. */
function singleSpaced(line: string): string {
  return /\s\s|[^\S ]/.test(line) ? (line.match(/\S+/g)?.join(' ') ?? '') : line.trimStart();
}

function eachRow(text: string, delimiter: string, take: (cells: string[]) => void): void {
  const spaced = delimiter === ' ' ? text.replace(/[^\n]+/g, singleSpaced) : text;
  // In a title such as `"My map" seed 7`, the quotes would run on over the rows below.
  const quotedWords = new RegExp(`^"([^"\\n]*)"(?!"| *$| *${delimiter.replace('|', '\\|')})`, 'gm');
  const tidy = text.includes('"') ? spaced.replace(quotedWords, '$1') : spaced;
  checkCellCount(tidy, [delimiter, '\n']);
  Papa.parse<string[]>(tidy, { delimiter, newline: '\n', step: ({ data }) => take(data) });
}

/** The opening lines of numbers. Titles are left out, unless the rows have words in them too. */
function sampleOf(text: string): string[] {
  const lines: string[] = [];
  for (const [line] of text.matchAll(/^.*\d.*/gm)) {
    // A cut just after a decimal comma would spoil a number.
    const start =
      line.length > SAMPLE_LINE_LENGTH
        ? line.slice(0, SAMPLE_LINE_LENGTH).replace(/, ?$/, '')
        : line;
    if (lines.push(start) === 5 * SAMPLE_LINES) break;
  }
  const wordless = lines.filter((line) => !/[a-df-z:=]/i.test(line));
  return (wordless.length >= MIN_SIDE ? wordless : lines).slice(0, SAMPLE_LINES);
}

/** The separator under which most digits of the opening lines belong to numbers. */
function separatorOf(lines: string[]): string {
  if (isNumberedList(lines)) return ',';
  const sample = lines.join('\n');
  const scores = SEPARATORS.map((separator) => {
    let digits = 0;
    if (separator !== SEPARATORS[0] && !sample.includes(separator)) return digits;
    eachRow(sample, separator, (cells) => {
      const filled = cells.map((cell) => cell.trim()).filter(Boolean);
      const numbers = filled.filter((cell) => isNumber(cell, separator));
      if (2 * numbers.length >= filled.length) digits += numbers.join('').replace(/\D/g, '').length;
    });
    return digits;
  });
  return SEPARATORS[scores.indexOf(Math.max(...scores))];
}

/** `100 200 300` and `100,200,300` are rows, though either could be one number in groups. */
function isNumber(cell: string, separator: string): boolean {
  if (/^[-+−]?\d+(([ ,])\d{3})(\2\d{3})+(\.\d*)?$|,$/.test(cell)) return false;
  if (separator !== ',' && /^[-+−]?\d+\.\d*,/.test(cell) && !/\.\d{3},/.test(cell)) return false;
  return !Number.isNaN(heightIn(cell)) || isFailedNumber(cell);
}

/** `7,450` then `8,451` is a numbered list, and not a column of decimal commas. */
function isNumberedList(lines: string[]): boolean {
  const numbers = lines.slice(-8).map((line) => Number(/^(\d+),[^,;\t ]+$/.exec(line)?.[1]));
  return numbers.every((number, at) => number === numbers[0] + at);
}
