import type { Page } from '@playwright/test';
import { expect, test } from './fixtures.ts';
import {
  expectAccessible,
  expectInAddress,
  expectNoSidewaysScroll,
  open,
  PHONE,
  region,
} from './helpers.ts';

const slider = (page: Page, name: string) => page.locator('.view').getByRole('slider', { name });

/** The first number in bold in a panel's caption. */
const reading = (page: Page, name: string) =>
  expect.poll(async () =>
    Number((await region(page, name).locator('b').first().innerText()).replace(',', '')),
  );

test('the walks follow the keyboard, and the slope follows r as far as 1', async ({ page }) => {
  await open(page, '?view=why&seed=5&flips=98');
  await slider(page, 'Flips').press('ArrowRight');
  await expectInAddress(page, { flips: 100 });
  await expect(region(page, 'Walks')).toContainText('50 flips');
  await reading(page, 'Walks').toBeCloseTo(Math.SQRT1_2, 1);

  await slider(page, 'Roughness').fill('0.3');
  await reading(page, 'Height difference by distance').toBeCloseTo(0.3, 1);
  await slider(page, 'Roughness').press('End');
  await reading(page, 'Height difference by distance').toBeCloseTo(1, 1);
  await expectAccessible(page, '.view');
});

test('smaller boxes are more, and theory stops at 1', async ({ page }) => {
  await open(page, '?view=dimension&seed=5');
  const slope = region(page, 'Slope of the count');
  await expect(slope).toContainText('2 − 0.5 = 1.5');
  const count = Number(await region(page, 'Coast').locator('b').innerText());
  await slider(page, 'Boxes').press('ArrowRight');
  await expectInAddress(page, { box: 8 });
  await reading(page, 'Coast').toBeGreaterThan(2 * count);

  await slider(page, 'Roughness').press('End');
  await expect(slope.getByRole('status')).toHaveText(/The limit in theory: 1$/);
  await expectAccessible(page, '.view');
});

test.describe('on a phone', () => {
  test.use(PHONE);
  for (const show of ['why', 'dimension']) {
    test(`${show} fits, with level ground and at roughness 0`, async ({ page }) => {
      const view = page.locator('.view');
      for (const [link, expected] of [
        ['amplitude=0', /Level ground has no/],
        ['roughness=0', /slope \d\.\d\d/],
      ] as const) {
        await open(page, `?view=${show}&${link}`);
        await expect(view).toContainText(expected);
        expect(await view.innerHTML()).not.toMatch(/NaN|Infinity/);
        await expect(slider(page, 'Roughness')).toBeInViewport();
        await expectNoSidewaysScroll(page);
      }
    });
  }
});
