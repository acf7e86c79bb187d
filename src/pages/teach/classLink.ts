import { strFromU8, strToU8, Unzlib, zlibSync } from 'fflate';
import { joinBytes } from '../../files/joinBytes.ts';
import type { Lecture } from '../present/lecture.ts';
import { MAX_CLASS_BYTES, readClass, TOO_LARGE, writeClass } from './classFile.ts';
import { findCut } from './explainJson.ts';

/** The class goes in the fragment, which no server sees, and so none can find too long. */
export const CLASS_MARK = 'class=';

/** This much can unpack to 250 kB at most, so an oversized class is caught early. */
const BYTES_AT_A_TIME = 256;

export function writeClassLink(lecture: Lecture): string {
  const base64 = btoa(strFromU8(zlibSync(strToU8(writeClass(lecture)), { level: 9 }), true));
  return `?view=teach#${CLASS_MARK}${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** As much as can be unpacked, so that the slide at which a link breaks off can be named. */
function unpack(packed: Uint8Array): Uint8Array {
  const parts: Uint8Array[] = [];
  let length = 0;
  const stream = new Unzlib((part) => {
    parts.push(part);
    length += part.length;
  });
  try {
    for (let at = 0; at < packed.length && length <= MAX_CLASS_BYTES; at += BYTES_AT_A_TIME) {
      stream.push(packed.subarray(at, at + BYTES_AT_A_TIME), at + BYTES_AT_A_TIME >= packed.length);
    }
  } catch {
    // What is missing shows when the text is read.
  }
  if (length > MAX_CLASS_BYTES) throw new Error(TOO_LARGE);
  return joinBytes(parts);
}

/** Takes what follows the `#`. Throws an error that names the slide and the cause. */
export function readClassLink(fragment: string): Lecture {
  // Mail adds full stops and brackets, and a cut may leave a last digit that makes no byte.
  const [digits] = /^(?:[\w-]{4})*(?:[\w-]{2,3})?/.exec(fragment.slice(CLASS_MARK.length)) ?? [''];
  const packed = strToU8(atob(digits.replaceAll('-', '+').replaceAll('_', '/')), true);
  const json = unpack(packed);
  if (json.length === 0) throw new Error('It is cut short or altered before its first slide.');
  const text = strFromU8(json);
  // fflate writes zlib's checksum, the last four bytes, but does not check it.
  if (String(zlibSync(json, { level: 0 }).subarray(-4)) !== String(packed.subarray(-4))) {
    const cut = findCut(text);
    throw new Error(cut ?? 'Its checksum is wrong, so it was cut short or altered on the way.');
  }
  return readClass(text);
}
