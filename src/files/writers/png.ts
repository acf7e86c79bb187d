import { encode } from 'fast-png';
import type { Heightfield } from '../../terrain/heightfield.ts';
import { levelsOf } from './levels.ts';

export function writePng({ size, heights }: Heightfield): Uint8Array {
  return encode({ width: size, height: size, data: levelsOf(heights), depth: 16, channels: 1 });
}
