import { formatCount } from '../../text/numbers.ts';
import { checkSides } from '../limits.ts';
import { namePlace, type Rectangle } from './rectangle.ts';

/** The form, the width, the height and the white level, with comments anywhere between them. */
const HEADER =
  /^P([25])(?:\s|#.*[\r\n])+(\d+)(?:\s|#.*[\r\n])+(\d+)(?:\s|#.*[\r\n])+(\d+)(\r\n|\s)/;

/** Heights are the grey levels as stored, as words (P2) or as bytes (P5). */
export function readPgm(bytes: Uint8Array): Rectangle {
  const decoder = new TextDecoder('latin1');
  const header = HEADER.exec(decoder.decode(bytes.subarray(0, 4096)));
  if (!header)
    throw new Error('This PGM is damaged: its header lacks a width, height or white level.');
  const [form, columns, rows, white] = header.slice(1).map(Number);
  checkSides(columns, rows);
  const heights = new Float64Array(columns * rows);
  const depth = white > 255 ? 2 : 1;
  let body = bytes.subarray(header[0].length);
  let count = 0;
  if (form === 5) {
    // The header ends after one character, so a line feed after a return may be the first height.
    if (header[5].length > 1 && body.length === heights.length * depth - 1)
      body = bytes.subarray(header[0].length - 1);
    count = body.length / depth;
    for (let at = 0; at < heights.length; at++) {
      heights[at] = depth === 1 ? body[at] : 256 * body[2 * at] + body[2 * at + 1];
    }
    // Some programs end the file with a line break.
    if (count > heights.length && body.length <= heights.length * depth + 2) count = heights.length;
  } else {
    for (const [word] of decoder.decode(body).matchAll(/#.*|\S+/g)) {
      if (word.startsWith('#')) continue;
      if (!/^-?\d{1,20}(\.\d*)?$/.test(word)) {
        throw new Error(
          `The pixel at ${namePlace(columns, count)} is “${word.slice(0, 30)}”, which is not a grey level.`,
        );
      }
      heights[count++] = Number(word);
    }
  }
  if (count !== heights.length) {
    throw new Error(
      `This PGM holds ${formatCount(Math.floor(count))} grey levels, but its size of ${columns} × ${rows} takes ${formatCount(heights.length)}.${form === 5 ? ' Was it written in binary mode?' : ''}`,
    );
  }
  return { columns, rows, heights, notices: [] };
}
