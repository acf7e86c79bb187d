import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { bundle, findText } from '../../src/build/bundle.ts';
import { ROOT } from '../../src/build/output.ts';

const folder = mkdtempSync(join(tmpdir(), 'fractal-terrain-typeset-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function built(code: string, { imports = '{ tex }', name = 'page.tsx' } = {}) {
  const page = join(folder, name);
  const from = JSON.stringify(join(ROOT, 'src/panels/formula/tex.tsx'));
  writeFileSync(page, `import ${imports} from ${from};\n\n${code}`);
  const files = await bundle({
    logLevel: 'silent',
    build: { ssr: page, rolldownOptions: { external: /^react/ } },
  });
  return findText(files, 'page.js');
}

test.each([
  ['page.tsx', 'export function half() { return HALF; }'],
  ['page.tsx', 'export const shapes = ["× 𝑥", [HALF]];'],
  ['page.tsx', 'export const choose = (is: boolean) => (is ? HALF : is || HALF);'],
  ['page.ts', 'export const half = HALF;'],
  ['page.mdx', 'Half is {HALF(1)}.'],
])('a template is set wherever it stands: %s, %s', async (name, source) => {
  const code = await built(source.replaceAll('HALF', 'tex`\\frac{#1}{2}`'), { name });
  expect(code).toContain('"mfrac"');
  expect(code).not.toMatch(/tex`/);
});

test('a string or another tag that ends in tex is left alone', async () => {
  const code = await built('export const texts = [" = tex`a`", globalThis.latex`b`];');
  expect(code).toContain(' = tex`a`');
  expect(code).toContain('latex`b`');
});

test.each([
  ['a substitution', '{ tex }', 'tex`x^${Math.random()}`', /slot/],
  ['another name', '{ tex as maths }', 'maths`x`', /its own name/],
  ['a namespace', '* as all', 'all.tex`x`', /its own name/],
  ['a call', '{ tex }', 'tex(["x"])', /template/],
  ['bad TeX', '{ tex }', 'tex`\\frax{1}{2}`', /Undefined control sequence/],
])('the build fails on %s, which it cannot set', async (_, imports, use, message) => {
  await expect(built(`export const shape = ${use};`, { imports })).rejects.toThrow(message);
});
