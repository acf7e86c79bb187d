// Main-thread work for each frame of a motion, as if the GPU drew its pictures at once.
import type { Page } from '@playwright/test';
import { max, median, quantile } from 'd3-array';
import { holdClock } from '../browser/heldClock.ts';
import { report, rounded, under, type Row } from './report.ts';
import { closeSite, inTab, openDrawn } from './site.ts';
import { tasksDuring } from './trace.ts';

/**
 * Runs in the page. Software WebGL would drop most frames, so nothing is rasterised or copied.
 * Each frame that reaches the page moves the held clock on by `clock.step`.
 */
function skipDrawing(): void {
  const gl = WebGL2RenderingContext.prototype;
  gl.drawElements = gl.drawArrays = gl.clear = gl.generateMipmap = () => {};
  gl.getSyncParameter = () => gl.SIGNALED;
  Reflect.set(window, 'createImageBitmap', async () => ({ width: 1, height: 1, close() {} }));
  const clock = Reflect.get(window, 'clock');
  let first: unknown;
  ImageBitmapRenderingContext.prototype.transferFromImageBitmap = function () {
    if (!clock.step || this !== (first ??= this.canvas.getContext('bitmaprenderer'))) return;
    console.timeStamp('frame');
    clock.now += clock.step;
    if (clock.now > clock.end) console.debug('ended');
  };
}

/** tsx wraps inner functions in a helper that the page lacks. */
const asScript = (script: () => void): string =>
  `{ const __name = (inner) => inner; (${String(script)})() }`;

function timeFrames(
  link: string,
  start: (page: Page) => Promise<void>,
  seconds: number,
): Promise<Row> {
  return inTab(async (page) => {
    await page.addInitScript(asScript(holdClock) + asScript(skipDrawing));
    await openDrawn(page, link);
    // The lesson fetches its other figures' code a little after it opens.
    await page.waitForTimeout(4000);
    await start(page);
    await page.waitForTimeout(500);
    const tasks = await tasksDuring(page, async () => {
      await Promise.all([
        page.waitForEvent('console', {
          predicate: (line) => line.text() === 'ended',
          timeout: 120_000,
        }),
        page.evaluate(
          `Object.assign(clock, { now: 17, step: 1000 / 60, end: ${1000 * seconds - 50} })`,
        ),
      ]);
    });
    const running = [0];
    for (const { cpu, labels } of tasks) {
      running[running.length - 1] += cpu;
      if (labels.has('frame')) running.push(0);
    }
    const costs = running.slice(1, -1);
    const p95 = quantile(costs, 0.95)!;
    return {
      frames: costs.length,
      ...rounded({ median: median(costs)!, p95, most: max(costs)! }),
      ...under(4, p95),
    };
  });
}

const follow = (name: RegExp) => (page: Page) => page.getByRole('link', { name }).first().click();
const nextIteration = (page: Page): Promise<void> => page.keyboard.press('Shift+ArrowUp');

report('Motion: main-thread CPU ms for each frame, with no rasterising', {
  'growth, 257': await timeFrames('', follow(/Watch it grow/), 6),
  'growth, 2049': await timeFrames('?size=2049&panel=surface', follow(/Watch it grow/), 6),
  'an iteration of Compare': await timeFrames('?view=compare&step=16637', nextIteration, 1.3),
  'an iteration of the stack': await timeFrames('?view=stack&step=5', nextIteration, 1.3),
  'the dive': await timeFrames('#zoom', follow(/dive/), 9),
});
await closeSite();
