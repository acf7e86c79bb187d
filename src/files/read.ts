import { hasPngSignature } from 'fast-png';
import type { Heightfield } from '../terrain/heightfield.ts';
import { checkFileSize } from './limits.ts';
import { readNpy } from './readers/npy.ts';
import { refuseOtherFormats } from './readers/otherFormats.ts';
import { readPgm } from './readers/pgm.ts';
import { readPng } from './readers/png.ts';
import { readRaw } from './readers/raw.ts';
import { cropToField, refuseHoles, type Rectangle } from './readers/rectangle.ts';
import { readText } from './readers/text/text.ts';

export interface HeightMap {
  field: Heightfield;
  /** Whether rows or columns were cut off, so that the field's borders are not the map's own. */
  cropped: boolean;
  /** Sentences that say what was left out or assumed. */
  notices: string[];
  /** Of text: how many decimals are printed, trailing zeros included. */
  decimals?: number;
  /** What the file holds in place of the heights themselves, such as “grey levels”. */
  lossy?: string;
}

export interface ReadOptions {
  /** Gives NaN for a cell such as `NaN`, `None` or `null`, which is otherwise an error. */
  keepUnset?: boolean;
}

/**
 * Reads a height map in any form that docs/files.md lists. Pasted text has the name ''.
 * Throws an Error whose message, plain text for the student, names the cause and the place.
 */
export function readHeightMap(
  bytes: Uint8Array,
  name: string,
  { keepUnset }: ReadOptions = {},
): HeightMap {
  checkFileSize(bytes.length);
  const rectangle = readRectangle(bytes, name);
  const { columns, rows, notices, unset, decimals, lossy } = rectangle;
  if (unset && !keepUnset) throw unset;
  refuseHoles(rectangle);
  const field = cropToField(rectangle);
  const cropped = field.size < columns || field.size < rows;
  if (cropped) {
    notices.push(
      `This map is ${columns} × ${rows} points, but diamond-square needs a square of 2ⁿ + 1 a side. The top-left ${field.size} × ${field.size} is used, without the map’s right and bottom borders.`,
    );
  }
  return { field, cropped, notices, decimals, lossy };
}

function readRectangle(bytes: Uint8Array, name: string): Rectangle {
  if (bytes.length === 0) throw new Error('There is nothing to read: this is empty.');
  if (hasPngSignature(bytes)) return { ...readPng(bytes), lossy: 'grey levels' };
  const start = String.fromCharCode(...bytes.subarray(0, 6));
  if (start === '\x93NUMPY') return readNpy(bytes);
  // RAW has no signature, and its first heights can spell any other format's.
  if (/\.(raw|r16|bin)$/i.test(name)) return { ...readRaw(bytes), lossy: '16-bit levels' };
  if (/^P[25][\s#]/.test(start)) return { ...readPgm(bytes), lossy: 'grey levels' };
  refuseOtherFormats(bytes);
  return readText(bytes);
}
