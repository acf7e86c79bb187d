import { expect, test } from './fixtures.ts';
import { button, open } from './helpers.ts';
import { built, read } from './sections.ts';

test('playback waits while its figure is off screen, and then goes on', async ({ page }) => {
  await open(page, '?size=17&step=0#diamond');
  const diamond = await built(page, 'diamond');
  await button(diamond, 'Play').click();
  await expect(button(diamond, 'Pause')).toBeVisible();
  await read(page, 'square');
  await expect(button(diamond, 'Play')).toBeAttached();
  await read(page, 'diamond');
  await expect(button(diamond, 'Pause')).toBeVisible();
});
