import { fileName, type FormatName } from '../../files/formats.ts';
import { EXPORTS } from '../../files/write.ts';
import { RAMP, rampByte } from '../../panels/palette.ts';
import { buildTerrain } from '../../state/buildTerrain.ts';
import { fitHeightAxis } from '../../state/heightAxis.ts';
import type { TerrainSpec } from '../../state/specs.ts';
import { measureRange, type Heightfield } from '../../terrain/heightfield.ts';
import { iterationCount } from '../../terrain/schedule.ts';
import type { Step } from '../../terrain/step.ts';
import type { Downloadable } from './downloadables.ts';

export interface Order extends Pick<Downloadable, 'stem' | 'ground'> {
  format: FormatName;
  /** A spec is built again here, which spares the page a copy. A blob holds 64-bit heights. */
  source: TerrainSpec | Blob;
  /** Null for a terrain that is all land. */
  sea: number | null;
  steps?: Step[];
}

export interface WrittenFile {
  name: string;
  blob: Blob;
}

async function finishField(
  source: Order['source'],
  onProgress: (fraction: number) => void,
): Promise<Heightfield> {
  if (source instanceof Blob) {
    const heights = new Float64Array(await source.arrayBuffer());
    return { size: Math.sqrt(heights.length), heights };
  }
  const allOctaves = { count: iterationCount(source.params.size), isAlone: false };
  const spec = source.kind === 'octaves' ? { ...source, ...allOctaves } : source;
  return buildTerrain(spec, onProgress).field;
}

/** Writes the finished terrain, wherever the timeline stands. */
export async function writeOrder(
  order: Order,
  onProgress: (fraction: number) => void,
): Promise<WrittenFile> {
  const { format, stem, ground, steps } = order;
  const field = await finishField(order.source, (fraction) => onProgress(fraction / 2));
  onProgress(0.5);
  const range = measureRange(field.heights);
  const axis = fitHeightAxis([range], order.sea ?? -Infinity);
  const colourBytes = (height: number): Uint8Array => RAMP.subarray(rampByte(height, axis));
  const bytes = EXPORTS[format].write({ field, colourAt: colourBytes, ground, steps });
  const blob = new Blob([bytes as Uint8Array<ArrayBuffer>], { type: EXPORTS[format].mime });
  return { name: fileName(stem, format, range), blob };
}
