import type { Page } from '@playwright/test';
import { writeFileSync } from 'node:fs';
import { truncate } from 'node:fs/promises';
import { generate, type Heightfield } from '../../src/terrain/index.ts';
import { expect, test } from './fixtures.ts';
import {
  button,
  expectAccessible,
  expectInAddress,
  expectNoSidewaysScroll,
  open,
  PHONE,
  region,
} from './helpers.ts';
import { translatePage } from './translate.ts';
import { expectStep, fingerprint, narration, numbersIn } from './panels.ts';

const BASE = { size: 65, roughness: 1.4, amplitude: 30, seed: 3 };
const SOUND = generate({ ...BASE, size: 257, edges: 'border' });
const FAULTY = generate({ ...BASE, method: 'midpoint' });

const csvOf = ({ size, heights }: Heightfield) =>
  Array.from({ length: size }, (_, y) => heights.slice(y * size, (y + 1) * size).join()).join('\n');
const heading = (page: Page, name: string | RegExp) => page.getByRole('heading', { name });
const figure = (page: Page, name: string) =>
  page.locator(`.measurements dt:has-text("${name}") + dd`);
const nameInView = (page: Page) => page.locator('.file-header bdi');

async function choose(page: Page, name: string, contents: string | Buffer) {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: /^(Choose|Open) a file$/ }).press('Enter');
  await (await chooser).setFiles({ name, mimeType: '', buffer: Buffer.from(contents) });
}

test('a report that arrives late leaves the focus in an open menu', async ({ page }) => {
  await open(page, '?view=inspect');
  await button(page, 'Choose a file').waitFor();
  await button(page, 'Share').click();
  await button(page, 'Copy link').focus();
  await page.locator('input[type=file]').setInputFiles({
    name: 'late.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(csvOf(SOUND)),
  });
  await expect(heading(page, 'It fits, with roughness')).toBeAttached();
  await expect(button(page, 'Copy link')).toBeFocused();
});

test('a sound map is measured, cleared and stepped through', async ({ page }) => {
  await open(page, '?view=inspect');
  await expect(button(page, 'Choose a file')).toBeVisible();
  await page.evaluate(translatePage);
  await expectAccessible(page);
  await choose(page, '<img src=x>.csv', csvOf(SOUND));
  await expect(heading(page, 'It fits, with roughness')).toBeFocused();
  await expect(nameInView(page)).toHaveText('<img src=x>.csv');
  expect(Number(await figure(page, 'Roughness').textContent())).toBeCloseTo(1.4, 1);
  expect(Number(await figure(page, 'Amplitude').textContent()) / 30).toBeCloseTo(1, 1);
  await expect(figure(page, 'Edges')).toHaveText('Along the border');
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);

  await page.keyboard.press('Shift+Home');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  // The top midpoint, under the edge rule that was fitted.
  await expect(narration(page)).toContainText('(128, 0)');
  await expect(region(page, 'Grid').locator('[data-parent]')).toHaveCount(2);
  const height = numbersIn((await narration(page).textContent())!).at(-1)!;
  expect(Number(height.replace('−', '-'))).toBeCloseTo(SOUND.heights[128], 1);
});

test('a finding leads to its evidence and its section, and Back finds the map', async ({
  page,
}) => {
  await open(page, '?view=inspect');
  await page.evaluate(translatePage);
  await choose(page, 'mine.csv', csvOf(FAULTY));
  await expect(heading(page, 'One fault found')).toBeVisible();
  await expect(page.getByRole('article')).toContainText('midpoint displacement');
  await expect(page.locator('.grid-mark').first()).toBeVisible();
  await expectAccessible(page);

  // Later marks stand on points that are still to come.
  await button(page, 'Go to a marked step').click();
  await expect(page.locator('.grid-mark')).toHaveCount(1);
  await button(page, 'Go to the next mark').click();
  await expect(page.locator('.grid-mark')).toHaveCount(2);
  const sentence = (await narration(page).textContent())!;

  await page.getByRole('article').getByRole('link').click();
  await expect(heading(page, 'Where the grid shows through')).toBeInViewport();
  await page.goBack();
  await expect(nameInView(page)).toHaveText('mine.csv');
  await expect(narration(page)).toHaveText(sentence);
});

