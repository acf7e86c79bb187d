import type { Page } from '@playwright/test';
import fc from 'fast-check';
import { expect, test } from './fixtures.ts';
import { button, hydrated, navLink, open, region, section } from './helpers.ts';
import { expectStep } from './panels.ts';
import { address, built, phrase, read } from './sections.ts';

const SECTIONS = ['line', 'idea', 'square', 'tiles'];
const PAGES = ['Compare', 'Teach', 'Check my code'];

/** All of a figure's settings, as its “Open on its own” hands them over, and what it then says. */
async function describeFigure(page: Page, id: string) {
  const own = await read(page, id);
  await button(own, 'Settings').click();
  const link = await phrase(page, 'Open on its own').getAttribute('href');
  await page.keyboard.press('Escape');
  const said = await own.locator('.narration, .undo').allTextContents();
  return [link, ...said, await own.locator('.undo [aria-disabled=false]').count()].join(' | ');
}

async function describeAll(page: Page) {
  const all: Record<string, string> = {};
  await navLink(page, 'Compare').dispatchEvent('click');
  await expect(page.locator('.view[data-view=compare] .panel').first()).toBeVisible();
  all.compare = (await address(page)).search;
  await navLink(page, 'Lesson').click();
  for (const id of SECTIONS) all[id] = await describeFigure(page, id);
  return all;
}

async function drag(page: Page, id: string, distance: number) {
  const grip = section(page, id).locator('.line-handle[role=slider], .grid-grip').last();
  const box = (await grip.count()) && (await grip.boundingBox());
  if (!box) return;
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, y + distance, { steps: 3 });
  await page.mouse.up();
}

/** Each takes a figure that is in view, and a random number. */
const ACTIONS = {
  step: (page, _, random) => page.keyboard.press(random % 2 ? 'ArrowRight' : 'ArrowLeft'),
  drag: (page, id, random) => drag(page, id, (random % 2 ? 1 : -1) * (15 + (random % 20))),
  async phrase(page, id, random) {
    const phrases = section(page, id).locator('a.try');
    if (id !== 'compare') await phrases.nth(random % (await phrases.count())).click();
  },
  undo: (page) => page.keyboard.press('Control+z'),
};

/** Each must leave every figure as it was. */
const JOURNEYS = {
  async reload(page) {
    await page.reload();
    await hydrated(page);
  },
  async backAndForward(page) {
    await page.goBack();
    await page.goForward();
    await hydrated(page);
  },
  async otherPage(page, random) {
    await navLink(page, PAGES[random % PAGES.length]).dispatchEvent('click');
    await page.reload();
    await hydrated(page);
    await page.goBack();
  },
  async scrollAway(page) {
    await navLink(page, 'Lesson').dispatchEvent('click');
    await read(page, 'conclusion');
    await expect(section(page, 'line').locator('.stage')).toHaveCount(0);
  },
};

const turn = fc.record({
  actions: fc.array(fc.tuple(fc.constantFrom(...Object.keys(ACTIONS)), fc.nat()), {
    minLength: 2,
    maxLength: 5,
  }),
  random: fc.nat(),
});

test('no reload, journey or other figure changes a figure', async ({ page }) => {
  test.slow();
  await open(page);
  let known = await describeAll(page);
  const changed = new Set<string>();
  const seed = Number(process.env.MONKEY_SEED ?? 19);
  const turns = fc.sample(turn, { seed, numRuns: 8, unbiased: true });
  for (const [at, { actions, random }] of turns.entries()) {
    // In rotation, so that a short run meets every figure and every journey.
    const id = [...SECTIONS, 'compare'][at % (SECTIONS.length + 1)];
    const journey = Object.keys(JOURNEYS)[at % Object.keys(JOURNEYS).length];
    if (id === 'compare') await navLink(page, 'Compare').dispatchEvent('click');
    else await read(page, id);
    for (const [name, choice] of actions) await ACTIONS[name](page, id, choice);
    const own = id === 'compare' ? (await address(page)).search : await describeFigure(page, id);
    if (own !== known[id]) changed.add(id);
    known = { ...known, [id]: own };

    await JOURNEYS[journey](page, random);
    expect(await describeAll(page), JSON.stringify({ id, actions, journey })).toEqual(known);
  }
  expect(changed.size).toBeGreaterThanOrEqual(4);
});

test('a drag can be undone after scrolling away and reloading, and Reset can be too', async ({
  page,
}) => {
  await open(page, '#idea');
  const idea = await built(page, 'idea');
  const before = await region(idea, 'Grid').textContent();
  await drag(page, 'idea', -30);
  await expect(region(idea, 'Grid')).not.toHaveText(before!);
  await read(page, 'zoom');
  await page.reload();
  await hydrated(page);
  await read(page, 'idea');
  await page.keyboard.press('Control+z');
  await expect(region(idea, 'Grid')).toHaveText(before!);

  await phrase(page, 'Four square steps').click();
  await button(idea, 'Reset').click();
  await expectStep(idea, 0);
  await button(idea, 'Undo').click();
  await expectStep(idea, 5);
});

test('a reload loses nothing when it crosses with the address being written', async ({ page }) => {
  await open(page, '#idea');
  await built(page, 'idea');
  for (const step of [1, 2, 3]) {
    await page.keyboard.press('ArrowRight');
    const loaded = page.waitForEvent('load');
    await page.evaluate(() => (location.reload(), dispatchEvent(new Event('blur'))));
    await loaded;
    await expectStep(await built(page, 'idea'), step);
  }
});

