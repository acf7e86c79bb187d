import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { SECTIONS } from '../../content/sections.ts';
import { DIST } from '../../src/build/output.ts';
import { diamondSquare } from '../../src/terrain/index.ts';
import { expect, test } from './fixtures.ts';
import { button, hydrated, open, region } from './helpers.ts';
import { expectPanels, expectStep, narration, PARAMS, settled } from './panels.ts';

const SCRIPT_BUDGET = 135_000;
const ENTRY = /\/index-[^/]*\.js$/;

test('the script takes over the prerendered page without replacing it', async ({ page }) => {
  const { promise: held, resolve: release } = deferred();
  await page.route(ENTRY, (route) => held.then(() => route.continue()));
  await page.goto('./', { waitUntil: 'commit' });
  const parts = await Promise.all(
    ['h1', '.stage', '.equation'].map((part) => page.locator(part).first().elementHandle()),
  );
  release();
  await hydrated(page);
  await settled(page);
  await page.keyboard.press('ArrowLeft');
  await expectStep(page, 257 * 257 - 5);
  for (const part of parts) expect(await part!.evaluate((node) => node.isConnected)).toBe(true);
});

test('stepping needs only the page and one script, within the budget', async ({ page }) => {
  const scripts: number[] = [];
  // Everything else is left waiting for ever, as on a very slow line.
  await page.route(/\/assets\//, async (route) => {
    if (!ENTRY.test(route.request().url())) return;
    const response = await route.fetch();
    scripts.push(gzipSync(await response.body()).length);
    await route.fulfill({ response });
  });
  await page.goto('./?size=5&step=0', { waitUntil: 'commit' });
  await expectStep(page, 0);
  await button(page, 'Next step').click();
  await expect(narration(page)).toContainText('The centre (2, 2)');
  await expect(region(page, 'Grid').locator('[data-point]')).toHaveCount(5);
  await expectPanels(page, diamondSquare(PARAMS).next().value, ['formula']);
  expect(scripts).toHaveLength(1);
  expect(scripts[0]).toBeLessThanOrEqual(SCRIPT_BUDGET);
});

test('each font is fetched once, and every one loads', async ({ page }) => {
  const fetched: string[] = [];
  page.on('request', (request) => request.resourceType() === 'font' && fetched.push(request.url()));
  await open(page);
  const faces = await page.evaluate(
    async () => (await Promise.all([...document.fonts].map((face) => face.load()))).length,
  );
  expect(faces).toBeGreaterThan(0);
  expect(new Set(fetched).size).toBe(faces);
  expect(fetched).toHaveLength(faces);
});

test('the licences of the fonts and libraries ship with the page', () => {
  for (const file of ['licences.txt', 'fractal-terrain.html']) {
    const text = readFileSync(join(DIST, file), 'utf8');
    const owed = [
      'SIL OPEN FONT LICENSE',
      'Adobe',
      'Khan Academy',
      'Meta Platforms',
      'Jonas Wagner',
    ];
    expect(
      owed.filter((words) => !text.includes(words)),
      file,
    ).toEqual([]);
  }
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  for (const link of ['', '?view=compare&seed=3#diamond']) {
    test(`the prose and formulas can be read at ./${link}`, async ({ page }) => {
      await page.goto(`./${link}`);
      await expect(page.locator('.prose > h2')).toHaveText(SECTIONS.map(({ title }) => title));
      await expect(page.getByText('Take a square whose corners are known')).toBeVisible();
      await expect(page.locator('#diamond .equation').first()).toBeVisible();
      await expect(page.locator('#diamond math mfrac').first()).toContainText('A+B+C+D');
      await expect(page.locator('noscript p')).toContainText('needs JavaScript');
      await expect(page.locator('noscript p')).toBeVisible();
    });
  }
});

function deferred() {
  let resolve = () => {};
  const promise = new Promise<void>((settle) => (resolve = settle));
  return { promise, resolve };
}
