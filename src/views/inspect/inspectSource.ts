import { readBytes } from '../../files/limits.ts';
import { readHeightMap, type HeightMap } from '../../files/read.ts';
import { importTerrain, type ImportedTerrain } from '../../state/terrain.ts';
import { artefactRatios } from '../../terrain/artefacts.ts';
import { subsample } from '../../terrain/heightfield.ts';
import { EXAMPLES } from '../../terrain/inspect/examples.ts';
import { inspect } from '../../terrain/inspect/inspect.ts';
import type { Inspection } from '../../terrain/inspect/inspection.ts';
import { SIZES } from '../../terrain/parameters.ts';

/** A reader's file, or a built-in example, counted from 1. */
export type Source = File | { example: number; seed: number };

/** `inspection` is of the whole map, even where `terrain` is a subsample of it. */
export interface InspectedSource extends Omit<HeightMap, 'field'> {
  terrain: ImportedTerrain;
  inspection: Inspection;
  /** Whether a terrain with no fault has the cones that people take for one. */
  hasCones: boolean;
}

const LARGEST_DRAWN = SIZES[SIZES.length - 1];
/** The spike ratio from which cones catch the eye. A roughness of 1.1 gives 5 at size 257. */
const CONE_SPIKE = 8;
/** The share of the progress bar that reading takes. */
const READING = 0.6;

async function readSource(source: Source): Promise<HeightMap> {
  if (source instanceof File) return readHeightMap(await readBytes(source), source.name);
  const example = EXAMPLES.at(source.example - 1);
  if (!example) throw new Error(`The examples are numbered from 1 to ${EXAMPLES.length}.`);
  return { field: example.make(source.seed), cropped: false, notices: [] };
}

export async function inspectSource(
  source: Source,
  onProgress: (fraction: number) => void,
): Promise<InspectedSource> {
  onProgress(0.1);
  const { field: whole, cropped, notices } = await readSource(source);
  onProgress(READING);
  const inspection = inspect(whole, {
    judgeBorders: !cropped,
    onProgress: (fraction) => onProgress(READING + (1 - READING) * fraction),
  });
  const field = whole.size > LARGEST_DRAWN ? subsample(whole, LARGEST_DRAWN) : whole;
  if (field !== whole) {
    notices.push(
      `All ${whole.size} × ${whole.size} points are measured, but only every second one is drawn. So the steps end one iteration early, their x and y are half of yours, and a mark may stand one point off.`,
    );
  }
  const terrain = importTerrain(field, inspection.edges ?? 'available', inspection.iterations);
  const hasCones =
    inspection.findings.length === 0 && (artefactRatios(field).spike ?? 0) > CONE_SPIKE;
  return { terrain, cropped, notices, inspection, hasCones };
}