test('each history entry keeps its own map, and a link holds none', async ({ page }) => {
  await open(page, '?view=inspect');
  await choose(page, 'first.csv', csvOf(SOUND));
  await expect(nameInView(page)).toHaveText('first.csv');
  await page.keyboard.press('ArrowLeft');
  await page.getByRole('link', { name: 'Check my code', exact: true }).click();
  await page.getByRole('link', { name: 'Inspect', exact: true }).click();
  await choose(page, 'second.csv', csvOf(FAULTY));
  await expect(nameInView(page)).toHaveText('second.csv');
  await page.getByRole('link', { name: 'Check my code', exact: true }).click();
  await page.evaluate(() => history.go(-4));
  await expect(nameInView(page)).toHaveText('first.csv');
  await expectStep(page, 257 ** 2 - 5);
  await page.evaluate(() => history.go(3));
  await expect(nameInView(page)).toHaveText('second.csv');

  await button(page, 'Share').click();
  await expect(page.getByRole('dialog')).toContainText('does not hold your map');
  await page.reload();
  await expect(button(page, 'Choose a file')).toBeVisible();
});

test('Back finds the previous map, and pastes are told apart', async ({ page }) => {
  await open(page, '?view=inspect');
  for (const field of [FAULTY, generate({ ...BASE, size: 9 })]) {
    await page.getByLabel('paste the heights').fill(csvOf(field));
    await button(page, 'Inspect the text').click();
    await button(page, 'Close').click();
  }
  await expect(page.locator('.welcome-kept button')).toHaveText(['Pasted text 2', 'Pasted text 1']);
  await page.goBack();
  await expect(heading(page, 'Unsure')).toBeVisible();
  await expect(region(page, 'Report')).toContainText('too small');

  await choose(page, 'smooth.csv', csvOf(generate({ ...BASE, size: 129, roughness: 2 })));
  await expect(region(page, 'Report').getByRole('link')).toHaveAttribute('href', /#artefacts$/);
  await page.goBack();
  await expect(nameInView(page)).toHaveText('Pasted text 2');
});

test('bad input is explained, and the map in view stays', async ({ page }, info) => {
  await open(page, '?view=inspect');
  await choose(page, 'good.csv', csvOf(FAULTY));
  await expect(nameInView(page)).toHaveText('good.csv');
  await choose(page, 'bad.csv', '1,2,3\n4,NaN,6\n7,8,9');
  await expect(page.getByRole('alert')).toContainText(/bad\.csv.*line 2.*NaN/i);
  await expectAccessible(page, '[role=alert]');

  const huge = info.outputPath('huge.csv');
  writeFileSync(huge, '');
  await truncate(huge, 257 * 2 ** 20);
  await page.locator('input[type=file]').setInputFiles(huge);
  await expect(page.getByRole('alert')).toContainText('the limit is 256 MB');
  await button(page, 'Dismiss').click();
  await expect(nameInView(page)).toHaveText('good.csv');
  await expect(heading(page, 'One fault found')).toBeVisible();
});

test('a map can be pasted or dropped anywhere', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open(page, '?view=inspect');
  await expect(button(page, 'Choose a file')).toBeVisible();
  await page.evaluate(translatePage);
  await page.evaluate((text) => navigator.clipboard.writeText(text), csvOf(FAULTY));
  await page.keyboard.press('ControlOrMeta+V');
  await expect(heading(page, 'One fault found')).toBeVisible();

  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], 'dropped.txt'));
    return data;
  }, csvOf(SOUND));
  await page.dispatchEvent('nav', 'drop', { dataTransfer });
  await expect(nameInView(page)).toHaveText('dropped.txt');
  await button(page, 'Close').click();
  await button(page, 'Pasted text 1').click();
  await expect(heading(page, 'One fault found')).toBeVisible();
});

