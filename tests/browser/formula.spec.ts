import type { Locator, Page } from '@playwright/test';
import { diamondSquare } from '../../src/terrain/index.ts';
import { copyMaths, judgeLines, nameValues } from '../panels/formula/printed.ts';
import { expect, test } from './fixtures.ts';
import {
  button,
  expectInAddress,
  expectNoSidewaysScroll,
  open,
  PHONE,
  region,
  section,
  visit,
} from './helpers.ts';
import { expectPanels, PARAMS, readPart, settled } from './panels.ts';

const WINDOWS = [
  [1920, 1080],
  [1280, 720],
  [1024, 768],
  [390, 664],
  [320, 568],
  [844, 390],
];
const LINKS = [
  '?size=5&step=0',
  '?size=5&step=13',
  '?size=5&step=2&offsets=4,-200',
  '?size=5&step=7&predict=1&ask=range',
  '?size=257',
  '?size=129&roughness=3&step=9000',
  '?size=17&amplitude=0&step=13',
  '?size=17&method=simplex&step=77',
  '?size=17&method=perlin&step=77&working=ramps',
  '?size=17&method=perlin&step=77&working=blend',
  '?view=compare&size=17&step=6',
  '?view=compare&size=17&step=30&edges2=wrap&method2=midpoint',
  '?view=present&size=5&step=13',
];

/** A link's figure is the opening's in the lesson, and the only one on any other page. */
const formula = (page: Page) => region(page, 'Formula').first();

