import type { Page } from '@playwright/test';
import { sum } from 'd3-array';
import { expect, refuseWebGl, test } from './fixtures.ts';
import { button, hydrated, open, visit } from './helpers.ts';
import { installMonkey, watchGpu } from './monkey.ts';
import { findCovered, settled, timeline } from './panels.ts';
import { VIEW_NAMES } from './registered.ts';
import { translatePage } from './translate.ts';

const SEED = Number(process.env.MONKEY_SEED ?? 2049);
const ACTIONS_PER_ROUND = 60;
const WINDOWS = [
  [1280, 720],
  [390, 664],
  [1024, 768],
  [320, 568],
  [844, 390],
];
const LINKS = [
  ...VIEW_NAMES.map((view) => `?view=${view}`),
  '?view=steps&size=5&step=13',
  '?view=steps&size=9&method=perlin',
  ...['line', 'diamond', 'roughness', 'code', 'noise'].map((id) => `?view=lesson#${id}`),
];
/** Compiled code and the browser's own caches grow by a few megabytes. */
const HEAP_MARGIN = 6e6;
/** Typed arrays are outside that heap. One leaked 1025 field is 8.4 MB. */
const ARRAY_MARGIN = 4e6;
/** Meshes and programs are kept for the next view, but there are only nine lattices. */
const MOST_GPU_OBJECTS = 200;

/** What the address's figure says, leaving out what a link does not hold: guesses, notes and open menus. */
function readStage(page: Page) {
  return page.evaluate(() => {
    const figure = document.querySelector(`.lesson > ${location.hash || '.opening'}`) ?? document;
    const parts =
      '.narration > p, .atom[data-role=point]:not(.atom-letter), .panel-caption > [role=status], .ratios';
    return [...figure.querySelectorAll(parts)].map(
      (part) => (part.querySelector('[role=spinbutton]') ?? part).textContent,
    );
  });
}

/** Plays a round from each link, each in the next size of window, and calls `afterRound`. */
async function playRounds(
  page: Page,
  firstWindow: number,
  afterRound?: (link: string, round: number) => Promise<unknown>,
) {
  for (const [round, link] of LINKS.entries()) {
    const [width, height] = WINDOWS[(round + firstWindow) % WINDOWS.length];
    await page.setViewportSize({ width, height });
    await visit(page, link);
    await page.evaluate(`monkey(${ACTIONS_PER_ROUND})`);
    await expect
      .configure({ soft: true })
      .poll(() => page.evaluate(findCovered), `covered at ${width} × ${height}, ${page.url()}`)
      .toEqual([]);
    await afterRound?.(link, round);
  }
  const listHardlyMet = async () =>
    Object.entries(await page.evaluate<Record<string, number>>('tally')).filter(
      ([, count]) => count < 5,
    );
  // Its path depends on timing too, so now and then it needs longer to meet everything.
  for (let extra = 0; extra < 20 && (await listHardlyMet()).length > 0; extra++) {
    await visit(page, extra % 2 ? '?view=lesson#diamond' : '?view=steps&size=5&step=13');
    await page.evaluate(`monkey(${ACTIONS_PER_ROUND})`);
  }
  expect(await listHardlyMet(), 'what it hardly met').toEqual([]);
}

test('random actions break nothing on a translated page', async ({ page }) => {
  test.slow();
  await page.addInitScript(installMonkey, SEED + 2);
  await open(page);
  await page.evaluate(translatePage);
  await playRounds(page, 2);
});

// The longest tests, in the file that sorts first, so that the others run beside them.
for (const webgl of [true, false]) {
  test.describe(webgl ? 'with WebGL' : 'without WebGL', () => {
    test.use({ webgl });

    test('random actions in every view break nothing and leak nothing', async ({
      page,
      context,
    }) => {
      test.slow();
      await page.addInitScript(watchGpu);
      await page.addInitScript(installMonkey, SEED + +webgl);
      await open(page, '?view=steps&size=5&step=3');
      const devtools = await context.newCDPSession(page);
      const gpu = () => page.evaluate<Record<string, number>>('gpu');
      const twin = await context.newPage();
      await twin.addInitScript(refuseWebGl);
      await page.bringToFront();

      /** A leak shows only if what leaks is large. */
      async function showLargeTerrains(seed: number) {
        for (const view of ['compare', 'artefacts']) {
          await visit(page, `?view=${view}&size=1025&seed=${seed}`);
          await expect(page.locator(`.view[data-view=${view}]`)).toBeAttached();
          await settled(page);
        }
      }

      async function measureAtRest(seed: number) {
        await page.setViewportSize({ width: 1280, height: 720 });
        await showLargeTerrains(seed);
        await visit(page, '?view=worksheet');
        await expect(page.locator('.surface')).toHaveCount(0);
        await visit(page, '?view=steps&size=5&step=3');
        await expect(timeline(page)).toHaveAttribute('aria-valuenow', '3');
        if (webgl) {
          // React holds the scene before the last, and so an old view, until one more is drawn.
          const model = page.locator('canvas[data-drawn]');
          const width = await model.getAttribute('width');
          await page.setViewportSize({ width: 1200, height: 720 });
          await expect(model).not.toHaveAttribute('width', width!);
        }
        await devtools.send('HeapProfiler.collectGarbage');
        const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
        const { jsEventListeners: listeners } = await devtools.send('Memory.getDOMCounters');
        return { heap: usedSize, arrays: backingStorageSize, listeners, gpu: await gpu() };
      }

      async function expectLinkRestores(link: string) {
        await button(page, 'Pause').evaluateAll((all) =>
          all.forEach((one: HTMLElement) => one.click()),
        );
        await expect(async () => {
          await page.evaluate(() => dispatchEvent(new Event('blur')));
          await twin.goto('about:blank');
          await twin.setViewportSize(page.viewportSize()!);
          await twin.goto(page.url());
          await hydrated(twin);
          await expect(async () => {
            // A section may leave out panels that a link shows.
            const said = expect.arrayContaining(await readStage(page));
            expect(await readStage(twin), page.url()).toEqual(said);
          }).toPass({ timeout: 10_000 });
        }, `the link restores the round from ${link}`).toPass();
      }

      // What loads on first use is no leak.
      await visit(page, '?view=embed&show=land');
      await expect(page.getByText(/flooded/)).toHaveCount(2);
      for (const link of LINKS) {
        await visit(page, link);
        await page.evaluate('monkey(10)');
      }
      const before = await measureAtRest(1);

      // The two tests take turns, since loading the page again is the dearest part.
      await playRounds(page, +webgl, async (link, round) => {
        if (round % 2 === +webgl) await expectLinkRestores(link);
      });

      const after = await measureAtRest(2);
      expect(after.listeners - before.listeners).toBeLessThan(20);
      expect(after.heap - before.heap).toBeLessThan(HEAP_MARGIN);
      expect(after.arrays - before.arrays).toBeLessThan(ARRAY_MARGIN);
      const { Texture, Framebuffer } = before.gpu;
      expect(Texture > 0).toBe(webgl);
      await expect.poll(gpu).toMatchObject({ Texture, Framebuffer });
      expect(sum(Object.values(after.gpu))).toBeLessThan(MOST_GPU_OBJECTS);
    });
  });
}
