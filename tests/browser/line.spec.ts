import type { Page } from '@playwright/test';
import { expect, test } from './fixtures.ts';
import {
  button,
  expectAccessible,
  expectInAddress,
  expectNoSidewaysScroll,
  open,
  PHONE,
  region,
} from './helpers.ts';
import { built } from './sections.ts';

const slider = (page: Page, name: string) =>
  page.locator('.stage').getByRole('slider', { name, exact: true });
const midpoint = (page: Page) => slider(page, 'Midpoint');
const height = async (page: Page) => Number(await midpoint(page).getAttribute('aria-valuenow'));

test('the midpoint follows a drag, the formula follows it, and one Undo takes it back', async ({
  page,
}) => {
  await open(page, '?view=line&step=0');
  await button(page, 'Next step').click();
  await expect(slider(page, 'Timeline')).toHaveAttribute('aria-valuetext', 'Point 1 of 63');
  const before = await height(page);
  await midpoint(page).hover();
  const { x, y, width, height: tall } = (await midpoint(page).boundingBox())!;
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + tall / 2 + 80, { steps: 5 });
  await expect
    .poll(async () => Math.abs((await midpoint(page).boundingBox())!.y - y - 80))
    .toBeLessThan(2);
  await page.mouse.up();
  const inFormula = region(page, 'Formula').getByRole('spinbutton', { name: 'Height' });
  await expect(inFormula).toHaveAttribute('aria-valuenow', String(await height(page)));
  await button(page, 'Undo').click();
  await expect.poll(() => height(page)).toBe(before);
});

test('the keyboard walks along the line, and moves its points and its ends', async ({ page }) => {
  await open(page, '?view=line&size=5&amplitude=0&corners=0,80,0,0');
  await midpoint(page).press('ArrowRight');
  await expect(midpoint(page)).toHaveAttribute('aria-valuetext', '60, at 3 of 4 along');
  await page.keyboard.press('PageUp');
  await expect(midpoint(page)).toHaveAttribute('aria-valuenow', '70');
  await slider(page, 'Left end').press('ArrowDown');
  await expectInAddress(page, { corners: '-1,80,0,0' });
  await expectAccessible(page);
});

test('the stack gains a map with each iteration, and its scales follow the roughness', async ({
  page,
}) => {
  await open(page, '?view=stack&step=0&amplitude=64');
  const stack = region(page, 'Contributions');
  await slider(page, 'Roughness').fill('1');
  await expect(stack.locator('b')).toHaveText(['±64', '±32', '±16', '±8', '±4', '±2', '±1']);
  for (const count of [0, 1, 2]) {
    await expect(stack.locator('canvas')).toHaveCount(count);
    await button(page, 'Next step').click();
  }
  await expect(region(page, 'Formula')).toContainText('k = 3');
  await expect(region(page, 'Surface').locator('canvas')).toBeVisible();
  await expectAccessible(page);
});

test.describe('on a phone', () => {
  test.use(PHONE);
  for (const [id, picture, others] of [
    ['line', 'Line', ['Formula']],
    ['scale', 'Surface', ['Contributions', 'Formula']],
  ] as const) {
    test(`in #${id}, the picture and Next stay on screen with each part in the text`, async ({
      page,
    }) => {
      await open(page, `#${id}`);
      const own = await built(page, id);
      for (const name of others) {
        const inText = region(own.locator('.prose'), name);
        await inText.evaluate((panel) => panel.scrollIntoView({ block: 'end' }));
        for (const part of [inText, region(own, picture), button(own, 'Next step')])
          await expect(part).toBeInViewport({ ratio: 0.95 });
      }
      await expectNoSidewaysScroll(page);
      await expectAccessible(page, `#${id}`);
    });
  }
});
