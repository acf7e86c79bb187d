import type { Page } from '@playwright/test';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DEFAULT_ASSIGNMENT } from '../../src/state/assignmentLink.ts';
import { generate, portableDraw } from '../../src/terrain/index.ts';
import { PROGRAMS } from '../terrain/mutants/programs.ts';
import { runProgram } from '../terrain/mutants/run.ts';
import { expect, test } from './fixtures.ts';
import {
  button,
  expectAccessible,
  expectInAddress,
  expectNoSidewaysScroll,
  navLink,
  open,
  PHONE,
  region,
} from './helpers.ts';
import { translatePage } from './translate.ts';

/** What a student's program prints for the default assignment, with `from` mistyped as `to`. */
function print(from = '', to = ''): string {
  const [program] = PROGRAMS;
  const source = program.source.replace(from, to);
  const draw = (x: number, y: number) => portableDraw(DEFAULT_ASSIGNMENT.seed, x, y);
  return runProgram({ ...program, source }, { ...DEFAULT_ASSIGNMENT, draw })!.join('\n');
}
const BY_FOUR = print('sum / count', 'sum / 4');
const file = (name: string, text: string) => ({
  name,
  mimeType: 'text/csv',
  buffer: Buffer.from(text),
});

test('a point with no number is drawn as unset, and has no sum', async ({ page }) => {
  await open(page, '?view=homework');
  await page
    .getByLabel('Or paste the heights')
    .fill(print('side > 1', 'side > 2').replace(/^0$/gm, 'NaN'));
  await button(page, 'Check the text').click();
  await button(page, 'Show all 16 points').click();
  await expect(page.locator('.grid [data-point]')).toHaveCount(25);
  await page.locator('body').press('ArrowLeft');
  await expect(region(page, 'Formula')).toContainText('no number at (5, 8)');
  await expect(page.locator('.narration-sentence')).toBeHidden();
});

test.describe('on a phone', () => {
  test.use(PHONE);
  test('a student sees the first wrong point, and then a tick', async ({ page }) => {
    await open(page, '?view=homework');
    await page.getByLabel('Or paste the heights').fill(BY_FOUR);
    await expectAccessible(page);
    await button(page, 'Check the text').click();
    await expect(region(page, 'Report')).toContainText('(4, 0), you divided by 4, but only 3');
    await expect(region(page, 'Formula').getByRole('row', { name: /^height/ })).toContainText(
      '(4, 0)',
    );
    await expect(page.locator('.grid-mark')).toHaveCount(1);
    for (const name of ['Report', 'Grid', 'Formula'])
      await expect(region(page, name)).toBeInViewport({ ratio: 0.95 });
    await button(page, 'Show all 28 points').click();
    await expect(page.locator('.grid-mark')).toHaveCount(28);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
    await button(page, 'Check another').click();
    await expect(page.getByLabel('Or paste the heights')).toBeVisible();
    await page.locator('input[type=file]').setInputFiles(file('mended.csv', print()));
    await expect(page.getByRole('heading', { name: 'Correct' })).toBeFocused();
  });
});

test('a teacher marks a class, then sets another assignment', async ({ page }) => {
  const save = async (name: string) => {
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, name).click(),
    ]);
    return readFileSync(await download.path(), 'utf8');
  };
  await open(page, '?view=homework');
  await page
    .locator('input[type=file]')
    .setInputFiles([file('bo.csv', BY_FOUR), file('al.csv', print()), file('=cy.csv', 'Sorry')]);
  await expect(page.getByRole('heading', { name: '1 of 3 is correct' })).toBeVisible();
  await expectAccessible(page);
  expect(await save('Save as CSV')).toMatch(
    /'=cy.csv"?,unreadable.*\nal.csv,correct.*\nbo.csv,wrong,4,0,weights/,
  );
  await button(page, 'bo.csv').click();
  await expect(region(page, 'Formula')).toContainText('Yours');
  await button(page, 'All files').click();
  await button(page, 'Back to the assignment').click();

  await page.getByText('For teachers').click();
  await expect(page.locator('.desk')).toContainText('Collect the source code too');
  await page.locator('.desk').getByLabel('Size').selectOption('33');
  await expect(page.getByRole('article')).toContainText('33 × 33');
  expect(await save('Python')).toMatch(/view=homework&size=33[^]*SIZE = 33/);
  await expect(page.getByText(/view=homework&size=33/)).toBeHidden();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByText(/view=homework&size=33/)).toBeVisible();
  await expect(page.locator('.desk')).toBeHidden();
});

