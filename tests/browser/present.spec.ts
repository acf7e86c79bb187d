import type { Page, Response } from '@playwright/test';
import { BUILT_IN } from '../../src/pages/present/lecture.ts';
import { splitCaption } from '../../src/pages/present/splitCaption.ts';
import { expect, test } from './fixtures.ts';
import {
  button,
  expectAccessible,
  expectInAddress,
  open,
  PHONE,
  region,
  visit,
} from './helpers.ts';
import { expectStep, findMisfits, settled } from './panels.ts';
import { translatePage } from './translate.ts';

const SMALLEST_TEXT = 20;
const BEATS = BUILT_IN.slides.map(({ caption, scene, lines }) => ({
  // Maths is typeset, so a caption is known by its longest stretch of words.
  say: splitCaption(caption)
    .filter((part) => typeof part === 'string')
    .toSorted((a, b) => b.length - a.length)[0],
  scene,
  isText: Boolean(lines),
}));
const PROJECTORS = [
  { width: 1280, height: 720 },
  { width: 1024, height: 768 },
];

const script = (page: Page) => page.locator('.script h1');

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
      // The first scene shows the listing for its length, and not to be read.
      const unread = '.unseen, .katex-mathml, option, .narration, .code pre';
      if (!isSeen || holder.closest(unread)) continue;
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
    const [caption, lines] = ['.script h1', '.slide-lines > *'].map((selector) =>
      document.querySelector(selector)?.getBoundingClientRect(),
    );
    if (lines ? lines.bottom > innerHeight : caption!.height > 3 * smallest)
      faults.add('the words take too much room');
    if (document.querySelector('.formula-terms[data-scrolls]')?.checkVisibility())
      faults.add('the formula scrolls');
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.add('the page scrolls');
    return [...faults];
  }, SMALLEST_TEXT);
}

const CONTROLS = 'button, select, input, summary, [role=slider], [role=spinbutton]';

/** Those in sight, but for a formula's numbers and a line's points, which are part of the figure. */
function controlsInSight(page: Page) {
  return page.locator(CONTROLS).evaluateAll((all) =>
    all
      .filter((each) => each.checkVisibility({ visibilityProperty: true, opacityProperty: true }))
      .filter((each) => !each.closest('.scrubber, .line-handles'))
      .map((each) => each.ariaLabel ?? each.outerHTML.slice(0, 80)),
  );
}

