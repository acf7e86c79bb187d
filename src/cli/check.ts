import { fstatSync, readdirSync, statSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { checkFileCount, checkFileSize, isBesideMaps } from '../files/limits.ts';
import {
  BYTE_ORDER_MARK,
  compareNames,
  markFile,
  unreadable,
  writeMarkTable,
  type MarkRow,
} from '../files/marking.ts';
import { readAssignmentLink } from '../state/assignmentLink.ts';
import type { Assignment } from '../terrain/homework/assignment.ts';

/** Adds a file, or the maps in a folder and the folders within it. */
function addFiles(path: string, files: string[]): void {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found && path.includes('*')) {
    throw new Error(`No file is named ${path}. Name the folder, and all its maps are checked.`);
  }
  if (!found?.isDirectory()) return checkFileCount(files.push(path));
  const names = readdirSync(path).filter((name) => !isBesideMaps(name));
  for (const name of names.sort(compareNames)) addFiles(join(path, name), files);
}

async function markPath(path: string, assignment?: Assignment): Promise<MarkRow> {
  try {
    checkFileSize((await stat(path)).size);
    return markFile(await readFile(path), path, assignment).row;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    return unreadable(path, code === 'ENOENT' ? 'There is no such file or folder.' : message).row;
  }
}

/** Prints the table, and returns the exit status. Throws on wrong usage. */
export async function check(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { homework: { type: 'string' } },
  });
  const assignment =
    values.homework === undefined ? undefined : readAssignmentLink(values.homework);
  const paths: string[] = [];
  for (const path of positionals) addFiles(path, paths);
  if (paths.length === 0)
    throw new Error('check needs at least one file, or a folder that holds one.');

  const showProgress = (text: string): unknown =>
    process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`);
  const rows: MarkRow[] = [];
  for (const path of paths) {
    showProgress(`Checking ${rows.length + 1} of ${paths.length}`);
    rows.push(await markPath(path, assignment));
  }
  showProgress('');
  // A file is for a spreadsheet, and a pipe for a program.
  const mark = fstatSync(1).isFile() ? BYTE_ORDER_MARK : '';
  process.stdout.write(mark + writeMarkTable(rows));
  return rows.every(({ verdict }) => verdict === 'correct' || verdict === 'sound') ? 0 : 1;
}
