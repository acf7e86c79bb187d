import { readFile, stat } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { checkFileSize } from '../files/limits.ts';
import { markFile, unreadable, writeMarkTable, type MarkRow } from '../files/marking.ts';
import { readAssignmentLink } from '../state/assignmentLink.ts';
import type { Assignment } from '../terrain/homework/assignment.ts';

async function markPath(path: string, assignment?: Assignment): Promise<MarkRow> {
  try {
    checkFileSize((await stat(path)).size);
    return markFile(await readFile(path), path, assignment).row;
  } catch (error) {
    return unreadable(path, (error as Error).message).row;
  }
}

/** Prints the table, and returns the exit status. Throws on wrong usage. */
export async function check(args: string[]): Promise<number> {
  const { values, positionals: paths } = parseArgs({
    args,
    allowPositionals: true,
    options: { homework: { type: 'string' } },
  });
  const assignment =
    values.homework === undefined ? undefined : readAssignmentLink(values.homework);
  if (paths.length === 0) throw new Error('check needs at least one file.');

  const showProgress = (text: string): unknown =>
    process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`);
  const rows: MarkRow[] = [];
  for (const path of paths) {
    showProgress(`Checking ${rows.length + 1} of ${paths.length}`);
    rows.push(await markPath(path, assignment));
  }
  showProgress('');
  process.stdout.write(writeMarkTable(rows));
  return rows.every(({ verdict }) => verdict === 'correct' || verdict === 'sound') ? 0 : 1;
}