test('work can be cancelled, and a 4097 map is drawn at 2049', async ({ page }, info) => {
  const path = info.outputPath('large.raw');
  writeFileSync(
    path,
    new Uint16Array(4097 ** 2).map((_, at) => at % 4097),
  );
  // A worker that never starts cannot finish before it is cancelled.
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(/inspectSource\.worker/, (route) => released.then(() => route.continue()));
  await open(page, '?view=inspect');
  await choose(page, 'cancelled.csv', csvOf(FAULTY));
  await button(page, 'Cancel').click();
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  release();

  await page.locator('input[type=file]').setInputFiles(path);
  await expect(figure(page, 'Size')).toHaveText('4097');
  await expectStep(page, 2049 ** 2 - 4);
  await expect(region(page, 'Report')).toContainText('only every second one is drawn');
  await button(page, 'Close').click();
  await expect(page.locator('.welcome-kept button')).toHaveText(['large.raw']);
});

test('an example keeps its findings back until the student has guessed', async ({ page }) => {
  await open(page, '?view=inspect&example=3&seed=5&step=40');
  await expect(heading(page, 'What does this program do wrong?')).toBeVisible();
  await expectStep(page, 40);
  await page.evaluate(translatePage);
  await page.keyboard.press('Shift+End');
  await expect(page.locator('.grid-mark, article')).toHaveCount(0);
  await page.getByRole('button', { name: /on the border/ }).click();
  await expect(heading(page, 'Yes, that is the bug')).toBeFocused();
  await expect(page.locator('.grid-mark').first()).toBeVisible();

  await button(page, 'Next example').click();
  await expectInAddress(page, { example: 4, seed: 5 });
  await page.getByRole('button', { name: /on the border/ }).click();
  await expect(heading(page, 'Not that one')).toBeVisible();
  await expect(page.getByRole('article')).toContainText('midpoint displacement');

  await open(page, '?view=inspect&example=99');
  await expect(page.getByRole('alert')).toContainText('numbered from 1 to 6');
});

test('real land stands beside a generated terrain that follows the seed', async ({ page }) => {
  await open(page, '?view=embed&show=land&panel=grid&seed=1');
  const [real, generated] = ['left', 'right'].map((side) =>
    region(page, `Grid, ${side}`).locator('canvas'),
  );
  const before = [await fingerprint(real), await fingerprint(generated)];
  expect(before[0]).not.toBe(before[1]);
  await expect(region(page, 'Rain')).toContainText('Real: 3% flooded');
  await expect(region(page, 'Offsets by iteration').getByRole('img')).toHaveAccessibleName(
    /Real, from iteration 2: 148, 132, 104, 71.5, 39.8, 17.3, 6.62/,
  );
  await button(page, 'Settings').click();
  await button(page, 'Another').click();
  await expect.poll(() => fingerprint(generated)).not.toBe(before[1]);
  await page.keyboard.press('Escape');
  await button(page, 'Previous step').click();
  await expect(region(page, 'Rain').locator('canvas')).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 640 } });

  test('touch alone brings text in and reaches the evidence', async ({ page }) => {
    await open(page, '?view=inspect');
    await page.getByLabel('paste the heights').fill(csvOf(FAULTY));
    await expectNoSidewaysScroll(page);
    await button(page, 'Inspect the text').tap();
    await button(page, 'Go to a marked step').tap();
    await expect(page.locator('.grid-mark')).toBeInViewport();
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
    expect(
      await page.locator('.inspected').evaluate((view) => view.scrollWidth - view.clientWidth),
    ).toBe(0);
  });
});
