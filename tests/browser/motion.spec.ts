import type { Page } from '@playwright/test';
import { PNG } from 'pngjs';
import { expect, test } from './fixtures.ts';
import { advanceClock, holdClock } from './heldClock.ts';
import { button, expectInAddress, open, section } from './helpers.ts';

test.use({ reducedMotion: 'no-preference', viewport: { width: 700, height: 560 } });
test.beforeEach(({ page }) => page.addInitScript(holdClock));

/** The pixels of every 3D view, once the clock has moved on. */
async function pictureAfter(page: Page, seconds = 0) {
  const models = page.locator('canvas[data-drawn]');
  await models.first().waitFor();
  await expect(page.locator('.view[aria-busy=true]')).toHaveCount(0);
  await advanceClock(page, seconds);
  const addresses = await models.evaluateAll((all: HTMLCanvasElement[]) =>
    all.map((model) => model.toDataURL()),
  );
  return Buffer.concat(
    addresses.map((address) => PNG.sync.read(Buffer.from(address.split(',')[1], 'base64')).data),
  );
}

function shareChanged(before: Buffer, after: Buffer) {
  expect(after.length).toBe(before.length);
  return before.filter((byte, at) => Math.abs(byte - after[at]) > 8).length / before.length;
}

const SAME = 0.001;
const MOVED = 0.004;

test.describe('with WebGL', () => {
  test.use({ webgl: true });

  // Each time is just short of the motion's end, so that the picture still comes from the motion.
  for (const [link, press, seconds] of [
    ['?view=embed&panel=surface&size=9&step=5', 'Shift+ArrowUp', 1.34],
    ['?view=embed&panel=surface&size=65&step=1085&roughness=0.5', 'Shift+ArrowDown', 1.34],
    ['?view=compare&size=17&step=21', 'Shift+ArrowRight', 0.795],
    ['?view=stack&size=33&step=5', 'ArrowRight', 1.34],
    ['?view=embed&panel=surface&method=perlin&size=33&step=5', 'ArrowRight', 1.34],
    ['?view=zoom&zoom=3', 'Go closer', 1.298],
    ['?view=zoom&zoom=16', 'Back out', 1.298],
  ] as const) {
    test(`${press} at ${link} moves from one true surface to the next`, async ({ page }) => {
      await open(page, link);
      const start = await pictureAfter(page);
      await (press.includes('Arrow') ? page.keyboard.press(press) : button(page, press).click());
      expect(shareChanged(start, await pictureAfter(page))).toBeLessThan(SAME);
      const middle = await pictureAfter(page, seconds / 2);
      const nearEnd = await pictureAfter(page, seconds / 2);

      await page.reload();
      const end = await pictureAfter(page);
      expect(shareChanged(end, nearEnd)).toBeLessThan(SAME);
      expect(shareChanged(start, middle)).toBeGreaterThan(MOVED);
      expect(shareChanged(end, middle)).toBeGreaterThan(MOVED);
    });
  }

  test('swelling points first settle on their parents’ average, by every rule', async ({
    page,
  }) => {
    for (const rule of ['edges=available', 'edges=border', 'edges=wrap', 'method=midpoint']) {
      // Only the first seven points have offsets, so each later one ends where its average is.
      const offsets = '40,-30,25,-20,35,-40,30';
      await open(
        page,
        `?view=embed&panel=surface&size=5&amplitude=0&offsets=${offsets}&step=9&${rule}`,
      );
      await pictureAfter(page);
      await page.keyboard.press('Shift+ArrowRight');
      const start = await pictureAfter(page);
      const settled = await pictureAfter(page, 0.3);
      const end = await pictureAfter(page, 1);
      expect(shareChanged(end, settled), rule).toBe(0);
      expect(shareChanged(start, settled), rule).toBeGreaterThan(0);
    }
  });

  test('a whole iteration has no badges, unless a single step completed it', async ({ page }) => {
    const badges = page.locator('.surface-badge');
    await open(page, '?view=embed&panel=surface&size=9&step=4');
    await expect(badges).toHaveCount(3);
    await page.keyboard.press('ArrowRight');
    await advanceClock(page, 2);
    await expect(badges).toHaveCount(3);
    await page.keyboard.press('Shift+ArrowUp');
    await advanceClock(page, 0);
    await advanceClock(page, 2);
    await expect(badges).toHaveCount(0);
    await page.reload();
    await pictureAfter(page);
    await expect(badges).toHaveCount(0);
  });
});

test('the opening grows in six seconds, and ends on another landscape and Share', async ({
  page,
}) => {
  await open(page);
  const opening = section(page);
  const count = opening.locator('.picture-count');
  const another = button(opening, 'Another landscape');
  await opening.getByRole('link', { name: 'Watch it grow' }).click();
  await advanceClock(page, 0);
  await expect(count).toHaveText('4 points');
  // Without WebGL the flat map grows, in place of the still.
  await expect(opening.locator('.opening-picture')).toHaveCount(0);
  await advanceClock(page, 5.7);
  await expect(count).toHaveText('33,025 points');
  await expect(another).toHaveCount(0);
  await advanceClock(page, 0.3);
  await expect(count).toHaveText('66,049 points');

  await another.click();
  await expect(count).toHaveText('4 points');
  await expect(page).toHaveURL(/seed=/);
  await opening.locator('.live-surface').click();
  await expect(count).toHaveText('66,049 points');
  await expectInAddress(page, { step: null });
  await button(opening, 'Share').click();
  await expect(button(page.getByRole('dialog', { name: 'Share' }), 'Copy link')).toBeVisible();
});

test('a phrase dives through every magnification, in a figure that fits a phone', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await open(page, '#zoom');
  const figure = section(page, 'zoom').locator('.section-figure');
  const slider = figure.getByRole('slider', { name: 'Magnification' });
  await expect(slider).toHaveValue('0');
  await section(page, 'zoom').getByRole('link', { name: /dive/ }).click();
  const levels = new Set<string>();
  for (let frame = 0; frame < 48; frame++) {
    await advanceClock(page, 0.2);
    levels.add(await slider.inputValue());
  }
  expect([...levels].map(Number)).toEqual([...Array(17).keys()]);
  await expect(figure.locator('.picture-count')).toContainText('Magnified 65,536×');
  await expect(button(figure, 'Go closer')).toBeInViewport({ ratio: 1 });
  const overflow = await figure
    .locator('.view')
    .evaluate((view) => view.scrollHeight - view.clientHeight);
  expect(overflow).toBe(0);
});
