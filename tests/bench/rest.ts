// What the page costs while nothing happens, or the reader only scrolls: frames, timers and memory.
import type { Page } from '@playwright/test';
import { max } from 'd3-array';
import { button, hydrated, PHONE } from '../browser/helpers.ts';
import { report, rounded, under, verdict, type Row } from './report.ts';
import { closeSite, drawn, inTab, openDrawn } from './site.ts';
import { tasksDuring } from './trace.ts';

/** Longer than a step's animation, the address's last write, and fetching the other views' code. */
const SETTLING_MS = 5000;
const WATCH_MS = 1000;

async function activity(page: Page): Promise<Row> {
  await page.waitForTimeout(SETTLING_MS);
  const tasks = await tasksDuring(page, () => page.waitForTimeout(WATCH_MS));
  const count = (...names: string[]): number =>
    tasks.filter(({ labels }) => names.some((name) => labels.has(name))).length;
  const [frames, timers] = [count('FireAnimationFrame', 'Paint'), count('TimerFire')];
  return { frames, timers, ...verdict('none', frames + timers === 0) };
}

function afterStep(link: string): (page: Page) => Promise<Row> {
  return async (page) => {
    await openDrawn(page, link);
    await page.keyboard.press('ArrowRight');
    await drawn(page);
    return activity(page);
  };
}

async function scrolledAwayWhilePlaying(page: Page): Promise<Row> {
  await page.goto('./host.html');
  const [, frame] = page.frames();
  await hydrated(frame);
  await frame.locator('canvas[data-drawn]').waitFor();
  await button(frame, 'Play').click();
  await page.evaluate(() => scrollTo(0, 2000));
  return activity(page);
}

report(`Frames and timers in ${WATCH_MS} ms`, {
  'idle, lesson': await inTab(afterStep('?size=17&step=40')),
  'idle, phone': await inTab(afterStep('?size=17&step=40'), PHONE),
  'idle, compare': await inTab(afterStep('?view=compare&step=40')),
  'playing, but scrolled off screen': await inTab(scrolledAwayWhilePlaying),
});

async function measureMegabytes(page: Page): Promise<number> {
  await drawn(page);
  return page.evaluate<number>(
    'performance.measureUserAgentSpecificMemory().then(({ bytes }) => bytes / 1e6)',
  );
}

/** Runs in the page. Down the whole lesson and back, at a speed in screens a second. */
async function scrollThrough(speed: number): Promise<void> {
  const start = performance.now();
  const length = document.documentElement.scrollHeight - innerHeight;
  for (let gone = 0; gone < 2 * length;) {
    await new Promise(requestAnimationFrame);
    gone = ((performance.now() - start) / 1000) * speed * innerHeight;
    scrollTo(0, length - Math.abs(length - gone));
  }
}

const PASSES = 10;
const SCREENS_A_SECOND = 15;

const passes: Record<string, Row> = {};
for (const [name, device] of Object.entries({ laptop: {}, phone: PHONE })) {
  passes[name] = await inTab(async (page) => {
    await openDrawn(page, '');
    const pass = (): Promise<void> => page.evaluate(scrollThrough, SCREENS_A_SECOND);
    const longest = max(await tasksDuring(page, pass), ({ cpu }) => cpu)!;
    await pass();
    const second = await measureMegabytes(page);
    for (let done = 2; done < PASSES; done++) await pass();
    return {
      ...rounded({ 'longest task, CPU ms': longest }),
      ...under(50, longest),
      ...rounded({ 'MB after 2 passes': second, 'after 10': await measureMegabytes(page) }),
    };
  }, device);
}
report(`Scrolling down the lesson and back, ${SCREENS_A_SECOND} screens a second`, passes);

const memory = await inTab(async (page) => {
  const retained = async (): Promise<Row> => {
    const MB = await measureMegabytes(page);
    return { ...rounded({ MB }), ...under(250, MB) };
  };
  await openDrawn(page, '?view=compare&size=2049&seed=40961');
  const opened = await retained();
  for (const roughness of ['0.3', '1.35', '2.6']) {
    await page.getByRole('slider', { name: 'Roughness' }).first().fill(roughness);
    await drawn(page);
  }
  return { opened, 'after three changes': await retained() };
});
report('Comparing at 2049: heap and typed arrays of the page and its workers', memory);
await closeSite();
