import type { Page } from '@playwright/test';
import { BUILT_IN } from '../../src/pages/present/lecture.ts';
import { splitCaption } from '../../src/pages/present/splitCaption.ts';
import { expect, test } from './fixtures.ts';
import { button, expectInAddress, open, PHONE, region } from './helpers.ts';
import { expectStep, findMisfits, settled } from './panels.ts';

const SMALLEST_TEXT = 20;
const BEATS = BUILT_IN.slides.map(({ caption, place }) => ({
  // Maths is typeset, so a caption is known by its longest stretch of words.
  say: splitCaption(caption)
    .filter((part) => typeof part === 'string')
    .toSorted((a, b) => b.length - a.length)[0],
  scene: place.scene,
}));
const PROJECTORS = [
  { width: 1280, height: 720 },
  { width: 1024, height: 768 },
];

const script = (page: Page) => page.locator('.script p');

/** What the back row could not read: text that is too small, or a page that needs scrolling. */
function unreadable(page: Page) {
  return page.evaluate((smallest) => {
    const faults = new Set<string>();
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const holders = [...document.querySelectorAll<Element>('select, input[type=text]')];
    while (texts.nextNode()) {
      if (/[^\s\u200b]/.test(texts.currentNode.textContent!)) {
        holders.push(texts.currentNode.parentElement!);
      }
    }
    for (const holder of holders) {
      const isSeen = holder.checkVisibility({ visibilityProperty: true, opacityProperty: true });
      if (!isSeen || holder.closest('.unseen, .katex-mathml, option')) continue;
      const matrix = holder instanceof SVGGraphicsElement ? holder.getScreenCTM() : null;
      const size =
        parseFloat(getComputedStyle(holder).fontSize) *
        (matrix ? Math.hypot(matrix.a, matrix.b) : 1);
      const panel = holder.closest('[aria-label].panel')?.ariaLabel ?? 'page';
      const kind = holder.closest('[class]')!.getAttribute('class');
      // An exponent is smaller by nature, and a step's own heights shrink a little to fit their discs.
      const share = holder.closest('.mtight') ? 0.7 : holder.closest('[data-point]') ? 0.85 : 1;
      if (size > 0 && size < share * smallest - 0.05)
        faults.add(`${size.toFixed(1)} px in ${panel} (${kind})`);
    }
    const { scrollWidth, scrollHeight } = document.documentElement;
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.add('the page scrolls');
    return [...faults];
  }, SMALLEST_TEXT);
}

for (const viewport of PROJECTORS) {
  test.describe(`at ${viewport.width} × ${viewport.height}`, () => {
    test.use({ viewport });

    test('a clicker alone runs the whole class, readable from the back', async ({ page }) => {
      await open(page, '?view=present');
      for (const { say, scene } of BEATS) {
        await expect(script(page)).toContainText(say);
        await expect(page.getByRole('combobox', { name: 'Scene' })).toHaveValue(String(scene));
        await settled(page);
        // A panel that has just changed size takes a snapshot to lay out its text again.
        await expect.poll(() => unreadable(page), say).toEqual([]);
        await expect.poll(() => page.evaluate(findMisfits), say).toEqual([]);
        await page.keyboard.press('PageDown');
      }
      await expect(page.locator('.retry')).toHaveCount(0);

      for (const { say } of BEATS.toReversed()) {
        await expect(script(page)).toContainText(say);
        await page.keyboard.press('PageUp');
      }
      await expectInAddress(page, { view: 'present', scene: null, beat: null });
    });

    test.describe('with WebGL', () => {
      test.use({ webgl: true });

      test('the labels on the Surface are readable too', async ({ page }) => {
        await open(page, '?view=present&scene=2&beat=2');
        await expect(region(page, 'Surface').locator('[data-marker=letter]')).toHaveText('X');
        await settled(page);
        await expect.poll(() => unreadable(page)).toEqual([]);
      });
    });
  });
}

test('the clicker takes the steps of the script', async ({ page }) => {
  await open(page, '?view=present&scene=2');
  for (const [key, step] of [
    ['PageDown', 0],
    ['ArrowRight', 1],
    ['ArrowDown', 1],
    ['Space', 2],
    ['ArrowLeft', 1],
    ['ArrowUp', 1],
    ['PageUp', 0],
  ] as const) {
    await expect(script(page)).toBeVisible();
    await page.keyboard.press(key);
    await expectStep(page, step);
  }
});

test('the teacher can enlarge a panel, leave the script and come back', async ({ page }) => {
  await open(page, '?view=present&scene=2&beat=3');
  const grid = region(page, 'Grid');
  await expect(region(page, 'Formula')).toBeVisible();
  await button(page, 'Grid').click();
  await expect(region(page, 'Surface')).toBeHidden();
  await expect(grid).toBeVisible();
  await button(page, 'Next iteration').click();
  await expectStep(page, 5);

  await button(page, 'Back to script').click();
  await expectStep(page, 2);
  await expect(region(page, 'Surface')).toBeVisible();
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keys' })).toContainText('Page Down');
});

