import type { Page } from '@playwright/test';
import { SECTIONS } from '../../content/sections.ts';
import { expect, test } from './fixtures.ts';
import {
  button,
  expectAccessible,
  expectNoSidewaysScroll,
  open,
  PHONE,
  region,
} from './helpers.ts';
import { expectStep, findMisfits, settled } from './panels.ts';

/** Every page and view, with something that shows once it has loaded. */
const VIEWS = {
  '': '.stage .panel',
  '?size=5&step=13&offsets=3': '.number-line',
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

test('the keyboard reaches the stage, a point and a term', async ({ page }) => {
  await open(page, '?size=5&step=1');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Skip to the stage' })).toBeFocused();
  await page.keyboard.press('Enter');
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
  await tabTo('.part-label[data-role=scale]');
  await expect(page.locator('.formula-note:visible')).toContainText(/amplitude/i);
  await tabTo('[aria-label="Next step"]');
  await page.keyboard.press('Enter');
  await expectStep(page, 2);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('grid, formula and Next are on screen together, and 3D is a tab', async ({ page }) => {
    await open(page, '#diamond');
    await expectStep(page, 1);
    for (const part of [region(page, 'Grid'), region(page, 'Formula'), button(page, 'Next step')]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    await button(page, 'Next step').tap();
    await expectStep(page, 2);
    await expectAccessible(page, '.stage');
    await expect(region(page, 'Surface')).toBeHidden();
    await button(page, '3D').tap();
    await expect(region(page, 'Surface')).toBeInViewport({ ratio: 0.99 });
  });

  test('both compared terrains are on screen together', async ({ page }) => {
    await open(page, '?view=compare');
    for (const side of ['left', 'right']) {
      await expect(region(page, `Surface, ${side}`)).toBeInViewport({ ratio: 0.99 });
    }
  });

  for (const width of [390, 320]) {
    test(`no section or its stage scrolls sideways at ${width} px`, async ({ page }) => {
      await page.setViewportSize({ width, height: 700 });
      await open(page);
      for (const { id } of SECTIONS) {
        await page.locator(`#${id}`).evaluate((section) => section.scrollIntoView());
        await expect(page).toHaveURL(new RegExp(`#${id}$`));
        await settled(page);
        await expectNoSidewaysScroll(page);
        const cutOff = await page
          .locator('#stage')
          .evaluate((stage) => stage.scrollWidth - stage.clientWidth);
        expect.soft(cutOff, `pixels cut off the stage of #${id}`).toBe(0);
      }
    });
  }
});
