import { readFileSync } from 'node:fs';
import { DEFAULT_ASSIGNMENT } from '../../src/state/assignmentLink.ts';
import { portableDraw } from '../../src/terrain/index.ts';
import { PROGRAMS } from '../terrain/mutants/programs.ts';
import { runProgram } from '../terrain/mutants/run.ts';
import { expect, test } from './fixtures.ts';
import {
  button,
  expectAccessible,
  expectInAddress,
  hydrated,
  expectNoSidewaysScroll,
  navLink,
  open,
  PHONE,
  region,
} from './helpers.ts';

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
  await page.locator('.desk').getByLabel('Size').selectOption('33');
  await expect(page.getByRole('article')).toContainText('33 × 33');
  expect(await save('Python')).toMatch(/view=homework&size=33[^]*SIZE = 33/);
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByText(/view=homework&size=33/)).toBeVisible();
  await expect(page.locator('.desk')).toBeHidden();
});

test('the stage works an assignment with its draws, and Zoom says that it cannot', async ({
  page,
}) => {
  await open(page, '?view=homework');
  await page.getByRole('link', { name: 'Step through this terrain' }).click();
  const centre = (12 + 31 - 7 + 18) / 4 + 20 * portableDraw(7, 4, 4);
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
  await expectInAddress(page, { seed: 923 });
  await go('Check my code');
  await expectInAddress(page, set);

  // This link loads the page afresh.
  await Promise.all([
    page.waitForEvent('load'),
    page.getByRole('link', { name: 'Step through this terrain' }).click(),
  ]);
  await hydrated(page);
  await go('Check my code');
  await expectInAddress(page, { ...set, view: 'homework' });

  await open(page, '?view=homework');
  await expect(page.locator('.assignment')).toContainText('9 × 9');
});
