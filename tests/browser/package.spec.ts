// The packed tarball, installed outside the checkout. It is here because it needs the build.
import { expect, test } from '@playwright/test';
import { encode } from 'fast-png';
import { execSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, type Rolldown } from 'vite';
import { DIST, LIB, ROOT, SINGLE_FILE } from '../../src/build/output.ts';
import * as engine from '../../src/index.ts';
import { button, hydrated } from './helpers.ts';
import { expectStep } from './panels.ts';

test.describe.configure({ mode: 'default' });

const COMMAND = 'node_modules/.bin/fractal-terrain';
let project: string;
let stopServer = () => {};

const node = (...args: string[]) =>
  spawnSync(process.execPath, args, { cwd: project, encoding: 'utf8' });

test.beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), 'fractal-terrain-user-'));
  const source = join(project, 'source');
  mkdirSync(source);
  cpSync(DIST, join(source, 'dist'), { recursive: true });
  cpSync(LIB, join(source, 'lib'), { recursive: true });
  for (const name of ['LICENSE', '.gitignore']) cpSync(join(ROOT, name), join(source, name));
  // The build is done, and packing would otherwise run it again.
  const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  writeFileSync(join(source, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');

  const npm = (args: string) => execSync(`npm ${args} --silent`, { cwd: project }).toString();
  npm(`install --offline --no-audit ./${npm('pack ./source').trim()}`);
  rmSync(source, { recursive: true });
});
test.afterEach(() => stopServer());
test.afterAll(() => rmSync(project, { recursive: true }));

/** A user's program. It runs every method, and reads through both the PNG and the CSV library. */
function useLibrary(library: typeof engine, png: number[]) {
  const params = { size: 9, roughness: 1, amplitude: 5, seed: 7 };
  const methods = ['diamond-square', 'midpoint', 'perlin', 'simplex'] as const;
  const csv = new TextEncoder().encode('1,2,3\n4,"5",6\n7,8,9\n');
  return JSON.stringify({
    names: Object.keys(library).sort(),
    heights: methods.map((method) => [...library.generate({ ...params, method }).heights]),
    png: library.readHeightMap(Uint8Array.from(png), 'map.png'),
    marks: library.writeMarkTable([library.markFile(csv, 'map.csv').row]),
  });
}
const PNG = [
  ...encode({ width: 3, height: 3, channels: 1, data: Uint8Array.of(3, 1, 4, 1, 5, 9, 2, 6, 5) }),
];
const PROGRAM = `import * as library from 'fractal-terrain';
  const result = (${String(useLibrary)})(library, ${JSON.stringify(PNG)});`;

/** Bundles a program of the user's for the web, with none of this project's settings. */
async function bundleForWeb(program: string) {
  const input = join(project, 'program.js');
  writeFileSync(input, program);
  const { output } = (await build({
    root: project,
    configFile: false,
    logLevel: 'silent',
    build: { write: false, minify: false, rolldownOptions: { input } },
  })) as Rolldown.RolldownOutput;
  expect(output).toHaveLength(1);
  // Vite puts a stub in the place of a module of Node's, where other bundlers stop.
  expect(output[0].moduleIds.filter((id) => id.includes('browser-external'))).toEqual([]);
  return output[0].code;
}

test('the library runs in Node', () => {
  const program = `${PROGRAM} process.stdout.write(result);`;
  expect(node('--input-type=module', '--eval', program)).toMatchObject({
    status: 0,
    stderr: '',
    stdout: useLibrary(engine, PNG),
  });
});

test('the library runs bundled, in a page and in a worker', async ({ page }) => {
  const code = await bundleForWeb(`${PROGRAM} postMessage(result, { targetOrigin: '*' });`);
  const results = await page.evaluate(async (source) => {
    const url = `data:text/javascript,${encodeURIComponent(source)}`;
    const hear = (target: Window | Worker) =>
      new Promise((resolve) => {
        target.onmessage = ({ data }: MessageEvent) => resolve(data);
        target.onerror = () => resolve('It threw.');
      });
    const fromPage = hear(window);
    await import(url);
    return { page: await fromPage, worker: await hear(new Worker(url, { type: 'module' })) };
  }, code);
  const expected = useLibrary(engine, PNG);
  expect(results).toEqual({ page: expected, worker: expected });
});

test('generate alone bundles to under 30 kB, even before it is minified', async () => {
  const code = await bundleForWeb(`import { generate } from 'fractal-terrain';
    console.log(generate({ size: 3, roughness: 1, amplitude: 0, seed: 0, corners: [0, 0, 12, 0] }).heights.join(' '));`);
  expect(Buffer.byteLength(code)).toBeLessThan(30_000);
  expect(node('--input-type=module', '--eval', code).stdout).toBe('0 1 0 1 3 5 0 5 12\n');
});

for (const [module, resolution] of [
  ['nodenext', 'nodenext'],
  ['esnext', 'bundler'],
]) {
  test(`its types hold under ${resolution} resolution`, () => {
    writeFileSync(
      join(project, 'use.ts'),
      `import { diamondSquare, generate, inspect, type Step } from 'fractal-terrain';
       const params = { size: 5, roughness: 1, amplitude: 5, seed: 7 };
       export const steps: Step[] = [...diamondSquare(params)];
       export const kinds: string[] = inspect(generate(params)).findings.map(({ kind }) => kind);
       // @ts-expect-error
       generate({ ...params, edges: 'mirror' });
       // @ts-expect-error
       export const height: string = generate(params).heights[0];`,
    );
    const options = `--noEmit --strict --lib es2022 --module ${module} --moduleResolution ${resolution}`;
    const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
    expect(node(tsc, ...options.split(' '), 'use.ts')).toMatchObject({ stdout: '', status: 0 });
  });
}

test('the command serves the page on loopback', async ({ page }) => {
  const server = spawn(join(project, COMMAND), ['--port', '0']);
  stopServer = () => void server.kill();
  const [line] = await once(server.stdout, 'data');
  const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(String(line))!;
  await page.goto(`${address}?view=steps&size=5&step=1&panel=code`);
  await hydrated(page);
  await button(page, 'Next step').click();
  await expectStep(page, 2);
  expect((await page.request.head(address + SINGLE_FILE)).status()).toBe(200);
  expect((await page.request.get(`${address}..%2fpackage.json`)).status()).toBe(404);
});

test('every way that the docs run the command passes its options on, and fetches nothing', () => {
  const pages = ['README.md', ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`)];
  const ways = pages
    .filter((name) => name.endsWith('.md'))
    .flatMap(
      (name) => readFileSync(join(ROOT, name), 'utf8').match(/npx [- a-z]*fractal-terrain/g) ?? [],
    );
  expect([...new Set(ways)]).toEqual([expect.stringContaining(' --no ')]);
  expect(String(execSync(`${ways[0]} --help`, { cwd: project }))).toContain(
    'Usage: fractal-terrain',
  );
});

test('the command explains itself, and names what is wrong', async () => {
  expect(node(COMMAND, '--help')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('--port'),
  });
  const busy = createServer().listen(0, '127.0.0.1');
  await once(busy, 'listening');
  const { port } = busy.address() as AddressInfo;
  for (const [args, message] of [
    [`--port ${port}`, `Port ${port} is in use`],
    ['--port 8o80', '"8o80"'],
    ['--port 65536', '"65536"'],
    ['--port', '--port'],
    ['--prot 80', '--prot'],
    ['serve', 'serve'],
  ]) {
    expect.soft(node(COMMAND, ...args.split(' ')), args).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(message),
    });
  }
  busy.close();
});
