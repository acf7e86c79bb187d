// What the page costs while nothing happens: frames, timers and memory.
import type { Page } from '@playwright/test';
import { button, hydrated, PHONE } from '../browser/helpers.ts';
import { report, rounded, under, verdict, type Row } from './report.ts';
import { closeSite, drawn, inTab, openDrawn } from './site.ts';
import { tasksDuring } from './trace.ts';

/** Longer than a step's animation and the address's last write. */
const SETTLING_MS = 1200;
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

const memory = await inTab(async (page) => {
  const retained = async (): Promise<Row> => {
    await drawn(page);
    const bytes = await page.evaluate<number>(
      'performance.measureUserAgentSpecificMemory().then(({ bytes }) => bytes)',
    );
    return { ...rounded({ MB: bytes / 1e6 }), ...under(250, bytes / 1e6) };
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