test('the hint works another seed with the portable draws, and Zoom says that it cannot', async ({
  page,
}) => {
  await open(page, '?view=homework');
  await page.getByRole('link', { name: 'with another seed' }).click();
  const centre = (12 + 31 - 7 + 18) / 4 + 20 * portableDraw(8, 4, 4);
  await expect(region(page, 'Formula')).toContainText(centre.toFixed(1).slice(0, -1));
  await expect(page).toHaveURL(/numbers=portable/);
  await open(page, '?view=zoom&numbers=portable');
  await expect(page.locator('.notices')).toContainText('cannot be portable');
});

test('the teacher’s assignment is still set after a trip away', async ({ page }) => {
  const set = { size: 17, seed: 12, edges: 'border' };
  const go = (name: string) => navLink(page, name).click();
  await open(page, '?view=homework&size=17&seed=12&edges=border');
  await go('Lesson');
  await expect(page.locator('#idea')).toBeAttached();
  await go('Check my code');
  await expectInAddress(page, set);

  await page.getByRole('link', { name: 'with another seed' }).click();
  await go('Check my code');
  await expectInAddress(page, { ...set, view: 'homework' });

  await open(page, '?view=homework');
  await expect(page.locator('.assignment')).toContainText('9 × 9');
});

const handIn = (page: Page, ...files: ReturnType<typeof file>[]) =>
  page.locator('input[type=file]').setInputFiles(files);
const rowNames = (page: Page) => page.getByRole('rowheader');

test('marks outlast Back, later files and a translation, until Clear', async ({ page }) => {
  await open(page, '?view=homework');
  await page.evaluate(translatePage);
  await handIn(page, file('b.csv', BY_FOUR), file('a.csv', print()));
  await page.getByRole('button', { name: 'b.csv' }).click();
  await expect(page.locator('.marked-faults')).toContainText(/divided by 4/i);
  await page.goBack();
  await expect(page.getByRole('button', { name: 'b.csv' })).toBeFocused();
  await page.getByRole('button', { name: 'a.csv' }).click();
  await expect(page.locator('.marked h2')).toContainText(/correct/i);
  await handIn(page, file('b.csv', print()));
  await expect(rowNames(page)).toHaveText(['a.csv', 'b.csv', 'b.csv (2)']);
  await expect(page.locator('.mark-table h2')).toContainText(/2 of 3/i);

  await page.getByRole('button', { name: /Back to the assignment/i }).click();
  await page.getByText(/For teachers/i).click();
  await page.locator('.desk select').first().selectOption('33');
  await expect(page.getByRole('article')).toContainText('33 × 33');
  await page.locator('.desk select').first().selectOption('9');
  await page.getByRole('button', { name: /The marks so far/i }).click();
  await expect(rowNames(page)).toHaveCount(3);
  await page.getByRole('button', { name: /Clear/i }).click();
  await page.goBack();
  await expect(page.locator('.assignment')).toBeVisible();
});

test('dropped folders give rows named by their paths, up to a limit', async ({ page }, info) => {
  const save = (path: string, text: string) => {
    mkdirSync(dirname(info.outputPath(path)), { recursive: true });
    writeFileSync(info.outputPath(path), text);
  };
  const session = await page.context().newCDPSession(page);
  const drop = async (folder: string) => {
    const data = { items: [], files: [info.outputPath(folder)], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
      await session.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
  };
  for (const student of ['s10', 's2']) {
    save(join('class', student, 'terrain.csv'), print());
    save(join('class', student, 'terrain.py'), 'pass');
  }
  for (let at = 0; at <= 1000; at++) save(`many/${at}.csv`, '');
  await open(page, '?view=homework');
  await expect(page.locator('.assignment')).toBeVisible();
  await drop('class');
  await expect(rowNames(page)).toHaveText(['class/s2/terrain.csv', 'class/s10/terrain.csv']);
  save('class/s3/terrain.csv', BY_FOUR);
  await drop('class');
  await expect(page.getByRole('heading', { name: '2 of 3 are correct' })).toBeVisible();
  await drop('many');
  await expect(page.getByRole('alert')).toContainText('more than 1,000 files');
  await expect(rowNames(page)).toHaveCount(3);
});

test('missing brackets show the student’s own parents', async ({ page }) => {
  await open(page, '?view=homework');
  await handIn(page, file('a.csv', print('(top + bottom) / 4', 'top + bottom / 4')));
  await expect(region(page, 'Formula').getByRole('cell').filter({ hasText: '45.75' })).toHaveText(
    /^12 \+ 31 \+ /,
  );
});

test('a map of another size is one click from Inspect', async ({ page }) => {
  const { heights } = generate({ size: 129, roughness: 1, amplitude: 50, seed: 1 });
  await open(page, '?view=homework');
  await handIn(page, file('own.csv', heights.join('\n')));
  await button(page, 'Inspect it').click();
  await expect(
    page.getByRole('heading', { name: /It fits, with roughness (0\.9|1\.0)/ }),
  ).toBeVisible();
});
