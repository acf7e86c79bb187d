import type { Page } from '@playwright/test';
import { sum } from 'd3-array';
import { expect, refuseWebGl, test } from './fixtures.ts';
import { button, hydrated, open, visit } from './helpers.ts';
import { installMonkey, watchGpu } from './monkey.ts';
import { settled, timeline } from './panels.ts';
import { VIEW_NAMES } from './registered.ts';

const ACTIONS_PER_ROUND = 80;
const WINDOWS = [
  [1280, 720],
  [390, 844],
  [1024, 768],
  [320, 568],
  [844, 390],
];
const LINKS = [
  ...VIEW_NAMES.map((view) => `?view=${view}`),
  '?size=5&step=13',
  '?size=9&method=perlin',
];
/** Compiled code and the browser's own caches grow by a few megabytes. */
const HEAP_MARGIN = 6e6;
/** Typed arrays are outside that heap. One leaked 1025 field is 8.4 MB. */
const ARRAY_MARGIN = 4e6;
/** Meshes and programs are kept for the next view, but there are only nine lattices. */
const MOST_GPU_OBJECTS = 200;

/** What the stage says, leaving out what a link does not hold: guesses, notes and open menus. */
function readStage(page: Page) {
  return page.evaluate(() =>
    [
      ...document.querySelectorAll(
        '.narration > p, .formula [data-part=point], .panel-caption > [role=status], .ratios',
      ),
    ]
      .filter((element) => element.closest('.stage') && !element.closest('.prediction'))
      .map((element) => element.textContent),
  );
}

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
      await page.addInitScript(installMonkey, Number(process.env.MONKEY_SEED ?? 2049) + +webgl);
      await open(page, '?size=5&step=3');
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
        await visit(page, '?size=5&step=3');
        await expect(timeline(page)).toHaveAttribute('aria-valuenow', '3');
        if (webgl) await expect(page.locator('canvas[data-drawn]')).toBeAttached();
        await devtools.send('HeapProfiler.collectGarbage');
        const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
        const { jsEventListeners: listeners } = await devtools.send('Memory.getDOMCounters');
        return { heap: usedSize, arrays: backingStorageSize, listeners, gpu: await gpu() };
      }

      async function expectLinkRestores(link: string) {
        if (await button(page, 'Pause').count()) await button(page, 'Pause').dispatchEvent('click');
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

      let [agreements, edits] = [0, 0];
      for (const [round, link] of LINKS.entries()) {
        const [width, height] = WINDOWS[(round + +webgl) % WINDOWS.length];
        await page.setViewportSize({ width, height });
        await visit(page, link);
        const walked = await page.evaluate<{ agreements: number; edits: number }>(
          `monkey(${ACTIONS_PER_ROUND})`,
        );
        agreements += walked.agreements;
        edits += walked.edits;
        // The two tests take turns, since loading the page again is the dearest part.
        if (round % 2 === +webgl) await expectLinkRestores(link);
      }

      const after = await measureAtRest(2);
      expect(agreements).toBeGreaterThan(20);
      expect(edits).toBeGreaterThan(5);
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
