import { expect, test } from './fixtures.ts';
import {
  button,
  expectAccessible,
  expectInAddress,
  expectNoSidewaysScroll,
  hydrated,
  open,
  region,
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
    await button(page, 'Next step').click();
    await expect(region(page, 'Grid').locator('.grid-new')).toHaveText(height);
  }
});

test('it prints on exactly two pages, even in a wide font', async ({ page }) => {
  await open(page, '?view=worksheet&seed=4294967295');
  await expect(region(page, 'Answer key')).toBeVisible();
  for (const font of ['var(--sans)', 'Verdana, "DejaVu Sans"']) {
    await page.addStyleTag({ content: `.page { font-family: ${font} !important }` });
    for (const format of ['A4', 'Letter']) {
      const pdf = (await page.pdf({ format })).toString('latin1');
      expect(pdf.match(/\/Type \/Page\b/g), `${format} in ${font}`).toHaveLength(2);
    }
  }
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
