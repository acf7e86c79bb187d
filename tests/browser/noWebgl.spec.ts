import { diamondSquare } from '../../src/terrain/index.ts';
import { expect, test } from './fixtures.ts';
import { button, open, region } from './helpers.ts';
import { expectPanels, PARAMS, settled } from './panels.ts';

// Here the browser itself refuses WebGL. Other tests without it only stub getContext.
test.use({
  webgl: true,
  launchOptions: [
    ({ launchOptions }, provide) =>
      provide({ ...launchOptions, args: [...(launchOptions.args ?? []), '--disable-3d-apis'] }),
    { scope: 'worker' },
  ],
});

test('without WebGL the Surface says why under a flat map, and the rest works', async ({
  page,
}) => {
  await open(page, '?view=steps&size=5&step=1');
  await expect(region(page, 'Surface')).toContainText('needs WebGL');
  await expect(region(page, 'Surface').locator('canvas')).toBeVisible();
  await button(page, 'Next step').click();
  const [, step] = diamondSquare(PARAMS);
  await expectPanels(page, step, ['grid', 'formula', 'narration']);
});

test('without WebGL, terrains that have left the stage leave memory too', async ({ page }) => {
  const session = await page.context().newCDPSession(page);
  await open(page, '?view=compare&size=1025');
  async function leaveAndReturn() {
    await expect(page.getByText('needs WebGL')).toHaveCount(2);
    await settled(page);
    await page.getByRole('link', { name: 'Check my code' }).click();
    await expect(page.locator('.view[data-view=homework]')).toBeVisible();
    await session.send('HeapProfiler.collectGarbage');
    const { backingStorageSize } = await session.send('Runtime.getHeapUsage');
    await page.goBack();
    return backingStorageSize;
  }
  const first = await leaveAndReturn();
  await leaveAndReturn();
  await leaveAndReturn();
  // A leak would hold two terrains for each of the three rounds.
  expect((await leaveAndReturn()) - first).toBeLessThan(3 * 8 * 1025 ** 2);
});