/** Pieces of maths that stand level with each other make one line, as the eye reads. */
async function readByEye(panel: Locator) {
  const maths = panel.locator('.maths');
  const [texts, places] = await Promise.all([
    maths.evaluateAll(copyMaths),
    maths.evaluateAll((all) =>
      all.map((piece) => {
        const { x, bottom } = piece.getBoundingClientRect();
        return { x, bottom, size: parseFloat(getComputedStyle(piece).fontSize) };
      }),
    ),
  ]);
  const pieces = places.map((place, at) => ({ ...place, text: texts[at] }));
  const levels = [...new Set(pieces.map(({ bottom }) => Math.round(bottom)))];
  return {
    smallest: Math.min(...pieces.map(({ size }) => size)),
    lines: levels
      .toSorted((one, other) => one - other)
      .map((level) =>
        pieces
          .filter(({ bottom }) => Math.round(bottom) === level)
          .toSorted((one, other) => one.x - other.x)
          .map(({ text }) => text)
          .join(''),
      ),
  };
}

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
  test(`every line of the formula is true as printed at ${width} × ${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await open(page, '?size=5');
    for (const edges of ['available', 'border', 'wrap'] as const) {
      const steps = [...diamondSquare({ ...PARAMS, edges })];
      await visit(page, `?size=5&step=0&edges=${edges}`);
      for (const step of steps) {
        await button(section(page), 'Next step').dispatchEvent('click');
        await expect(formula(page)).toContainText(`(${step.x},\u00a0${step.y})`);
        await expect(
          async () => {
            const { lines, smallest } = await readByEye(formula(page));
            const { faults, checked } = judgeLines(lines, nameValues(step, PARAMS));
            expect(faults).toEqual([]);
            expect(checked).toBeGreaterThanOrEqual(Math.max(2, lines.length));
            expect(smallest).toBeGreaterThan(13.99);
          },
          `${edges}, step ${step.index + 1}`,
        ).toPass();
      }
    }
  });

  test(`no part of a formula is cut off or touches another at ${width} × ${height}`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await open(page, LINKS[1]);
    for (const link of LINKS) {
      await visit(page, link);
      await settled(page);
      await expect
        .configure({ soft: true })
        .poll(() => formula(page).evaluate(findFaults), { message: link, timeout: 5000 })
        .toEqual([]);
    }
  });
}

test('those checks notice parts that collide, and an equation that wraps', async ({ page }) => {
  await open(page, LINKS[1]);
  await page.addStyleTag({ content: '.formula .maths { height: 1.4em }' });
  expect(await formula(page).evaluate(findFaults)).toContainEqual(
    expect.stringContaining('touches'),
  );
  await page.addStyleTag({ content: '.equation { flex-wrap: wrap; width: 28em }' });
  const { lines } = await readByEye(formula(page));
  const known = nameValues([...diamondSquare(PARAMS)][12], PARAMS);
  expect(judgeLines(lines.slice(0, 2), known).faults).toHaveLength(2);
});

async function drag(page: Page, handle: Locator, right: number, up: number) {
  const { x, y, width, height } = (await handle.boundingBox())!;
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + right, y + height / 2 - up, { steps: 4 });
  await page.mouse.up();
}
const number = (page: Page, name: string) =>
  page.getByRole('spinbutton', { name, exact: true }).first();
const disc = (page: Page, point: string) =>
  region(page, 'Grid').first().locator(`[data-point="${point}"]`);

test('a point dragged in the grid takes its descendants along, is marked, and can be undone', async ({
  page,
}) => {
  await open(page, '?size=5&step=13');
  const original = [...diamondSquare(PARAMS)];
  await drag(page, disc(page, '2,2'), 0, 60);
  await expect(page).toHaveURL(/offsets=/);
  const offset = Number(new URL(page.url()).searchParams.get('offsets'));
  expect(offset).toBeGreaterThan(original[0].offset + 5);
  await expectPanels(section(page), [...diamondSquare({ ...PARAMS, offsets: [offset] })][12], [
    'grid',
    'formula',
  ]);
  await expect(page.locator('.grid-moved')).toHaveCount(1);

  await page.keyboard.press('Control+z');
  await expectPanels(section(page), original[12], ['formula']);
  await expectInAddress(page, { offsets: null });
});

test('the numbers in the formula, and the points on its line, can be dragged, typed and moved by keys', async ({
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
  await drag(page, formula(page).locator('[data-mark=result]'), 80, 0);
  expect(await height()).toBeGreaterThan(before + 5);
  await number(page, 'Height').press('7');
  await page.keyboard.press('Enter');
  await page.keyboard.press('ArrowUp');
  await expect(disc(page, '2,1')).toHaveText(/^8(\.0)?$/);

  await page.keyboard.press('Shift+Home');
  await number(page, 'Height of B').press('ArrowDown');
  await expectInAddress(page, { corners: '0,-1,0,0' });
});

test('a finished terrain shows the scale of each iteration, and a tapped point its sum', async ({
  page,
}) => {
  await open(page, '?size=9&roughness=2');
  await expect(formula(page).locator('li b')).toHaveText(['50', '12.5', '3.13']);
  await disc(page, '4,4').click();
  expect((await readPart(formula(page), 'scale')).label).toEqual(['50']);
});

test('Compare states what each scale keeps, and sets each sum under its own terrain', async ({
  page,
}) => {
  await open(page, '?view=compare&point=75,103');
  const sides = [
    ['left', 0.5, 'jagged', '71%'],
    ['right', 2, 'smooth', '25%'],
  ] as const;
  for (const [at, [side, roughness, look, kept]] of sides.entries()) {
    await expect(page.locator('.side-caption').nth(at)).toHaveText(
      `Roughness ${roughness}: ${look}`,
    );
    await expect(page.getByRole('group', { name: `The ${side} terrain` })).toContainText(
      `keeps ${kept}`,
    );
    const params = { ...PARAMS, size: 257, roughness };
    const step = [...diamondSquare(params)].find(({ x, y }) => x === 75 && y === 103);
    const sum = page.getByRole('group', { name: `On the ${side}` });
    const { lines } = await readByEye(sum);
    const { faults, checked } = judgeLines(lines, nameValues(step, params));
    expect(faults).toEqual([]);
    expect(checked).toBeGreaterThan(3);
    const [under, picture] = await Promise.all(
      [sum, region(page, `Surface, ${side}`)].map((part) => part.boundingBox()),
    );
    expect(Math.abs(under!.x - picture!.x)).toBeLessThan(8);
  }
  await formula(page).locator('[data-term=scale]').first().hover();
  await expect(page.getByRole('tooltip')).toContainText('roughness');
  await page.getByRole('slider', { name: 'Roughness' }).last().fill('1');
  await expect(page.getByRole('group', { name: 'The right terrain' })).toContainText('keeps 50%');
});

test('Compare has a cross-section only when asked, and never scrolls sideways', async ({
  page,
}) => {
  // A laptop at 400% zoom.
  await page.setViewportSize({ width: 320, height: 180 });
  await open(page, '?view=compare&size=17&step=30');
  await settled(page);
  await expect(region(page, 'Cross-section')).toHaveCount(0);
  await page.getByRole('switch', { name: 'Cross-section' }).check();
  await expect(region(page, 'Cross-section')).toContainText('Along row 8');
  await expectInAddress(page, { slice: 0.5 });
  await expectNoSidewaysScroll(page);
  expect(await page.locator('.view').evaluate((view) => view.scrollWidth - view.clientWidth)).toBe(
    0,
  );
});

test('a comparison’s bars and formula agree on a noise’s weight', async ({ page }) => {
  await open(page, '?view=compare&roughness2=0.5&method2=perlin&size=5&step=20');
  const bar = page.getByRole('group', { name: 'The right terrain' }).locator('[aria-current] b');
  const weight = page.getByRole('group', { name: 'On the right' }).locator('[data-role=scale]');
  await expect(bar).toHaveText(/\d/);
  expect(Number(await weight.textContent())).toBeCloseTo(Number(await bar.textContent()), 0);
});

test('a term in the prose opens its note in the formula', async ({ page }) => {
  await open(page, '#diamond');
  await settled(page);
  await page.locator('#diamond .term[data-role=point]').first().hover();
  const note = section(page, 'diamond').locator('.formula-note:visible');
  await expect(note).toContainText('the average plus the offset');
  await page.keyboard.press('Escape');
  await expect(note).toHaveCount(0);
});

async function expectNoteInside(page: Page, role: string) {
  const note = formula(page).locator(`[data-note=${role}]`);
  await expect(note).toBeVisible();
  const [inner, outer] = await Promise.all([note.boundingBox(), formula(page).boundingBox()]);
  expect(inner!.y, role).toBeGreaterThanOrEqual(outer!.y);
  expect(inner!.y + inner!.height, role).toBeLessThanOrEqual(outer!.y + outer!.height);
}

test('the keyboard opens every note from one stop, and takes no step meanwhile', async ({
  page,
}) => {
  await open(page, '?size=5&step=13');
  await formula(page).getByRole('group').focus();
  for (const role of ['point', 'p1', 'p2', 'p3', 'p4', 'average', 'offset', 'scale', 'draw']) {
    await page.keyboard.press('ArrowRight');
    await expectNoteInside(page, role);
  }
  await expectInAddress(page, { step: 13 });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('every note opens by a tap, inside the formula’s box', async ({ page }) => {
    for (const viewport of [PHONE.viewport, { width: 844, height: 390 }]) {
      await page.setViewportSize(viewport);
      await open(page, '?size=5&step=13');
      await formula(page).evaluate((panel) => panel.scrollIntoView({ block: 'end' }));
      for (const role of ['point', 'p1', 'p4', 'average', 'offset', 'scale', 'draw']) {
        await formula(page).locator(`[data-term=${role}]`).first().tap();
        await expectNoteInside(page, role);
        await expect(formula(page).getByRole('textbox')).toHaveCount(0);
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
    for (const part of [disc(page, '1,3'), number(page, 'Amplitude')]) {
      await part.evaluate((element) => element.scrollIntoView({ block: 'nearest' }));
      const before = await scroll();
      await swipeUp(part);
      await expect.poll(scroll).toBeGreaterThan(before);
    }
    await expect(number(page, 'Amplitude')).toHaveText('50');
    await expect(page.locator('.grid-moved')).toHaveCount(0);
    await swipeUp(section(page).locator('.grid-grip'));
    await expect(page.locator('.grid-moved')).toHaveCount(1);

    // The lesson asks for a corner to be dragged while the first centre is in view.
    await open(page, '?size=5&step=1');
    await swipeUp(disc(page, '0,0'));
    await expect(page).toHaveURL(/step=1.*corners=[1-9]|corners=[1-9].*step=1/);
  });
});

test('a drag keeps its own term lit, whatever it passes over', async ({ page }) => {
  await open(page, '?size=5&step=1');
  await number(page, 'Draw').hover();
  await page.mouse.down();
  await formula(page).locator('.part-label[data-role=average]').hover();
  await expect(page.locator('body')).toHaveAttribute('data-lit', 'draw');
  await expect(page.getByRole('tooltip')).toHaveCount(0);
});

test('on a phone, the first step has its short equations from its first frame', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await open(page, '?size=5&step=0');
  await expect(formula(page).locator('.formula')).toHaveAttribute('data-form', 'stack');
  const form = await section(page).evaluate(async (opening) => {
    opening.querySelector<HTMLElement>('[aria-label="Next step"]')!.click();
    await new Promise(requestAnimationFrame);
    return opening.querySelector<HTMLElement>('.formula:has(.fraction)')!.dataset.form;
  });
  expect(form).toBe('stack');
});
