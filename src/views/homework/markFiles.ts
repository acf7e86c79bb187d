import { readBytes } from '../../files/limits.ts';
import { markFile, unreadable, type MarkedFile } from '../../files/marking.ts';
import { importTerrain, type ImportedTerrain } from '../../state/terrain.ts';
import type { Assignment, Marking } from '../../terrain/homework/assignment.ts';
import { transpose } from '../../terrain/homework/check.ts';
import { scaleAt } from '../../terrain/parameters.ts';
import { iterationCount } from '../../terrain/schedule.ts';

export interface Batch {
  files: File[];
  assignment: Assignment;
}

export type Mark = Omit<MarkedFile, 'homework'>;

export interface MarkedMap {
  marking: Marking;
  terrain: ImportedTerrain;
}

export interface MarkedBatch {
  marks: Mark[];
  /** Only a file that comes alone brings its map, so that a class's maps never fill the memory. */
  map?: MarkedMap;
}

async function readAndMark(file: File, assignment: Assignment): Promise<MarkedFile> {
  const name = file.name || 'Pasted text';
  try {
    return markFile(await readBytes(file), name, assignment);
  } catch (error) {
    return unreadable(name, (error as Error).message);
  }
}

function prepareMap(
  homework: MarkedFile['homework'],
  assignment: Assignment,
): MarkedMap | undefined {
  if (!homework) return undefined;
  const { field, marking } = homework;
  const drawn = marking.isTransposed ? transpose(field) : field;
  const iterations = Array.from({ length: iterationCount(field.size) }, (_, at) => ({
    largest: scaleAt(assignment, at + 1),
  }));
  return { marking, terrain: importTerrain(drawn, assignment.edges, iterations) };
}

export async function markFiles(
  { files, assignment }: Batch,
  onProgress: (fraction: number) => void,
): Promise<MarkedBatch> {
  const marks: Mark[] = [];
  for (const file of files) {
    const { homework, ...mark } = await readAndMark(file, assignment);
    marks.push(mark);
    if (files.length === 1) return { marks, map: prepareMap(homework, assignment) };
    onProgress(marks.length / files.length);
  }
  return { marks };
}