test('the last click hands the page to the room', async ({ page }) => {
  const { scene, beat } = BUILT_IN.slides.at(-2)!.place;
  await open(page, `?view=present&scene=${scene}&beat=${beat}`);
  await expect(page.locator('.script')).toBeVisible();
  await page.keyboard.press('PageDown');
  await expect(page.getByRole('img', { name: /QR code/ })).toBeVisible();
  await expect(page.locator('.share-link')).toHaveText(/\/\?view=lesson$/);
  await page.keyboard.press('PageUp');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('the script’s Predict ends with its scene, and the teacher’s own lasts', async ({ page }) => {
  const [predict, scene] = [
    page.getByRole('switch', { name: 'Predict' }),
    page.getByLabel('Scene'),
  ];
  await open(page, '?view=present&scene=8');
  await expect(predict).toBeChecked();
  await scene.selectOption('2');
  await expect(predict).not.toBeChecked();
  await predict.check();
  await scene.selectOption('3');
  await expect(predict).toBeChecked();
});

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

test('the last slide’s link has its code, which follows a change', async ({ page }) => {
  await open(page, '?view=present&scene=8&beat=6');
  await expect(page.getByRole('img', { name: /QR code/ })).toBeVisible();
  await page.keyboard.press('Escape');
  await button(page, 'Settings').click();
  await page.getByRole('textbox', { name: 'Seed' }).fill('77');
  await button(page, 'Close').click();
  await button(page, 'Share').click();
  await expect(page.locator('.share-link')).toHaveText(/\/\?size=257&.*seed=77&panel=surface$/);
});

test('a click before Present has loaded counts', async ({ page }) => {
  const held: (() => void)[] = [];
  await page.route(/\/(Present|clicker)-.*\.js/, (route) => held.push(() => void route.continue()));
  await page.goto('./?view=present&scene=4');
  await expect.poll(() => held.length).toBeGreaterThan(0);
  await press(page, 'PageDown', 'ArrowRight');
  await expect(script(page)).toHaveCount(0);
  await page.unrouteAll();
  await expect(script(page)).toHaveText('5 points, 4 gaps.');
});

test('F5 fills the screen, and a blank screen keeps its place', async ({ page }) => {
  await open(page, '?view=present&scene=4');
  const blank = button(page, 'Show the class again');
  await expect(script(page)).toBeVisible();
  await press(page, 'F5');
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  for (const [hide, show] of [
    ['b', 'b'],
    ['.', '.'],
    ['b', 'PageDown'],
  ]) {
    await press(page, hide);
    expect(await blank.boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() });
    await press(page, show);
    await expect(blank).toHaveCount(0);
  }
  await expect(script(page)).toContainText('Count the known points');
});

test('neither the focus nor a menu swallows a click, and off script the arrows step', async ({
  page,
}) => {
  await open(page, '?view=present');
  await page.getByLabel('Scene').focus();
  await page.getByLabel('Scene').selectOption('4');
  await press(page, 'ArrowRight');
  await expect(script(page)).toContainText('3 points');
  await button(page, 'Settings').click();
  await page.getByRole('slider', { name: 'Roughness' }).focus();
  await press(page, 'ArrowDown');
  await expect(script(page)).toContainText('5 points');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await button(page, 'Full screen').click();
  await press(page, 'Space');
  await expectStep(page, 77);

  await button(page, 'Next step').click();
  await press(page, 'ArrowRight', 'ArrowDown', 'ArrowLeft');
  await expectStep(page, 79);
  await expect(script(page)).toContainText('9 points');
});

test('the questions keep to their point, wherever the teacher has been', async ({ page }) => {
  await open(page, '?view=present&scene=8');
  for (let step = 0; step < 5; step++) await button(page, 'Next step').click();
  await page.getByRole('switch', { name: 'Predict' }).uncheck();
  await press(page, 'PageDown');
  await expectInAddress(page, { step: 7, predict: 1, ask: 'average' });
  await press(page, 'PageDown', 'PageDown', 'PageDown');
  await expectInAddress(page, { step: 8, ask: null, beat: 5 });
});

test('an answer is hidden until the next click', async ({ page }) => {
  await open(page, '?view=present&scene=6');
  const answer = page.getByText('Magnified 8×');
  await press(page, 'PageDown');
  await expect(answer).toBeAttached();
  await expect(answer).toBeHidden();
  await press(page, 'PageDown');
  await expect(answer).toBeVisible();
});

test('the teacher’s own numbers last through the scenes that have others', async ({ page }) => {
  await open(page, '?view=present&scene=2&corners=10,20,30,40&offsets=7');
  const narration = page.locator('.narration-sentence');
  await press(page, 'ArrowRight');
  await expect(narration).toContainText('what is their average?');
  await expect(page.locator('.stage')).not.toContainText('25');
  await press(page, 'ArrowRight');
  await expect(narration).toContainText(/25\b.*by hand to 32/);
  await page.getByLabel('Scene').selectOption('3');
  await expectInAddress(page, { corners: '0,0,12,0', offsets: null });
  await press(page, 'ArrowLeft');
  await expectInAddress(page, { corners: '10,20,30,40', offsets: 7, scene: 2 });
  await button(page, 'Leave the class').click();
  await page.locator('main').getByRole('link', { name: 'Worksheet' }).click();
  await expect(region(page, 'Answer key').locator('.sheet-box b')).toContainText([
    '10',
    '20',
    '30',
    '40',
    '32',
  ]);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the chart that the caption describes is in view', async ({ page }) => {
    await open(page, '?view=present&scene=5&beat=7');
    const chart = page.locator('.compare > .panel').filter({ hasText: 'Log' });
    await expect(chart).toBeInViewport({ ratio: 1 });
    expect((await chart.boundingBox())!.height).toBeGreaterThan(150);
  });
});

test('the code’s lines are whole on a small projector', async ({ page }) => {
  await page.setViewportSize(PROJECTORS[1]);
  await open(page, '?view=present&scene=1&beat=4');
  const listing = region(page, 'Code').locator('pre');
  await expect(listing).toContainText('amplitude');
  expect(await listing.evaluate((pre) => pre.scrollWidth - pre.clientWidth)).toBe(0);
});
