// Main-thread work for each input, from real key presses and pointer moves.
import type { Locator, Page } from '@playwright/test';
import { median, quantile, sum } from 'd3-array';
import { stepCount } from '../../src/terrain/schedule.ts';
import { answered, INPUTS, labelAnswers, workOf, type Work } from './answers.ts';
import { atMost, report, rounded, under, type Row } from './report.ts';
import { closeSite, inTab, openDrawn } from './site.ts';
import type { Part, Task } from './trace.ts';

const SIZES = [5, 17, 257, 2049];
const UNTUNED = 'roughness=0.83&amplitude=71&seed=40961&edges=border';

/** Drags to and fro along a slider, visiting `from` to `to` of its width in uneven jumps. */
async function drag(page: Page, slider: Locator, from = 0.02, to = 0.98): Promise<Work> {
  const { x, y, width, height } = (await slider.boundingBox())!;
  const moveTo = (turn: number): Promise<void> =>
    page.mouse.move(x + width * (from + (to - from) * ((turn * 0.382) % 1)), y + height / 2);
  await answered(page, () => moveTo(0));
  await page.mouse.down();
  const work = await workOf(page, (turn) => moveTo(turn + 1));
  await page.mouse.up();
  return work;
}

/** Drags a handle to and fro, by up to `right` and `up` pixels. */
async function pull(page: Page, handle: Locator, right: number, up: number): Promise<Work> {
  const { x, y, width, height } = (await handle.boundingBox())!;
  const moveTo = (share: number): Promise<void> =>
    page.mouse.move(x + width / 2 + share * right, y + height / 2 - share * up);
  await answered(page, () => moveTo(0));
  await page.mouse.down();
  const work = await workOf(page, (turn) => moveTo(0.1 + (((turn + 1) * 0.382) % 1)));
  await page.mouse.up();
  return work;
}

/** Presses `there` for `run` turns, then `back` for as many, and so on. */
function toAndFro(page: Page, there: string, back: string, run: number): Promise<Work> {
  return workOf(page, (turn) => page.keyboard.press(Math.floor(turn / run) % 2 ? back : there));
}

/** tsx wraps inner functions in a helper that the page lacks. */
const inPage = (page: Page, script: () => void): Promise<void> =>
  page.evaluate(`{ const __name = (inner) => inner; (${String(script)})() }`);

function at<Result>(link: string, visit: (page: Page) => Promise<Result>): Promise<Result> {
  return inTab(async (page) => {
    await openDrawn(page, link);
    await inPage(page, labelAnswers);
    return visit(page);
  });
}

const cost = (tasks: Task[], of: Part | 'cpu' = 'cpu'): number => sum(tasks, (task) => task[of]);
const inAll = (work: Work): number[] =>
  work.map(({ frame, picture }) => cost(frame) + cost(picture));
const p95 = (work: Work): number => quantile(inAll(work), 0.95)!;
const row = (work: Work, limit: number): Row => ({
  ...rounded({
    script: median(work, ({ frame }) => cost(frame, 'script'))!,
    layout: median(work, ({ frame }) => cost(frame, 'layout'))!,
    paint: median(work, ({ frame }) => cost(frame, 'paint'))!,
    frame: median(work, ({ frame }) => cost(frame))!,
    'its p95': quantile(work, 0.95, ({ frame }) => cost(frame))!,
    'by the clock': median(work, ({ wait }) => wait)!,
    'with 3D': median(inAll(work))!,
    p95: p95(work),
  }),
  ...under(limit, p95(work)),
});
const slider = (page: Page, name: string): Locator => page.getByRole('slider', { name }).first();

/** Runs in the page. What a key costs with no product behind it. */
function changeOneWord(): void {
  const word = document.querySelector('.narration-position')!.lastChild!;
  const change = (event: Event): void => {
    event.stopPropagation();
    word.nodeValue = String(event.timeStamp);
  };
  addEventListener('keydown', change, { capture: true });
  document.querySelector('canvas[data-drawn]')!.removeAttribute('data-drawn');
}

const moves: Record<string, Work> = {};
await at('?size=5&step=9', async (page) => {
  await inPage(page, changeOneWord);
  moves['for scale: one word changes'] = await toAndFro(page, 'ArrowRight', 'ArrowLeft', 10);
});
for (const size of SIZES) {
  const step = Math.floor(0.43 * stepCount(size));
  await at(`?size=${size}&step=${step}&${UNTUNED}`, async (page) => {
    moves[`step, ${size}`] = await toAndFro(page, 'ArrowRight', 'ArrowLeft', 10);
    const phases = 2 * Math.log2(size - 1);
    await answered(page, () => page.keyboard.down('Shift'));
    await answered(page, () => page.keyboard.press('End'));
    moves[`seek, ${size}`] = await toAndFro(page, 'ArrowLeft', 'ArrowRight', Math.min(10, phases));
    await page.keyboard.up('Shift');
    moves[`scrub, ${size}`] = await drag(page, slider(page, 'Timeline'));
  });
}
report(
  `Stepping in the lesson, by size: main-thread CPU ms for each of ${INPUTS} inputs`,
  Object.fromEntries(Object.entries(moves).map(([name, work]) => [name, row(work, 8)])),
);
report(
  'The 95th percentile at 2049 over that at 257',
  Object.fromEntries(
    ['step', 'seek', 'scrub'].map((move) => {
      const ratio = p95(moves[`${move}, 2049`]) / p95(moves[`${move}, 257`]);
      return [move, { ...rounded({ ratio }), ...atMost(2, ratio) }];
    }),
  ),
);

/** From the smooth end, so that the height axis has to grow on the way. */
const roughen = (page: Page): Promise<Work> => drag(page, slider(page, 'Roughness'), 0.98, 0.02);

async function zoom(page: Page, level: number): Promise<Work> {
  await slider(page, 'Magnification').fill(String(level));
  await slider(page, 'Magnification').focus();
  return toAndFro(page, 'ArrowRight', 'ArrowLeft', 4);
}

const drags: Record<string, Row> = {};
for (const [name, query, handle, right, up] of [
  ['a point in the grid', 'point=128,128', '.grid-grip', 0, 80],
  ['a point on the number line', 'point=128,128', '[data-mark=result]', 80, 0],
  ['the amplitude in the formula', 'step=28000', '[role=spinbutton][aria-label=Amplitude]', 120, 0],
] as const) {
  drags[name] = await at(`?size=257&${query}&${UNTUNED}`, async (page) =>
    row(await pull(page, page.locator(handle).first(), right, up), 16),
  );
}
for (const view of ['line', 'stack', 'why', 'dimension']) {
  drags[`roughness in ${view}`] = await at(`?view=${view}&seed=40961`, async (page) =>
    row(await roughen(page), 16),
  );
}
report('Drags: main-thread CPU ms for each move', drags);

report('Other controls: main-thread CPU ms for each change', {
  'roughness, two 257 terrains': await at('?view=compare&seed=40961', async (page) =>
    row(await roughen(page), 16),
  ),
  ...(await at(`?view=zoom&${UNTUNED}`, async (page) => ({
    'zoom, 1× to 16×': row(await zoom(page, 0), 16),
    'zoom, 65,536× to 1,048,576×': row(await zoom(page, 16), 16),
  }))),
  'light, four maps': await at('?view=artefacts&seed=40961', async (page) =>
    row(await drag(page, slider(page, 'Light from')), 16),
  ),
});
await closeSite();
