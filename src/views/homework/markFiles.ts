import { readBytes } from '../../files/limits.ts';
import { markFile, unreadable, type MarkedFile, type MarkRow } from '../../files/marking.ts';
import { importTerrain, type ImportedTerrain } from '../../state/terrain.ts';
import type { Assignment, Marking } from '../../terrain/homework/assignment.ts';
import { transpose } from '../../terrain/homework/check.ts';
import { scaleAt } from '../../terrain/parameters.ts';
import { iterationCount } from '../../terrain/schedule.ts';

export interface Batch {
  files: File[];
  assignment: Assignment;
}

export interface MarkedMap {
  name: string;
  marking: Marking;
  terrain: ImportedTerrain;
}

export interface MarkedBatch {
  rows: MarkRow[];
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

function prepareMap({ row, homework }: MarkedFile, assignment: Assignment): MarkedMap | undefined {
  if (!homework) return undefined;
  const { field, marking } = homework;
  const drawn = marking.isTransposed ? transpose(field) : field;
  const iterations = Array.from({ length: iterationCount(field.size) }, (_, at) => ({
    largest: scaleAt(assignment, at + 1),
  }));
  return { name: row.file, marking, terrain: importTerrain(drawn, assignment.edges, iterations) };
}

export async function markFiles(
  { files, assignment }: Batch,
  onProgress: (fraction: number) => void,
): Promise<MarkedBatch> {
  const rows: MarkRow[] = [];
  for (const file of files) {
    const marked = await readAndMark(file, assignment);
    rows.push(marked.row);
    if (files.length === 1) return { rows, map: prepareMap(marked, assignment) };
    onProgress(rows.length / files.length);
  }
  return { rows };
}
