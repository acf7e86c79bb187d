import { CORE_ROUTE } from '../../content/sections.ts';
import { expect, test } from './fixtures.ts';
import {
  button,
  expectNoSidewaysScroll,
  navLink,
  open,
  PHONE,
  region,
  section,
} from './helpers.ts';
import { expectStep } from './panels.ts';
import { address, built, phrase, read, SECTION_IDS } from './sections.ts';

const SMALL_PHONE = { ...PHONE, viewport: { width: 390, height: 664 } };

/** What a figure must say after a phrase whose sentence makes a claim about it. */
const CLAIMS: Record<string, RegExp> = {
  'Predict the first of them': /which points are its parents/,
  'Finish the grid': /All 25 points/,
  'the very next point': /35\.4.*12\.5/,
  'dive that deep yourself': /65,536×/,
  '1025': /1,050,625 points/,
  three: /8 gaps along a side, so 9 points/,
  'an ordinary map': /cliff at a seam/,
  'wraps the map around': /opposite borders are identical/,
  'fetched from near the bottom': /\(1,\s0\): the average of its four neighbours/,
  'Two small maps': /flooded/,
};

/** Runs in the page. What is cut off by a figure or by its room in the text, or scrolls inside either. */
function findOverflows(own: Element) {
  return [...own.querySelectorAll('.section-figure, .view, [data-holds], .panel')]
    .filter((box) => box.checkVisibility())
    .flatMap((box) => {
      const outer = box.getBoundingClientRect();
      return [...box.querySelectorAll('.panel, .katex-html, table, button, input, canvas, pre')]
        .filter((part) => part.checkVisibility({ visibilityProperty: true }))
        .filter((part) => {
          const inner = part.getBoundingClientRect();
          return (
            inner.width > 1 &&
            (inner.right > outer.right + 2 ||
              inner.bottom > outer.bottom + 2 ||
              inner.left < outer.left - 2)
          );
        })
        .map((part) => `${part.ariaLabel ?? part.className} in ${box.ariaLabel ?? box.className}`);
    });
}

for (const [device, options] of Object.entries({ laptop: {}, phone: SMALL_PHONE })) {
  test.describe(`on a ${device}`, () => {
    test.use(options);

    test('every phrase gives its own figure the settings of its link', async ({ page }) => {
      test.slow();
      await open(page);
      const claimed = new Set<string>();
      for (const id of SECTION_IDS.slice(1)) {
        const own = await read(page, id);
        await expect.poll(async () => (await address(page)).hash).toBe(`#${id}`);
        expect((await address(page)).search, `${id} at rest`).toBe('');
        for (const link of await own.locator('a.try:not(.invitation)').all()) {
          const name = (await link.textContent())!;
          const wanted = new URL((await link.getAttribute('href'))!, page.url()).searchParams;
          await link.dispatchEvent('click');
          await built(page, id);
          await expect(own, name).not.toContainText(/NaN|undefined|could not be/);
          const got = (await address(page)).searchParams;
          if (/grow/i.test(name)) for (const query of [wanted, got]) query.delete('step');
          // A phrase that gives the preset leaves the address bare.
          if (got.size > 0) expect.soft(got.toString(), `#${id}: ${name}`).toBe(wanted.toString());
          if (!CLAIMS[name]) continue;
          const shown = own.locator('.section-figure, .in-text, .fence');
          await expect
            .poll(async () => (await shown.allTextContents()).join(), name)
            .toMatch(CLAIMS[name]);
          claimed.add(name);
        }
      }
      expect(claimed).toEqual(new Set(Object.keys(CLAIMS)));
    });

    test('at rest, a core figure has at most 8 controls outside its picture and formula', async ({
      page,
    }) => {
      await open(page);
      for (const { id } of CORE_ROUTE) {
        const controls = (await read(page, id))
          .locator('.section-figure :is(a, button, input, select, [tabindex="0"]):not(.panel *)')
          .filter({ visible: true });
        expect(await controls.count(), id).toBeGreaterThan(0);
        expect(await controls.count(), id).toBeLessThanOrEqual(8);
      }
    });
  });
}

for (const [width, height, font] of [
  [390, 664, 16],
  [844, 390, 16],
  [667, 375, 16],
  [768, 1024, 16],
  [1280, 720, 16],
  [1280, 720, 24],
  [320, 180, 16],
]) {
  test(`at ${width} × ${height} with a ${font} px font, every figure fits the room that was kept for it`, async ({
    page,
    context,
  }) => {
    await page.setViewportSize({ width, height });
    const devtools = await context.newCDPSession(page);
    await devtools.send('Page.setFontSizes', { fontSizes: { standard: font } });
    await open(page);
    const measure = () =>
      page
        .locator('.lesson > section')
        .evaluateAll((all) => all.map((one) => Math.round(one.getBoundingClientRect().height)));
    const kept = await measure();
    for (const id of SECTION_IDS) {
      const own = await read(page, id);
      await expect
        .configure({ soft: true })
        .poll(() => own.evaluate(findOverflows), { message: id, timeout: 3000 })
        .toEqual([]);
      await expectNoSidewaysScroll(page);
    }
    expect(await measure()).toEqual(kept);
  });
}

