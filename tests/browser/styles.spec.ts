import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../src/build/output.ts';
import { expect, test } from './fixtures.ts';

// A browser drops a declaration that it cannot parse, and says nothing.
test('the browser understands every declaration in the style sheets', async ({ page }) => {
  const declarations = readdirSync(join(ROOT, 'src'), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.css'))
    .map((name) => readFileSync(join(ROOT, 'src', name), 'utf8'))
    .map((sheet) => sheet.replace(/\/\*[^]*?\*\/|@(font-face|property|page)[^}]*\}/g, ''))
    .flatMap((sheet) => [...sheet.matchAll(/^\s*([\w-]+):\s([^;{}]+);/gm)])
    .map(([, name, value]) => [name, value.replace('!important', '')]);
  expect(declarations.length).toBeGreaterThan(1000);
  const refused = await page.evaluate(
    (all) => all.filter(([name, value]) => !CSS.supports(name, value)),
    declarations,
  );
  expect(refused).toEqual([]);
});
