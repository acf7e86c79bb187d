import { expect, test } from './fixtures.ts';
import { button, expectInAddress, open } from './helpers.ts';

test('the prerendered page comes alive and steps', async ({ page }) => {
  await open(page);
  await button(page, 'Previous step').click();
  await expectInAddress(page, { step: 257 * 257 - 5 });
  await expect(page.getByRole('alert').filter({ hasText: 'link' })).toHaveCount(0);
});
