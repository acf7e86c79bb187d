// Opening links, with an empty cache: on a slow line and on a fast one.
import type { BrowserContextOptions, Page } from '@playwright/test';
import { open, PHONE } from '../browser/helpers.ts';
import { atMost, report, rounded, under, type Row } from './report.ts';
import { closeSite, drawn, inTab } from './site.ts';

const SLOW_LINE = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const DEVICES: Record<string, BrowserContextOptions> = { desktop: {}, phone: PHONE };
const LINKS = [
  '?size=5&step=3',
  '?size=2049&step=3000000&roughness=0.83',
  '?view=compare&size=513&method2=perlin',
  '?view=zoom&zoom=19&at=0.137,0.871',
  '?view=inspect&example=3',
  '#noise',
];

declare const watched: { shift: number; stepped: Promise<number> };

/** Adds up layout shifts, and presses ← until the figure answers and is painted. */
function watch(): void {
  const stepped = new Promise<number>((resolve) => {
    const timer = setInterval(async () => {
      const before = document.querySelector('.narration-position')?.textContent;
      if (document.documentElement?.dataset.awaiting) return;
      document.body?.dispatchEvent(
        new KeyboardEvent('keydown', { key: 'ArrowLeft', bubbles: true }),
      );
      await Promise.resolve();
      if (document.querySelector('.narration-position')?.textContent === before) return;
      clearInterval(timer);
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    }, 20);
  });
  Object.assign(globalThis, { watched: { shift: 0, stepped } });
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) watched.shift += Reflect.get(entry, 'value');
  }).observe({ type: 'layout-shift', buffered: true });
}

async function onSlowLine(page: Page, link: string): Promise<Record<string, number>> {
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', SLOW_LINE);
  await page.addInitScript(watch);
  await page.goto(`./${link}`, { waitUntil: 'commit' });
  const step = await page.evaluate(() => watched.stepped);
  await drawn(page);
  return page.evaluate((step) => {
    const scripts = (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
      .filter(({ name, responseEnd }) => name.endsWith('.js') && responseEnd < step)
      .reduce((bytes, { encodedBodySize }) => bytes + encodedBodySize, 0);
    const [{ startTime: prose }] = performance.getEntriesByName('first-contentful-paint');
    return { prose, step, shift: watched.shift, script: scripts / 1000 };
  }, step);
}

const slow: Record<string, Row> = {};
for (const [name, device] of Object.entries(DEVICES)) {
  for (const link of ['', LINKS[0]]) {
    const { prose, step, shift, script } = await inTab((page) => onSlowLine(page, link), device);
    const add = (measure: string, figure: number, judge: typeof under, limit: number): void => {
      slow[`${name}, ./${link}: ${measure}`] = { ...rounded({ figure }), ...judge(limit, figure) };
    };
    // The opening's still is inlined, so it comes with the prose.
    add('prose and still, ms', prose, atMost, 800);
    add('first step, ms', step, atMost, 2000);
    add('layout shift', shift, under, 0.02);
    add('gzip script by then, kB', script, atMost, 135);
  }
}
report('At 1.6 Mbit/s and a 150 ms round trip', slow);

const fast: Record<string, Row> = {};
for (const link of LINKS) {
  fast[link] = await inTab(async (page) => {
    await open(page, link);
    const interactive = await page.evaluate(() => performance.now());
    await drawn(page);
    return rounded({ interactive, 'all drawn': await page.evaluate(() => performance.now()) });
  });
}
report('Opening a link on a fast line: elapsed ms', fast);
await closeSite();
