import type { Locator, Page } from '@playwright/test';
import { diamondSquare } from '../../src/terrain/index.ts';
import { expect, test } from './fixtures.ts';
import { button, expectInAddress, open, PHONE, region, visit } from './helpers.ts';
import { expectPanels, narration, PARAMS, readPart, settled } from './panels.ts';

const WINDOWS = [
  [1920, 1080],
  [1280, 720],
  [1024, 768],
  [390, 844],
  [390, 664],
  [844, 390],
];
const LINKS = [
  '?size=5&step=0',
  '?size=5&step=1',
  '?size=5&step=13',
  ...['available', 'border', 'wrap'].map((edges) => `?size=5&step=10&edges=${edges}`),
  '?size=5&step=20&edges=wrap',
  '?size=5&step=2&offsets=4,-200',
  '?size=5&step=7&predict=1&ask=range',
  '?size=257',
  '?size=257&roughness=3&step=60000',
  '?size=17&amplitude=1e9&step=13',
  '?size=17&amplitude=1e9',
  '?size=17&amplitude=0&step=13',
  '?size=17&method=simplex&step=77',
  '?size=5&step=13&panel=code',
  '?view=compare&size=17&step=6',
  '?view=compare&size=17&step=30&amplitude=1e9&edges2=wrap&method2=midpoint',
  '?view=compare&size=17',
  '?view=present&scene=2&beat=12',
  '?view=present&scene=5&beat=3',
  '?view=present&size=5&step=13',
  '?view=present&size=5&step=13&panel=formula',
];

/** Runs in the page: every piece of text that leaves the panel, or touches another. */
function findFaults(panel: HTMLElement) {
  const pieces: { text: string; box: DOMRect }[] = [];
  const texts = document.createTreeWalker(panel, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode.textContent!.replaceAll('\u200b', '').trim();
    const holder = texts.currentNode.parentElement!;
    const isUnseen = (element: Element | null): boolean =>
      element !== null &&
      (getComputedStyle(element).clipPath === 'inset(50%)' || isUnseen(element.parentElement));
    if (!text || isUnseen(holder)) continue;
    const range = new Range();
    range.selectNodeContents(texts.currentNode);
    // A font's box is taller than its digits, by about a fifth at each end.
    for (const { x, y, width, height } of range.getClientRects()) {
      pieces.push({ text, box: new DOMRect(x, y + 0.2 * height, width, 0.6 * height) });
    }
  }
  const frame = panel.getBoundingClientRect();
  const overlap = (one: DOMRect, other: DOMRect) =>
    Math.min(
      Math.min(one.right, other.right) - Math.max(one.left, other.left),
      Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top),
    );
  return [
    ...(pieces.length < 8 ? ['it is nearly empty'] : []),
    ...pieces.flatMap(({ text, box }, at) => [
      ...(box.left < frame.left ||
      box.right > frame.right ||
      box.top < frame.top ||
      box.bottom > frame.bottom
        ? [`“${text}” is cut off`]
        : []),
      ...pieces
        .slice(0, at)
        .filter((other) => overlap(box, other.box) > 1)
        .map((other) => `“${text}” touches “${other.text}”`),
    ]),
  ];
}

for (const [width, height] of WINDOWS) {
  test(`no part of a formula is cut off or touches another at ${width} × ${height}`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await open(page, LINKS[2]);
    for (const link of LINKS) {
      await visit(page, link);
      await settled(page);
      await expect
        .configure({ soft: true })
        .poll(() => region(page, 'Formula').evaluate(findFaults), { message: link, timeout: 5000 })
        .toEqual([]);
      await expect
        .soft(button(page, 'Next step'), link)
        .toBeInViewport({ ratio: 0.99, timeout: 2000 });
      await expect.soft(narration(page), link).toBeInViewport({ ratio: 0.99, timeout: 2000 });
    }
  });
}

test('that check notices parts that collide', async ({ page }) => {
  await open(page, LINKS[2]);
  await page.addStyleTag({ content: '.equation-line[data-tall] { --row: 1.5 }' });
  expect(await region(page, 'Formula').evaluate(findFaults)).toContainEqual(
    expect.stringContaining('touches'),
  );
});

async function drag(page: Page, handle: Locator, right: number, up: number) {
  const { x, y, width, height } = (await handle.boundingBox())!;
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + right, y + height / 2 - up, { steps: 4 });
  await page.mouse.up();
}
const number = (page: Page, name: string) => page.getByRole('spinbutton', { name, exact: true });
const disc = (page: Page, point: string) => region(page, 'Grid').locator(`[data-point="${point}"]`);

test('a point dragged in the grid takes its descendants along, is marked, and can be undone', async ({
  page,
}) => {
  await open(page, '?size=5&step=13');
  const original = [...diamondSquare(PARAMS)];
  await drag(page, disc(page, '2,2'), 0, 60);
  await expect(page).toHaveURL(/offsets=/);
  const offset = Number(new URL(page.url()).searchParams.get('offsets'));
  expect(offset).toBeGreaterThan(original[0].offset + 5);
  await expectPanels(page, [...diamondSquare({ ...PARAMS, offsets: [offset] })][12], [
    'grid',
    'formula',
  ]);
  await expect(page.locator('.grid-moved')).toHaveCount(1);

  await button(page, 'Clear 1 set by hand').click();
  await expectPanels(page, original[12], ['formula']);
  await button(page, 'Undo').click();
  await expectInAddress(page, { offsets: offset });
  await page.keyboard.press('Control+z');
  await expectInAddress(page, { offsets: null });
});

