import { diamondSquare } from '../../src/terrain/index.ts';
import { expect, test } from './fixtures.ts';
import { button, open, region } from './helpers.ts';
import { expectPanels, PARAMS } from './panels.ts';

// Here the browser itself refuses WebGL. Other tests without it only stub getContext.
test.use({
  webgl: true,
  launchOptions: [
    ({ launchOptions }, provide) =>
      provide({ ...launchOptions, args: [...(launchOptions.args ?? []), '--disable-3d-apis'] }),
    { scope: 'worker' },
  ],
});

test('without WebGL the Surface says why, and the rest works', async ({ page }) => {
  await open(page, '?size=5&step=1');
  await expect(region(page, 'Surface')).toContainText('needs WebGL');
  await button(page, 'Next step').click();
  const [, step] = diamondSquare(PARAMS);
  await expectPanels(page, step, ['grid', 'formula', 'narration']);
});
