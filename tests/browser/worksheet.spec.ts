import { expect, test } from './fixtures.ts';
import {
  button,
  expectAccessible,
  expectInAddress,
  expectNoSidewaysScroll,
  hydrated,
  open,
  region,
  section,
} from './helpers.ts';

test('the key’s link steps through that very sheet', async ({ page }) => {
  await open(page, '?view=worksheet&seed=3');
  await page.getByRole('textbox', { name: 'Seed' }).fill('7');
  await expectInAddress(page, { seed: 7 });
  const questions = region(page, 'Diamond-square by hand');
  await expect(questions.locator('.sheet-box b')).toHaveText(['24', '36', '48', '0']);
  await expect(questions.locator('a, .qr-code')).toHaveCount(0);

  const key = region(page, 'Answer key');
  await expect(key.getByRole('img', { name: /QR code/ })).toBeVisible();
  const heights = await key.locator('label.sheet-box b').allTextContents();
  expect(heights).toHaveLength(21);
  await key.getByRole('link').click();
  await page.waitForURL(/numbers=whole/);
  await hydrated(page);
  for (const height of heights) {
    await button(section(page), 'Next step').click();
    await expect(region(section(page), 'Grid').locator('.grid-new')).toHaveText(height);
  }
});

test('the sheet and the key each print on one page, even in a wide font', async ({ page }) => {
  await open(page, '?view=worksheet&seed=4294967295');
  await page.evaluate(() => void (window.print = () => {}));
  for (const font of ['var(--sans)', 'Verdana, "DejaVu Sans"']) {
    await page.addStyleTag({ content: `.page { font-family: ${font} !important }` });
    for (const [name, title] of [
      ['Print', 'Diamond-square by hand'],
      ['Print the key', 'Answer key'],
    ]) {
      for (const [format, landscape] of [
        ['A4', false],
        ['Letter', false],
        ['A4', true],
        ['Letter', true],
      ] as const) {
        await page.emulateMedia({ media: 'screen' });
        await button(page, name).click();
        await page.emulateMedia({ media: 'print' });
        await expect(page.locator('.page:visible h2')).toHaveText([title]);
        const pdf = (await page.pdf({ format, landscape })).toString('latin1');
        expect(
          pdf.match(/\/Type \/Page\b/g),
          `${title}, ${format}, landscape ${landscape}, ${font}`,
        ).toHaveLength(1);
      }
    }
  }
});

test('the sheet, the key and its link have the teacher’s own numbers', async ({ page }) => {
  await open(page, '?view=worksheet&corners=10,20,30,40&offsets=7,-1');
  const key = region(page, 'Answer key');
  await expect(region(page, 'Diamond-square by hand').locator('.sheet-box b')).toHaveText([
    '10',
    '20',
    '30',
    '40',
  ]);
  await expect(key).toContainText('(10 + 20 + 30 + 40) ÷ 4 = 25, and 25 + 7 = 32');
  await expect(key).toContainText('(20 + 32 + 10) ÷ 3 ≈ 20.67, and 20.67 − 1 = 19.67');
  await expect(key.getByRole('link')).toHaveText(/corners=10,20,30,40.*offsets=7,-1/);
});

test('it fits 320 px, passes axe, and Print prints', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 700 });
  await open(page, '?view=worksheet&seed=4294967295');
  await page.evaluate(() => {
    window.print = () => void (document.title = 'printed');
  });
  await button(page, 'Print').press('Enter');
  await expect(page).toHaveTitle('printed');
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});