test('the numbers in the formula, and the points on its line, can be dragged, typed and nudged', async ({
  page,
}) => {
  await open(page, '?size=5&step=13');
  await drag(page, number(page, 'Amplitude'), 40, 0);
  await drag(page, number(page, 'Roughness'), -48, 0);
  await expectInAddress(page, { amplitude: 60, roughness: 0.5 });
  await number(page, 'Draw').click();
  await page.keyboard.type('-0,5');
  await page.keyboard.press('Enter');
  await page.keyboard.press('ArrowUp');
  await expect(number(page, 'Draw')).toHaveText('−0.48');

  const height = async () => Number(await number(page, 'Height').getAttribute('aria-valuenow'));
  const before = await height();
  await drag(page, page.locator('[data-mark=result]'), 80, 0);
  expect(await height()).toBeGreaterThan(before + 5);
  await number(page, 'Height').press('7');
  await page.keyboard.press('Enter');
  await expect(disc(page, '2,1')).toHaveText('7.0');

  await page.keyboard.press('Shift+Home');
  await number(page, 'Height of B').press('ArrowDown');
  await expectInAddress(page, { corners: '0,-1,0,0' });
});

test('a finished terrain shows the scale of each iteration, and a tapped point its sum', async ({
  page,
}) => {
  await open(page, '?size=9&roughness=2');
  await expect(region(page, 'Formula').locator('li b')).toHaveText(['50', '12.5', '3.13']);
  await disc(page, '4,4').click();
  expect((await readPart(region(page, 'Formula'), 'scale')).label).toEqual(['50.0']);
});

test('a comparison’s chart and formula agree on a noise’s scale', async ({ page }) => {
  await open(page, '?view=compare&roughness2=0.5&method2=perlin&size=5&step=20');
  await settled(page);
  const [, scale] = await region(page, 'Formula').locator('[data-cause] td b').allTextContents();
  await expect(region(page, 'Scale by iteration').getByRole('img')).toHaveAccessibleName(
    new RegExp(`to ${scale} on the right`),
  );
});

test('a term in the prose opens its note on the stage', async ({ page }) => {
  await open(page, '#diamond');
  await page.locator('#diamond .term[data-role=draw]').hover();
  await expect(page.locator('.formula-note:visible')).toContainText('A random number');
  await page.keyboard.press('Escape');
  await expect(page.locator('.formula-note:visible')).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('every note opens by a tap, and can be read whole', async ({ page }) => {
    for (const viewport of [PHONE.viewport, { width: 844, height: 390 }]) {
      await page.setViewportSize(viewport);
      await open(page, '?size=5&step=13');
      for (const role of ['point', 'average', 'scale', 'draw']) {
        await page.locator(`.formula .part-label[data-role=${role}]`).tap();
        await expect(page.locator(`[data-note=${role}]`)).toBeInViewport({ ratio: 0.99 });
      }
    }
  });

  test('a finger drags a grip, and scrolls the page from anywhere else', async ({
    page,
    context,
  }) => {
    await open(page, '?size=5&step=13');
    const devtools = await context.newCDPSession(page);
    async function swipeUp(from: Locator) {
      const { x, y, width, height } = (await from.boundingBox())!;
      const touch = (type, up?: number) =>
        devtools.send('Input.dispatchTouchEvent', {
          type,
          touchPoints: up === undefined ? [] : [{ x: x + width / 2, y: y + height / 2 - up }],
        });
      await touch('touchStart', 0);
      for (const up of [20, 40, 60, 60]) await touch('touchMove', up);
      await touch('touchEnd');
    }
    const scroll = () => page.evaluate(() => scrollY);
    for (const part of [
      disc(page, '1,3'),
      number(page, 'Amplitude'),
      page.locator('[data-mark=result]'),
    ]) {
      const before = await scroll();
      await swipeUp(part);
      await expect.poll(scroll).toBeGreaterThan(before);
    }
    await expectInAddress(page, { amplitude: 50, offsets: null });
    await swipeUp(page.locator('.grid-grip'));
    await expect(page.locator('.grid-moved')).toHaveCount(1);
  });
});

test('a drag keeps its own term lit, whatever it passes over', async ({ page }) => {
  await open(page, '?size=5&step=1');
  await page.getByRole('spinbutton', { name: 'Draw' }).hover();
  await page.mouse.down();
  await region(page, 'Formula').locator('.part-label[data-role=average]').hover();
  await expect(page.locator('body')).toHaveAttribute('data-lit', 'draw');
  await expect(page.getByRole('tooltip')).toHaveCount(0);
});

test('on a phone, the first step’s formula has its two lines from its first frame', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await open(page, '?size=5&step=0');
  await expect(page.locator('.formula')).toHaveAttribute('data-lines', 'twoLines');
  const lines = await page.evaluate(async () => {
    document.querySelector<HTMLElement>('[aria-label="Next step"]')!.click();
    await new Promise(requestAnimationFrame);
    return document.querySelector<HTMLElement>('.formula:has(.number-line)')!.dataset.lines;
  });
  expect(lines).toBe('twoLines');
});
