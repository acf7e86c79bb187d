import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { DIST, SINGLE_FILE } from '../../src/build/output.ts';
import { diamondSquare } from '../../src/terrain/index.ts';
import { expect, test } from './fixtures.ts';
import { button, hydrated, visit, open, region } from './helpers.ts';
import { expectPanels, expectStep, PARAMS } from './panels.ts';
import { VIEW_NAMES } from './registered.ts';
import { read } from './sections.ts';

test('the stage alone works in a course page’s iframe', async ({ page, site }) => {
  await page.route(`${site}course.html`, (route) =>
    route.fulfill({
      contentType: 'text/html',
      body: `<!doctype html><link rel="icon" href="data:,"><h1>Week 3</h1>
        <iframe src="./?view=embed&amp;size=5&amp;step=3" width="800" height="600"></iframe>`,
    }),
  );
  await page.goto('course.html');
  const entries = await page.evaluate(() => history.length);
  const frame = page.frameLocator('iframe');
  await expectStep(frame, 3);
  await button(frame, 'Next step').click();
  await expectStep(frame, 4);
  for (const part of [region(frame, 'Grid'), region(frame, 'Formula'), button(frame, 'Play')]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  await expect(frame.locator('.prose, nav')).toHaveCount(0);
  expect(await page.evaluate(() => history.length), 'the course page’s history').toBe(entries);
});

test('the site offers the single file, which holds each font once', async ({ page }) => {
  await open(page, '#conclusion');
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'single file' }).click();
  expect((await download).suggestedFilename()).toBe(SINGLE_FILE);
  const html = readFileSync(await (await download).path(), 'utf8');
  const fonts = html.match(/data:font\/[^"')]+/g) ?? [];
  expect(fonts).toHaveLength(await page.evaluate(() => document.fonts.size));
  expect(new Set(fonts).size).toBe(fonts.length);
});

test.describe('the single file, offline and on its own', () => {
  test.use({ offline: true });

  let address: string;
  test.beforeEach(() => {
    const copy = test.info().outputPath('my lesson.html');
    copyFileSync(join(DIST, SINGLE_FILE), copy);
    address = pathToFileURL(copy).href;
  });

  test('opens every view, and runs a worker', async ({ page }) => {
    await page.goto(address);
    await hydrated(page);
    const diamond = await read(page, 'diamond');
    await button(diamond, 'Next step').click();
    await expectStep(diamond, 2);
    for (const view of VIEW_NAMES) {
      const sign = ['teach', 'worksheet'].includes(view) ? `.${view}` : '.view .panel, .view h2';
      await visit(page, `?view=${view}`);
      await expect(page.locator(sign).filter({ visible: true }).first(), view).toBeVisible();
      await expect(page.locator('.retry')).toHaveCount(0);
    }

    await page.goto(`${address}?view=embed&show=land`);
    await expect(page.locator('[data-view=land] .panel').first()).toBeVisible();

    const worker = page.waitForEvent('worker');
    await page.goto(`${address}?view=steps&size=1025&step=3`);
    await worker;
    const [, , step] = diamondSquare({ ...PARAMS, size: 1025 });
    await expectPanels(page, step, ['formula', 'narration']);
  });

  test.describe('with WebGL', () => {
    test.use({ webgl: true });

    test('shows a step in every panel', async ({ page }) => {
      await page.goto(`${address}?view=steps&size=5&step=1`);
      const [step] = diamondSquare(PARAMS);
      await expectPanels(page, step, ['grid', 'formula', 'surface', 'narration']);
    });
  });

  test.describe('without JavaScript', () => {
    test.use({ javaScriptEnabled: false });

    test('can be read', async ({ page }) => {
      await page.goto(address);
      await expect(page.locator('#diamond .equation').first()).toBeVisible();
    });
  });
});
