import type { Locator } from '@playwright/test';
import { expect, test } from './fixtures.ts';
import { button, open, PHONE } from './helpers.ts';
import { VIEW_NAMES } from './registered.ts';
import { built, read, SECTION_IDS } from './sections.ts';
import { translatePage } from './translate.ts';

// A throw, or a change to text that has been swapped out, logs an error, which fails the test.

async function exercise(scope: Locator) {
  const page = scope.page();
  for (const key of [
    'ArrowLeft',
    'ArrowRight',
    'ArrowRight',
    'Shift+Home',
    'ArrowRight',
    'Shift+End',
  ])
    await page.keyboard.press(key);
  for (const slider of await scope.locator('input[type=range]:visible').all())
    for (const key of ['Home', 'End', 'PageDown']) await slider.press(key);
  await expect(scope.locator('.retry')).toHaveCount(0);
}

for (const [device, options] of Object.entries({ laptop: {}, phone: PHONE })) {
  test.describe(`translated, on a ${device}`, () => {
    test.use(options);

    test('every section steps, and every phrase and exercise works', async ({ page }) => {
      test.slow();
      await open(page);
      await page.evaluate(translatePage);
      for (const id of SECTION_IDS) {
        const own = await read(page, id);
        await exercise(own);
        for (const link of await own.locator('a.try').all()) {
          await link.dispatchEvent('click');
          await built(page, id);
        }
        for (const card of await own.locator('.practice').all()) {
          await card.locator('> summary').click();
          await button(card, 'Check').first().click();
        }
        await page.evaluate(() => (document.activeElement as HTMLElement).blur());
      }
    });
  });
}

test('translated, a step shows the right numbers, and symbols and code stay as they are', async ({
  page,
}) => {
  await open(page, '#square');
  const square = await built(page, 'square');
  await page.evaluate(translatePage);
  await button(square, 'Next step').click();
  await expect(square.locator('.narration-sentence > font')).toHaveText(/\(4,\s1\).*16.*5.*11/);
  await expect(square.locator('h2 font').first()).toBeAttached();
  await read(page, 'code');
  await expect(page.locator('.katex font, pre font, code font')).toHaveCount(0);
});

test('translated, every view on its own works', async ({ page }) => {
  for (const view of VIEW_NAMES.filter((name) => name !== 'lesson')) {
    await open(page, `?view=${view}`);
    await page.waitForLoadState('networkidle');
    await page.evaluate(translatePage);
    await exercise(page.locator('main'));
  }
});