test.describe('on a small phone', () => {
  test.use(SMALL_PHONE);

  test('a figure sticks while its section is read, and leaves the text 55% of the screen', async ({
    page,
  }) => {
    await open(page);
    for (const id of SECTION_IDS.slice(1)) {
      const own = await read(page, id);
      await page.evaluate(() => scrollBy(0, 80));
      const { y, height } = (await own.locator('.section-figure').boundingBox())!;
      expect([Math.round(y), height <= 0.45 * 664], id).toEqual([0, true]);
    }
  });

  test('Next changes the one-line sum, and the formula stands once, in the text', async ({
    page,
  }) => {
    await open(page, '#square');
    const square = await built(page, 'square');
    await expect(square.locator('.one-line')).toHaveText(/average.*6.*offset.*6.*=.*12/);
    await button(square, 'Next step').tap();
    await expect(square.locator('.one-line')).toHaveText(/average.*16.*offset.*5.*=.*11/);
    await expect(region(square.locator('.prose'), 'Formula')).toContainText('11');
    await expect(square.locator('.twin')).toBeHidden();
    await button(square, '3D').tap();
    await expect(region(square, 'Surface')).toBeInViewport({ ratio: 0.99 });
  });

  test('a finger drags P by its letter, and the tools lie beside the picture', async ({
    page,
    context,
  }) => {
    await open(page, '#line');
    const line = await built(page, 'line');
    const { x, y, width, height } = (await line
      .getByRole('slider', { name: 'Midpoint' })
      .boundingBox())!;
    const devtools = await context.newCDPSession(page);
    for (const [type, down] of [
      ['touchStart', 0],
      ['touchMove', 20],
      ['touchMove', 60],
      ['touchEnd'],
    ] as const) {
      const touchPoints =
        down === undefined ? [] : [{ x: x + width / 2, y: y + height / 2 + down }];
      await devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    await expect(line.locator('.one-line')).not.toContainText('48');
    const picture = (await region(line, 'Line').boundingBox())!;
    for (const name of ['Undo', 'Reset', 'Settings'])
      expect((await button(line, name).boundingBox())!.x).toBeGreaterThan(
        picture.x + picture.width - 1,
      );
  });

  test('what has the focus never lies under the figure', async ({ page }) => {
    await open(page, '#diamond');
    const diamond = await built(page, 'diamond');
    await diamond.locator('.practice > summary').focus();
    for (let presses = 0; presses < 3; presses++) {
      await page.keyboard.press('Shift+Tab');
      const { y } = (await page.locator(':focus').boundingBox())!;
      const figure = (await diamond.locator('.section-figure').boundingBox())!;
      expect(y).toBeGreaterThanOrEqual(figure.y + figure.height);
    }
  });
});

test('on a laptop a step is in grid, 3D and formula at once, and Next is a few Tabs from the text', async ({
  page,
}) => {
  await open(page, '#diamond');
  const diamond = await built(page, 'diamond');
  for (const name of ['Grid', 'Surface', 'Formula'])
    await expect(region(diamond, name)).toBeInViewport({ ratio: 0.99 });
  await expect(region(diamond, 'Formula')).not.toContainText('amplitude');
  await diamond.locator('a.try').first().focus();
  for (let presses = 0; presses < 5; presses++) await page.keyboard.press('Tab');
  await expect(button(diamond, 'Next step')).toBeFocused();
});

test('a link’s settings go to its section alone, with every panel, until Reset', async ({
  page,
}) => {
  await open(page, '?size=9&step=30#about');
  const about = await built(page, 'about');
  await expect(about.locator('h2')).toBeInViewport();
  await expectStep(about, 30);
  await expect(region(about, 'Formula')).toContainText('amplitude');
  await expectStep(await read(page, 'borders'), 14);
  await expect(page).toHaveURL(/\/#borders$/);
  await button(await read(page, 'about'), 'Reset').click();
  await expect(region(about, 'Formula')).toHaveCount(0);
  await expect(page).toHaveURL(/\/#about$/);
});

test('Contents leads to a section and Back leaves it, but a phrase is no place', async ({
  page,
}) => {
  await open(page);
  await page.getByText('Contents', { exact: true }).click();
  await phrase(page, 'From a line to a map').click();
  await phrase(page, 'Four square steps').click();
  await page.goBack();
  await expect(page.locator('h1')).toBeInViewport();
  await page.goForward();
  await expectStep(await built(page, 'idea'), 5);
});

test('the place outlasts a trip to Compare, and turning the phone', async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await open(page);
  const paragraph = page.getByText('Dividing by 4 is a classic bug');
  await paragraph.evaluate((text) => text.scrollIntoView());
  await expect(page).toHaveURL(/#borders$/);
  await page.setViewportSize(PHONE.viewport);
  await expect(paragraph).toBeInViewport();
  await navLink(page, 'Compare').dispatchEvent('click');
  await navLink(page, 'Lesson').click();
  await expect(paragraph).toBeInViewport();
});

test('a very wide window has the lesson in its middle', async ({ page }) => {
  await page.setViewportSize({ width: 3440, height: 1440 });
  await open(page);
  const { x, width } = (await section(page, '').boundingBox())!;
  expect(Math.abs(x + width / 2 - 3440 / 2)).toBeLessThan(10);
});

test('a link lands on its section, though the one above brings back a listing', async ({
  page,
}) => {
  await page.setViewportSize(PHONE.viewport);
  await open(page, '?size=9&step=3&panel=code#shrink');
  await page.goto('about:blank');
  await open(page, '#idea');
  await expect(region(section(page, 'shrink'), 'Code')).toBeAttached();
  await expect.poll(async () => (await section(page, 'idea').boundingBox())!.y).toBeLessThan(2);
});
