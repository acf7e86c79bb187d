import type { Rectangle } from '../rectangle.ts';
import { bracketsIn, readBrackets } from './brackets.ts';
import { readColumnBlocks } from './columnBlocks.ts';
import { refuseIfCutShort } from './ellipsis.ts';
import { readJsonObject } from './json.ts';
import { readLabelled } from './labels.ts';
import { checkGapCount } from './sheet.ts';
import { readTable } from './table.ts';

/** From `#`, `//` or `%` to the end of the line. A spreadsheet's `#N/A` is a value, not a comment. */
const COMMENT = /(?:#(?!N\/A|[A-Z/0]{3,6}[!?])|\/\/|%)(?<=(?:^|\s)(?:#|\/\/|%)).*/gm;
/** A range such as `[-1, 1)` in a title, whose brackets are no pair. */
const HALF_OPEN =
  /\[[^\n,()[\]]{1,20},[^\n,()[\]]{1,20}\)|\([^\n,()[\]]{1,20},[^\n,()[\]]{1,20}\]/g;
/** MATLAB prints a factor common to all values on a line of its own. */
const COMMON_FACTOR = /^ *(1\.0+e[+-]\d\d) +\* *$/m;

export function readText(bytes: Uint8Array): Rectangle {
  const decoded = new TextDecoder(encodingOf(bytes)).decode(bytes);
  checkGapCount(decoded);
  const raw = decoded.replace(/\r\n?/g, '\n');
  // oxlint-disable-next-line no-control-regex
  if (/[\0-\x08]/.test(raw.slice(0, 65_536))) {
    throw new Error(
      'This is neither text nor a PNG. If it holds 16-bit RAW heights, end its name with .raw. If it is text, save it as UTF-8.',
    );
  }
  if (!/\S/.test(raw)) throw new Error('There is nothing to read: this is empty.');
  return readJsonObject(raw) ?? readPrintout(raw.replace(COMMENT, '').replace(HALF_OPEN, 'range'));
}

function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

function readPrintout(text: string): Rectangle {
  refuseIfCutShort(text);
  const labelled = readLabelled(text);
  if (labelled) return labelled;
  const brackets = bracketsIn(text);
  if (brackets) return readBrackets(text, brackets);
  const factor = COMMON_FACTOR.exec(text.slice(0, 1000));
  const table = factor ? text.replace(factor[0], '') : text;
  const rectangle = readColumnBlocks(table) ?? readTable(table);
  if (factor) rectangle.heights = rectangle.heights.map((height) => height * Number(factor[1]));
  return rectangle;
}
