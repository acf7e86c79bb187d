import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { check } from '../../src/cli/check.ts';
import { markFile, writeMarkTable } from '../../src/index.ts';
import { DEFAULT_ASSIGNMENT, readAssignmentLink } from '../../src/state/assignmentLink.ts';
import { generate } from '../../src/terrain/generate.ts';
import { portableDraws } from '../../src/terrain/portable.ts';
import { encode } from 'fast-png';
import Papa from 'papaparse';

const folder = mkdtempSync(join(tmpdir(), 'check-'));
afterAll(() => rmSync(folder, { recursive: true }));

function solve(size: number): unknown[][] {
  const params = { ...DEFAULT_ASSIGNMENT, size };
  const { heights } = generate({ ...params, draws: portableDraws(params) });
  return Array.from({ length: size }, (_, y) => [...heights.subarray(y * size, (y + 1) * size)]);
}

function save(name: string, text: string): string {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

async function run(...args: string[]) {
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  const status = await check(args);
  const text = String(write.mock.calls[0][0]);
  write.mockRestore();
  return { status, rows: Papa.parse<string[]>(text.trim()).data };
}

test('each file gets a row, and a bad one spoils only its own', async () => {
  const wrong = solve(9);
  wrong[3][1] = 'nan';
  const good = save('good.csv', solve(9).join('\n'));
  const files = [good, save('wrong.csv', wrong.join('\n')), save('essay.txt', 'Sorry'), 'gone.csv'];
  const link = 'https://school.example/terrain/?view=homework&size=9#top';
  const { status, rows } = await run(
    '--homework',
    link,
    ...files,
    save('big.csv', solve(17).join('\n')),
  );
  expect(rows.map((row) => row.slice(1, 5).join())).toEqual([
    'verdict,x,y,cause',
    'correct,,,',
    'wrong,1,3,unset',
    'unreadable,,,',
    'unreadable,,,',
    'unreadable,,,',
  ]);
  expect(rows[4][5]).toBe('There is no such file or folder.');
  expect(status).toBe(1);
  expect((await run('--homework', 'view=homework', good)).status).toBe(0);
});

test('without an assignment, maps are inspected', async () => {
  const { status, rows } = await run(save('sound.csv', solve(129).join('\n')));
  expect([status, rows[1][1]]).toEqual([0, 'sound']);
});

test('a folder gives a row for each map within it, named by its path', async () => {
  for (const student of ['s10', 's2']) {
    save(`class/${student}/terrain.csv`, solve(9).join('\n'));
    save(`class/${student}/terrain.py`, 'print(1)');
    save(`class/${student}/.git/HEAD`, 'main');
  }
  const { status, rows } = await run('--homework', 'view=homework', join(folder, 'class'));
  const paths = ['s2', 's10'].map((student) => join(folder, 'class', student, 'terrain.csv'));
  expect([status, ...rows.slice(1).map(([file]) => file)]).toEqual([0, ...paths]);
});

test.each<[string, (x: number, y: number, height: unknown) => unknown[], string]>([
  [
    'x, height and z',
    (x, y, height) => [`(${x - 4}, ${Number(height).toFixed(3)}, ${4 - y})`],
    '\n',
  ],
  ['headed z, y and x', (x, y, height) => [...(x + y ? [] : ['z,y,x']), [-y, height, x]], '\n'],
  ['a flat buffer of x, y and height', (x, y, height) => [x / 4 - 1, y / 4 - 1, height], ','],
  ['a flat buffer of x, height and z', (x, y, height) => [x, height, -y], ' '],
])('the vertices of a mesh are read: %s', (_, vertex, separator) => {
  const values = solve(9).flatMap((row, y) => row.flatMap((height, x) => vertex(x, y, height)));
  const { row } = markFile(Buffer.from(values.join(separator)), '', DEFAULT_ASSIGNMENT);
  expect(row.verdict).toBe('correct');
});

test('a file that does not keep the heights is unreadable, and not wrong', () => {
  const data = Uint16Array.from(solve(9).flat(), (height) => 1000 * (Number(height) + 8));
  const header = "{'descr': '<f2', 'fortran_order': False, 'shape': (9, 9), }".padEnd(117) + '\n';
  const halves = Buffer.from(data.map((level) => 0x4000 + (level >> 4)).buffer);
  for (const [name, bytes, reason] of [
    ['a.png', encode({ width: 9, height: 9, data, depth: 16, channels: 1 }), 'grey levels'],
    ['a.raw', new Uint8Array(data.buffer), '16-bit levels'],
    [
      'a.npy',
      Buffer.concat([Buffer.from(`\x93NUMPY\x01\0v\0${header}`, 'latin1'), halves]),
      '16-bit floats',
    ],
  ] as const) {
    expect(markFile(bytes, name, DEFAULT_ASSIGNMENT).row).toMatchObject({
      verdict: 'unreadable',
      message: expect.stringContaining(reason),
    });
  }
});

test('wrong usage is refused with its cause', async () => {
  await expect(check([])).rejects.toThrow('at least one file');
  await expect(check(['--homework', 'size=10', 'a'])).rejects.toThrow('size must be');
  await expect(check(['--homework', 'sise=9', 'a'])).rejects.toThrow('“sise”');
  await expect(check(['--homework', '?method=midpoint', 'a'])).rejects.toThrow('method cannot be');
  await expect(check(['class/*.csv'])).rejects.toThrow('Name the folder');
  await expect(check(Array(1001).fill('a'))).rejects.toThrow('more than 1,000 files');
  expect(readAssignmentLink('?edges=wrap&amp;view=homework').corners).toEqual([12, 12, 12, 12]);
});

test.each([
  ['None', (rows: unknown[][]) => `[${rows.map((row) => `[${row.join(', ')}]`).join(', ')}]`],
  [null, JSON.stringify],
  ['-nan', (rows: unknown[][]) => rows.map((row) => row.join(' ')).join('\n')],
  ['NaN', (rows: unknown[][]) => rows.flatMap((row, y) => row.map((h, x) => [x, y, h])).join('\n')],
])('%s reaches the judge as a point never set', (blank, print) => {
  const rows = solve(9).map((row, y) => row.map((h, x) => (x % 2 || y % 2 ? blank : h)));
  const { row } = markFile(Buffer.from(print(rows)), '', DEFAULT_ASSIGNMENT);
  expect(row).toMatchObject({ verdict: 'wrong', cause: 'unset', x: 1, y: 1 });
});

test('trailing zeros tell whole heights from heights printed whole', () => {
  const mark = (decimals: number) => {
    const rows = solve(9).map((row) => row.map((h) => Math.round(h as number).toFixed(decimals)));
    return markFile(Buffer.from(rows.join('\n')), '', DEFAULT_ASSIGNMENT).row;
  };
  expect(mark(0).message).toContain('too few digits');
  expect(mark(6).cause).toBe('rounding');
});

test('file names stay text in a spreadsheet', () => {
  const names = ['=1+1', '@a\nb', '007', '3-4', 'a, "b".csv'];
  const rows = names.map((file) => ({ file, verdict: 'correct' as const, cause: '', message: '' }));
  const cells = Papa.parse<string[]>(writeMarkTable(rows).trim()).data.map(([file]) => file);
  expect(cells).toEqual(['file', "'=1+1", "'@a\nb", "'007", "'3-4", 'a, "b".csv']);
});