for (const viewport of PROJECTORS) {
  test.describe(`at ${viewport.width} × ${viewport.height}`, () => {
    test.use({ viewport });

    test('a clicker alone runs the whole class, readable and with no controls', async ({
      page,
    }) => {
      await open(page, '?view=present');
      for (const { say, scene, isText } of BEATS) {
        await expect(script(page)).toContainText(say);
        await expect(page.getByLabel('Scene').locator('option:checked')).toHaveText(scene!);
        if (!isText) await settled(page);
        await expect.poll(() => controlsInSight(page), say).toEqual([]);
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
  await expectInAddress(page, { step: 5, panel: 'grid' });
  await page.reload();
  await expectStep(page, 5);
  await expect(script(page)).toBeEmpty();
  await expect(page.locator('.narration-sentence')).toBeInViewport();

  await button(page, 'Back to script').click();
  await expectStep(page, 2);
  await expect(script(page)).toContainText('Square step');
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
  const link = page.locator('.slide-share a');
  await expect(link).toHaveAttribute('href', /\/\?view=lesson$/);
  await button(page, 'Settings').click();
  await page.getByRole('textbox', { name: 'Seed' }).fill('77');
  await expect(link).toHaveAttribute('href', /\/\?size=257&.*seed=77&panel=surface$/);
});

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

test('a click before Present has loaded counts', async ({ page }) => {
  const held: (() => void)[] = [];
  await page.route(/\/(Present|clicker)-.*\.js/, (route) => held.push(() => void route.continue()));
  await page.goto('./?view=present&scene=4');
  await expect.poll(() => held.length).toBeGreaterThan(0);
  await press(page, 'PageDown', 'ArrowRight');
  await expect(script(page)).toHaveCount(0);
  await page.unrouteAll();
  await expect(script(page)).toHaveText('5 points, 4 gaps');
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

test('neither the focus nor a menu swallows a click, and after a step by hand the arrows step', async ({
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
  await press(page, 'PageDown');
  await expect(script(page)).toContainText('17 points');
});

test('an answer is hidden until the next click', async ({ page }) => {
  await open(page, '?view=present&scene=6');
  const answer = page.getByText('8×', { exact: true });
  await press(page, 'PageDown');
  await expect(answer).toBeAttached();
  await expect(answer).toBeHidden();
  await press(page, 'PageDown');
  await expect(answer).toBeVisible();

  await open(page, '?view=present&scene=10');
  const scale = region(page, 'Contributions').getByText('±3', { exact: true });
  for (let slide = 0; slide < 3; slide++) {
    await expect(scale).toBeAttached();
    await expect(scale).toBeHidden();
    await press(page, 'PageDown');
  }
  await expect(scale).toBeVisible();
});

test('the teacher’s own numbers last through the scenes that have others', async ({ page }) => {
  await open(page, '?view=present&scene=2&corners=10,20,30,40&offsets=7');
  const narration = page.locator('.narration-sentence');
  await press(page, 'ArrowRight');
  await expect(narration).toContainText('what is their average?');
  await expect(page.locator('.stage')).not.toContainText('25');
  await press(page, 'ArrowRight');
  await expect(narration).toContainText(/25\b.*by hand.*32/);
  await page.getByLabel('Scene').selectOption('3');
  await expectInAddress(page, { corners: '0,0,12,0', offsets: null });
  await page.reload();
  await expect(script(page)).toBeVisible();
  await press(page, 'ArrowLeft', 'ArrowLeft');
  await expectInAddress(page, { corners: '10,20,30,40', offsets: 7, scene: 2 });
  await button(page, 'Leave the class').click();
  await page.locator('main').getByRole('link', { name: 'Worksheet' }).first().click();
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
    const chart = page.locator('.scales-chart');
    await expect(chart).toBeInViewport({ ratio: 1 });
    expect((await chart.boundingBox())!.height).toBeGreaterThan(120);
    await expect(button(page, 'On with the class')).toBeInViewport({ ratio: 1 });
  });
});

test('the code’s lines are whole on a small projector', async ({ page }) => {
  await page.setViewportSize(PROJECTORS[1]);
  await open(page, '?view=present&scene=1&beat=4');
  const listing = region(page, 'Code').locator('pre');
  await expect(listing).toContainText('amplitude');
  expect(await listing.evaluate((pre) => pre.scrollWidth - pre.clientWidth)).toBe(0);
});

test('a mouse or Tab brings the controls, nothing shifts, and they leave again', async ({
  page,
}) => {
  await open(page, '?view=present&scene=2&beat=3');
  await settled(page);
  const boxes = () =>
    page
      .locator('.panel, .script')
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  const atRest = await boxes();
  await page.mouse.move(600, 300);
  await expect.poll(() => controlsInSight(page)).toContain('On with the class');
  expect(await boxes()).toEqual(atRest);
  await expect.poll(() => controlsInSight(page)).toEqual([]);

  await press(page, 'Tab');
  await expect.poll(() => controlsInSight(page)).toContain('Scene');
  await page.waitForFunction(() => document.getAnimations().length === 0);
  await expectAccessible(page);
  await press(page, 'PageDown');
  await expect.poll(() => controlsInSight(page)).toEqual([]);
});

test.describe('on a tablet', () => {
  test.use({ ...PHONE, viewport: PROJECTORS[1] });

  test('the first touch brings the controls, and presses none', async ({ page }) => {
    await open(page, '?view=present&scene=13');
    const { x, y } = (await button(page, 'On with the class').boundingBox())!;
    await page.touchscreen.tap(x + 9, y + 9);
    await expect.poll(() => controlsInSight(page)).toContain('On with the class');
    await expect(script(page)).toContainText('Today');
  });
});

/** One slide for each way in which a slide is laid out. */
const KINDS = new Map(
  BUILT_IN.slides
    .toReversed()
    .map(({ preset, parts, lines, shares, place }) => [
      String([
        preset.show,
        preset.method,
        preset.panel,
        preset.axis,
        preset.ask,
        parts,
        !lines,
        shares,
      ]),
      `?view=present&scene=${place.scene}&beat=${place.beat}`,
    ]),
);

/** Runs in the page. Notes where each real press lands, and keeps it from acting. */
function catchPresses() {
  for (const type of ['pointerdown', 'mousedown', 'pointerup', 'click']) {
    const listener = (event: Event) => {
      if (type === 'click') Object.assign(window, { pressed: event.target });
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    addEventListener(type, listener, { capture: true });
  }
}

for (const viewport of [PROJECTORS[1], { width: 1920, height: 1080 }]) {
  test(`at ${viewport.width} px, a real mouse hits every control of every kind of slide`, async ({
    page,
  }) => {
    test.slow();
    await page.setViewportSize(viewport);
    await open(page, '?view=present');
    await page.evaluate(catchPresses);
    const missed = [];
    for (const link of KINDS.values()) {
      await visit(page, link);
      await expect(script(page)).toBeVisible();
      if (await page.locator('.view').count()) await settled(page);
      const controls = await page.locator(CONTROLS).filter({ visible: true }).elementHandles();
      expect(controls.length, link).toBeGreaterThan(4);
      for (const control of controls) {
        const { x, y, width, height } = (await control.boundingBox())!;
        await page.mouse.click(x + width / 2, y + height / 2);
        const miss = await control.evaluate((aimed: Element) => {
          const pressed = Reflect.get(window, 'pressed') as Element;
          return (
            !aimed.contains(pressed) && [aimed, pressed].map((it) => it.outerHTML.slice(0, 90))
          );
        });
        if (miss) missed.push([link, ...miss]);
      }
    }
    expect(missed).toEqual([]);
  });
}

test('each menu opens to a real mouse, over a formula', async ({ page }) => {
  for (const [width, height, beat] of [
    [1920, 1080, 3],
    [1366, 768, 5],
  ]) {
    await page.setViewportSize({ width, height });
    await open(page, `?view=present&scene=2&beat=${beat}`);
    await settled(page);
    for (const name of ['Share', 'Settings', 'Keys']) {
      const box = (await button(page, name).boundingBox())!;
      await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
      await expect(page.getByRole('dialog', { name })).toBeVisible();
      await press(page, 'Escape');
    }
  }
});

test('in a text box, ← and → move the caret', async ({ page }) => {
  await open(page, '?view=present&scene=2&beat=14');
  const answer = page.getByRole('textbox', { name: 'Your average' });
  const seed = page.getByRole('textbox', { name: 'Seed' });
  for (const box of [answer, seed]) {
    if (box === seed) await button(page, 'Settings').click();
    await box.click();
    await box.fill('13');
    await press(page, 'ArrowLeft', 'ArrowLeft', 'ArrowRight', '2');
    await expect(box).toHaveValue('123');
    await expectInAddress(page, { beat: 14 });
  }
});

test('a caption never stands over another terrain', async ({ page }) => {
  await open(page, '?view=present&scene=2&beat=3&size=33');
  await settled(page);
  await expect(script(page)).toBeEmpty();
  await button(page, 'Back to script').click();
  await expect(script(page)).toContainText('Square step');
  await expectInAddress(page, { size: 5 });

  await button(page, 'Settings').click();
  await page.getByRole('slider', { name: 'Roughness' }).fill('2');
  await expect(script(page)).toBeEmpty();
  await expect(page.locator('.narration-sentence')).toBeInViewport();
});

test('the scale is defined even over an offset of the class’s own', async ({ page }) => {
  await open(page, '?view=present&scene=2&beat=5&offsets=7,-2,,60');
  await expect(script(page)).toContainText('A random offset stays within');
  await expect(region(page, 'Formula')).toContainText('set by hand');
});

test('the answer box covers nothing of the question', async ({ page }) => {
  await open(page, '?view=present&scene=8&beat=3');
  await settled(page);
  const answer = (await page.getByRole('form', { name: 'Prediction' }).boundingBox())!;
  const question = (await region(page, 'Formula').boundingBox())!;
  expect(answer.y).toBeGreaterThanOrEqual(question.y + question.height - 2);
});

test('a caption gives way when the cross-section replaces its chart', async ({ page }) => {
  await open(page, '?view=present&scene=5&beat=7');
  await page.getByRole('switch', { name: 'Cross-section' }).check();
  await expect(script(page)).toHaveText('Roughness');
  await button(page, 'Back to script').click();
  await expect(script(page)).toContainText('On a log axis');
});

test('both roughnesses can be changed, and the bar leaves their labels in sight', async ({
  page,
}) => {
  await open(page, '?view=present&scene=5&beat=6');
  await button(page, 'Settings').click();
  await page.getByRole('group', { name: 'The right terrain' }).getByRole('slider').fill('1');
  await expectInAddress(page, { roughness2: 1 });
  const label = (await page.getByText('Roughness 1', { exact: true }).boundingBox())!;
  const bar = (await page.locator('.slide-foot').boundingBox())!;
  expect(label.y + label.height).toBeLessThanOrEqual(bar.y);
});

test('a link too long for a QR code loses only the code', async ({ page }) => {
  await open(page, `?view=steps&offsets=${Array(285).fill(-1234.56789012).join()}`);
  await button(page, 'Share').click();
  await expect(page.getByText(/^There is no QR code: one holds 2953/)).toBeVisible();
  await expect(button(page, 'Copy link')).toBeVisible();
});

test('the whole class plays with the network gone, and translated', async ({ page, context }) => {
  await open(page, '?view=present');
  await expect(script(page)).toBeVisible();
  let requests = 1;
  page.on('request', () => requests++);
  while (requests > 0) {
    requests = 0;
    await page.waitForTimeout(2000);
  }
  await context.setOffline(true);
  await page.evaluate(translatePage);
  for (const { say, isText } of BEATS) {
    await expect(script(page)).toContainText(say);
    if (!isText) await settled(page);
    await expect(page.locator('.retry, .caption-fault')).toHaveCount(0);
    await press(page, 'PageDown');
  }
});

test('the lesson’s script holds no slide', async ({ page }) => {
  const scripts: Response[] = [];
  page.on('response', (reply) => reply.url().endsWith('.js') && scripts.push(reply));
  await open(page);
  // Read only now: a script that was still being read when the test ended would fail it.
  const codes = await Promise.all(scripts.map((script) => script.text()));
  expect(codes.length).toBeGreaterThan(0);
  expect(codes.some((code) => code.includes(BEATS[0].say))).toBe(false);
});