test('after a reload, a phrase still takes back the one before it', async ({ page }) => {
  await open(page, '#artefacts');
  await phrase(page, 'even a single offset').click();
  await page.reload();
  await hydrated(page);
  await expect(section(page, 'artefacts').locator('.view')).toHaveAttribute('data-view', 'steps');
  await phrase(page, 'Move the light').click();
  await expect(region(page, 'Simplex fBm')).toBeVisible();
  expect((await address(page)).search).toMatch(/roughness=2&amplitude=50&seed=923&light=45$/);
});

test('“Open on its own” hands over the whole figure, and nothing else passes', async ({ page }) => {
  await open(page, '?show=zoom&at=0.3,0.4&seed=5#zoom');
  await phrase(page, 'At 2').click();
  await button(await built(page, 'zoom'), 'Settings').click();
  await phrase(page, 'Open on its own').click();
  expect(Object.fromEntries((await address(page)).searchParams)).toMatchObject({
    view: 'zoom',
    roughness: '2',
    seed: '5',
    zoom: '16',
    at: '0.3,0.4',
  });
  await navLink(page, 'Compare').click();
  expect((await address(page)).search).toBe(
    '?view=compare&size=257&roughness=0.5&amplitude=50&seed=923',
  );
});

test('on its own, a figure has nothing to undo, and Reset returns to it', async ({ page }) => {
  await open(page, '#diamond');
  await button(await built(page, 'diamond'), 'Settings').click();
  await phrase(page, 'Open on its own').click();
  const opened = (await address(page)).search;
  await expect(button(page, 'Undo')).toHaveCount(0);
  await button(page, 'Next step').click();
  await button(page, 'Reset').click();
  expect((await address(page)).search).toBe(opened);
});

test('a link to a view does not lose what the reader had done there', async ({ page }) => {
  await open(page, '?view=compare&size=9');
  await page.getByRole('slider', { name: 'Roughness' }).first().fill('0.25');
  const worked = (await address(page)).search;
  await open(page, '?view=compare&size=17');
  await button(page, 'Undo').click();
  expect((await address(page)).search).toBe(worked);
});

test('Lesson returns to the section that was left, whatever came between', async ({ page }) => {
  await open(page, '#square');
  await navLink(page, 'Compare').dispatchEvent('click');
  await navLink(page, 'Teach').click();
  await page.goBack();
  await page.reload();
  await navLink(page, 'Lesson').click();
  await expect(page.locator('#square h2')).toBeInViewport();
  await expect(page).toHaveURL(/#square$/);
});

test('Back leaves a second link for the first, and Forward finds the work done on it', async ({
  page,
}) => {
  await open(page, '?size=9&step=30#square');
  await open(page, '?size=5&step=2#square');
  await button(await built(page, 'square'), 'Next step').click();
  await read(page, 'scale');
  await expect(page).toHaveURL(/#scale$/);
  await page.goBack();
  await expectStep(await built(page, 'square'), 30);
  await page.goForward();
  await hydrated(page);
  await expectStep(await read(page, 'square'), 3);
});

test('with storage blocked, the address still carries a figure through a reload', async ({
  page,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'sessionStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  await open(page, '#diamond');
  await button(await built(page, 'diamond'), 'Next step').click();
  await expect(page).toHaveURL(/step=2.*#diamond$/);
  await page.reload();
  await expectStep(await built(page, 'diamond'), 2);
});

test('keys go to the figure with the focus, or else to the one in view', async ({ page }) => {
  await open(page, '#diamond');
  const [diamond, square] = [await built(page, 'diamond'), section(page, 'square')];
  await page.keyboard.press('ArrowRight');
  await expectStep(diamond, 2);
  await button(diamond, 'Next step').focus();
  await square.evaluate((element) => scrollBy(0, element.getBoundingClientRect().top - 300));
  await expect(page).toHaveURL(/#square$/);
  await page.keyboard.press('ArrowRight');
  await expectStep(diamond, 3);
  await read(page, 'square');
  await page.keyboard.press('ArrowRight');
  await expectStep(square, 14);
  await expectStep(diamond, 3);
});

test('a step touches only its own figure', async ({ page }) => {
  await open(page, '#diamond');
  await built(page, 'idea');
  await read(page, 'square');
  const diamond = await read(page, 'diamond');
  const listTouched = async (next: HTMLElement) => {
    const changes: MutationRecord[] = [];
    const observer = new MutationObserver((some) => changes.push(...some));
    const all = { subtree: true, childList: true, attributes: true, characterData: true };
    observer.observe(document.querySelector('.lesson')!, all);
    next.click();
    for (let turn = 0; turn < 10; turn++) await Promise.resolve();
    observer.disconnect();
    const ids = changes.map(({ target }) => target.parentElement?.closest('.lesson > section')?.id);
    return [...new Set(ids)];
  };
  // A neighbour may still be waking after the scroll. A step that touched it would do so each time.
  await expect.poll(() => button(diamond, 'Next step').evaluate(listTouched)).toEqual(['diamond']);
});

test('a figure that throws takes only itself down, and Reset brings it back', async ({
  page,
  expectError,
}) => {
  expectError(/Unlucky/);
  await open(page, '#diamond');
  const diamond = await built(page, 'diamond');
  await page.evaluate(() => {
    const toFixed = Reflect.get(Number.prototype, 'toFixed');
    Number.prototype.toFixed = function (digits) {
      if (this.valueOf() === 1313) throw new Error('Unlucky');
      return toFixed.call(this, digits);
    };
  });
  await button(diamond, 'Settings').click();
  await page.getByRole('textbox', { name: 'Corner A' }).fill('1313');
  await expect(diamond.getByRole('alert')).toContainText('could not be drawn');
  await button(await read(page, 'square'), 'Next step').click();
  await expectStep(section(page, 'square'), 14);
  await button(diamond, 'Reset').click();
  await expect(region(diamond, 'Grid')).toContainText('36');
});
