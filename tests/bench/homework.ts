// A class's homework, from the bytes of its files to the table.
import { median } from 'd3-array';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LIB } from '../../src/build/output.ts';
import type * as Library from '../../src/index.ts';
import { DEFAULT_ASSIGNMENT, writeAssignmentLink } from '../../src/state/assignmentLink.ts';
import { PROGRAMS } from '../terrain/mutants/programs.ts';
import { runProgram } from '../terrain/mutants/run.ts';
import { bundled } from './bundled.ts';
import { report, rounded, under } from './report.ts';
import { millisecondsOf } from './timing.ts';

const { markFile, portableDraw, writeMarkTable } = await bundled<typeof Library>('src/index.ts');

const assignment = { ...DEFAULT_ASSIGNMENT, size: 129 };
const SOUND = ['', ''];
const BUGS = [
  ['sum / count', 'sum / 4'],
  ['*= 2 ** -roughness', '/= 2'],
  ['draw(x, y)', 'Math.abs(draw(x, y))'],
  ['side > 1', 'side > 2'],
  ['top + bottom', 'top + bottom + 1'],
];

function writeAnswer([from, to]: string[]): Uint8Array {
  const { size, seed } = assignment;
  const program = { ...PROGRAMS[0], source: PROGRAMS[0].source.replace(from, to) };
  const heights = runProgram(program, { ...assignment, draw: (x, y) => portableDraw(seed, x, y) })!;
  const rows = Array.from({ length: size }, (_, y) => heights.subarray(y * size, (y + 1) * size));
  return Buffer.from(rows.join('\n'));
}

const CLASSES = {
  'all correct': [SOUND],
  'half wrong': BUGS.flatMap((bug) => [SOUND, bug]),
  'all wrong': BUGS,
};
const JUDGES = { 'with the assignment': assignment, 'without it': undefined };
const rows = Object.entries(JUDGES).flatMap(([judge, given]) =>
  Object.entries(CLASSES).map(([name, programs]) => {
    const files = programs.map(writeAnswer);
    const markAll = (): string =>
      writeMarkTable(
        Array.from({ length: 60 }, (_, at) => markFile(files[at % files.length], '', given).row),
      );
    const total = median([1, 2, 3], () => millisecondsOf(markAll))!;
    return [`${name}, ${judge}`, { ...rounded({ total }), ...under(2000, total) }];
  }),
);
report('Sixty maps of 129, read and marked: ms', Object.fromEntries(rows));

const folder = mkdtempSync(join(tmpdir(), 'fractal-terrain-bench-'));
const paths = Array.from({ length: 60 }, (_, at) => join(folder, `${at}.csv`));
const answers = CLASSES['half wrong'].map(writeAnswer);
paths.forEach((path, at) => writeFileSync(path, answers[at % answers.length]));

function check(files: string[]): void {
  const command = [join(LIB, 'cli.js'), 'check', '--homework', writeAssignmentLink(assignment)];
  const { stdout } = spawnSync(process.execPath, [...command, ...files], { encoding: 'utf8' });
  if (stdout.match(/,correct,/g)?.length !== Math.ceil(files.length / 2))
    throw new Error(`Half should be correct:\n${stdout}`);
}
report(
  'The command, with half the maps wrong, from start to exit: ms',
  Object.fromEntries(
    [1, 60].map((count) => [
      `${count} of 129`,
      rounded({
        total: median([1, 2, 3], () => millisecondsOf(() => check(paths.slice(0, count))))!,
      }),
    ]),
  ),
);
rmSync(folder, { recursive: true });
