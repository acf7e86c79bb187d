import { EXPORTS } from '../../src/files/write.ts';
import { generate, type Heightfield } from '../../src/terrain/index.ts';

export const sampleField = (size: number): Heightfield =>
  generate({ size, roughness: 0.83, amplitude: 71, seed: 40961, edges: 'border' });

export type SampleFormat = 'csv' | 'json' | 'png' | 'raw';

/** A sound height map, as a file's contents. */
export function sampleFile(size: number, format: SampleFormat): Uint8Array {
  const field = sampleField(size);
  return format === 'json'
    ? new TextEncoder().encode(JSON.stringify([...field.heights]))
    : EXPORTS[format].write({ field, colourAt: () => new Uint8Array(3) });
}

/** Milliseconds allowed for a diagnosis, where there is a target. */
export function diagnosisLimit(size: number, format: SampleFormat): number | undefined {
  return size === 257 ? 100 : size === 2049 && format === 'png' ? 2000 : undefined;
}
