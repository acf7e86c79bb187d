import type { Heightfield } from '../../terrain/heightfield.ts';
import { levelsOf } from './levels.ts';

export function writeRaw({ heights }: Heightfield): Uint8Array {
  const view = new DataView(new ArrayBuffer(2 * heights.length));
  levelsOf(heights).forEach((level, at) => view.setUint16(2 * at, level, true));
  return new Uint8Array(view.buffer);
}
