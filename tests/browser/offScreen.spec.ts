import { expect, test } from './fixtures.ts';
import { button, open, PHONE } from './helpers.ts';

test.use(PHONE);

test('playback waits while the stage is folded away, and then goes on', async ({ page }) => {
  await open(page, '?size=17&step=0');
  await button(page, 'Play').click();
  await button(page, 'Stage').click();
  await expect(page.locator('.transport [aria-label=Play]')).toBeAttached();
  await button(page, 'Stage').click();
  await expect(button(page, 'Pause')).toBeVisible();
});
