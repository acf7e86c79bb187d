import type { Page } from '@playwright/test';
import { expect, test } from './fixtures.ts';
import {
  button,
  expectAccessible,
  expectNoSidewaysScroll,
  open,
  PHONE,
  region,
} from './helpers.ts';
import { expectStep, findCovered, findMisfits, settled } from './panels.ts';
import { built, read, SECTION_IDS } from './sections.ts';

/** Every page and view, with something that shows once it has loaded. */
const VIEWS = {
  '': '.stage .panel',
  '#square': '#square .grid',
  '?view=steps&size=5&step=13&offsets=3': '.number-line',
  '?view=compare': '.compare',
  '?view=zoom': '.zoom',
  '?view=artefacts': '.specimens',
  '?view=inspect&example=1': '.view .panel',
  '?view=present&scene=2&beat=3': '.present .grid',
  '?view=worksheet': 'main > :not(h1)',
  '?view=embed&size=5&step=7&predict=1&ask=average&seed=x': '.grid-asked',
  '?view=embed&size=5&step=7&panel=code': '.code',
  '?view=stack': '.stack-view',
  '?view=dimension': '.dimension',
  '?view=embed&show=tiles': '.tiles',
  '?view=embed&show=land': '.view .panel',
  '?view=embed&size=33&method=perlin': '.octave-maps',
};

async function show(page: Page, link: string, sign: string) {
  await open(page, link);
  await expect(page.locator(sign).filter({ visible: true }).first(), link).toBeVisible();
  if (!link.includes('worksheet')) await settled(page);
}

for (const [link, sign] of Object.entries(VIEWS)) {
  test(`./${link} meets WCAG 2.2 AA, and reflows`, async ({ page }) => {
    await show(page, link, sign);
    await expectAccessible(page);
    // 640 × 360 is what 200% zoom leaves of a 1280 × 720 window.
    for (const [width, height] of [
      [1366, 625],
      [1100, 420],
      [640, 360],
      [390, 844],
      [320, 568],
    ]) {
      await page.setViewportSize({ width, height });
      await expectNoSidewaysScroll(page);
      await expect.poll(() => page.evaluate(findMisfits), `${width} × ${height}`).toEqual([]);
    }
  });
}

test('the menus meet WCAG 2.2 AA, and fit 320 px', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page, '?view=embed&size=5');
  for (const [name, sign] of [
    ['Share', 'Copy link'],
    ['Settings', 'Another'],
    ['Keys', 'Close'],
  ]) {
    await button(page, name).click();
    const dialog = page.getByRole('dialog', { name });
    await expect(button(dialog, sign)).toBeVisible();
    await expectAccessible(page, ':popover-open');
    expect(await dialog.evaluate((card) => card.scrollWidth - card.clientWidth), name).toBe(0);
    if (name !== 'Settings') await page.keyboard.press('Escape');
  }
});

test('the keyboard reaches a point, a term and Next', async ({ page }) => {
  await open(page, '?view=steps&size=5&step=1');
  const tabTo = async (selector: string) => {
    for (let presses = 0; presses < 30; presses++) {
      await page.keyboard.press('Tab');
      if (await page.locator(`${selector}:focus`).count()) return;
    }
    throw new Error(`Tab never reaches ${selector}.`);
  };
  await tabTo('.grid');
  await page.keyboard.press('ArrowUp');
  await expect(region(page, 'Grid').locator('[aria-live]')).toContainText('not placed yet');
  await tabTo('.formula-terms');
  await expect(async () => {
    await page.keyboard.press('ArrowRight');
    expect(await page.locator(':focus').getAttribute('data-term')).toBe('scale');
  }).toPass();
  await expect(page.locator('.formula-note:visible')).toContainText(/amplitude/i);
  await tabTo('[aria-label="Next step"]');
  await page.keyboard.press('Enter');
  await expectStep(page, 2);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('grid, sum and Next are on screen together, and 3D is a tap away', async ({ page }) => {
    await open(page, '#diamond');
    const diamond = await built(page, 'diamond');
    const [sum, next] = [diamond.locator('.one-line'), button(diamond, 'Next step')];
    for (const part of [region(diamond, 'Grid'), sum, next])
      await expect(part).toBeInViewport({ ratio: 0.99 });
    await next.tap();
    await expect(region(diamond, 'Grid').locator('[data-point]')).toHaveCount(6);
    await expectAccessible(page, '#diamond');
    await expect(region(diamond, 'Surface')).toBeHidden();
    await button(diamond, '3D').tap();
    await expect(region(diamond, 'Surface')).toBeInViewport({ ratio: 0.99 });
  });

  test('both compared terrains are on screen together', async ({ page }) => {
    await open(page, '?view=compare');
    for (const side of ['left', 'right']) {
      await expect(region(page, `Surface, ${side}`)).toBeInViewport({ ratio: 0.99 });
    }
  });

  test('no section or its figure scrolls sideways at 320 px, or covers a control', async ({
    page,
  }) => {
    await page.setViewportSize({ width: 320, height: 700 });
    await open(page);
    for (const id of SECTION_IDS) {
      const figure = (await read(page, id)).locator('.stage');
      await expectNoSidewaysScroll(page);
      const cutOff = await figure.evaluate((stage) => stage.scrollWidth - stage.clientWidth);
      expect.soft(cutOff, `pixels cut off the figure of #${id}`).toBe(0);
      await expect.poll(() => page.evaluate(findCovered), `#${id}`).toEqual([]);
    }
  });
});
