// Main-thread work for each input, from real key presses and pointer moves, here and at an earlier
// commit in turn. Set AGAINST to name another commit.
import type { BrowserContextOptions, Locator, Page } from '@playwright/test';
import { median, quantile, sum } from 'd3-array';
import { stepCount } from '../../src/terrain/schedule.ts';
import { answered, INPUTS, labelAnswers, workOf, type Work } from './answers.ts';
import { report, rounded, under, type Row } from './report.ts';
import { closeSite, inTab, openDrawn, serveCommit } from './site.ts';
import type { Part, Task } from './trace.ts';

const AGAINST = process.env.AGAINST ?? '1280736';
const PHONE = { viewport: { width: 390, height: 664 }, deviceScaleFactor: 2 };
const PREFETCH_MS = 2500;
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

const cost = (tasks: Task[], of: Part | 'cpu' = 'cpu'): number => sum(tasks, (task) => task[of]);
const inAll = (work: Work): number[] =>
  work.map(({ frame, picture }) => cost(frame) + cost(picture));
const p95 = (work: Work): number => quantile(inAll(work), 0.95)!;
const frameP95 = (work: Work): number => quantile(work, 0.95, ({ frame }) => cost(frame))!;
const slider = (page: Page, name: string): Locator => page.getByRole('slider', { name }).first();

type Input = (page: Page) => Promise<Work>;

const earlier = await serveCommit(AGAINST);
const rows: Record<string, Row> = {};

async function measure(
  link: string,
  inputs: Record<string, Input>,
  device: BrowserContextOptions = {},
): Promise<void> {
  const runAt = (site: BrowserContextOptions): Promise<Work[]> =>
    inTab(
      async (page) => {
        await openDrawn(page, link);
        // Soon after it opens, the lesson fetches its other figures' code, once. That is no input's cost.
        if (!link.includes('view=') && !site.baseURL) await page.waitForTimeout(PREFETCH_MS);
        await inPage(page, labelAnswers);
        const works: Work[] = [];
        for (const input of Object.values(inputs)) works.push(await input(page));
        return works;
      },
      { ...device, ...site },
    );
  const [now, before] = [await runAt({}), await runAt({ baseURL: earlier })];
  Object.keys(inputs).forEach((name, at) => {
    const work = now[at];
    rows[name] = {
      ...rounded({
        script: median(work, ({ frame }) => cost(frame, 'script'))!,
        layout: median(work, ({ frame }) => cost(frame, 'layout'))!,
        paint: median(work, ({ frame }) => cost(frame, 'paint'))!,
        frame: median(work, ({ frame }) => cost(frame))!,
        'its p95': frameP95(work),
        'p95 with 3D': p95(work),
        before: p95(before[at]),
        ratio: p95(work) / p95(before[at]),
      }),
      ...under(16, p95(work)),
      ...(name.startsWith('step') && { 'frame < 8': under(8, frameP95(work)).result }),
    };
  });
}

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

const step: Input = (page) => toAndFro(page, 'ArrowRight', 'ArrowLeft', 10);
const scrub: Input = (page) => drag(page, slider(page, 'Timeline'));
/** From the smooth end, so that the height axis has to grow on the way. */
const roughen: Input = (page) => drag(page, slider(page, 'Roughness'), 0.98, 0.02);

const seek =
  (size: number): Input =>
  async (page) => {
    await answered(page, () => page.keyboard.down('Shift'));
    await answered(page, () => page.keyboard.press('End'));
    const phases = 2 * Math.log2(size - 1);
    const work = await toAndFro(page, 'ArrowLeft', 'ArrowRight', Math.min(10, phases));
    await page.keyboard.up('Shift');
    return work;
  };

const zoom =
  (level: number): Input =>
  async (page) => {
    await slider(page, 'Magnification').fill(String(level));
    await slider(page, 'Magnification').focus();
    return toAndFro(page, 'ArrowRight', 'ArrowLeft', 4);
  };

const partWay = (size: number): string =>
  `?size=${size}&step=${Math.floor(0.43 * stepCount(size))}&${UNTUNED}`;

await measure('?size=5&step=9', {
  'for scale: one word changes': (page) => inPage(page, changeOneWord).then(() => step(page)),
});
for (const size of SIZES) {
  await measure(partWay(size), {
    [`step, ${size}`]: step,
    [`seek, ${size}`]: seek(size),
    [`scrub, ${size}`]: scrub,
  });
}
for (const size of [5, 257]) {
  const inputs = { [`step, ${size}, phone`]: step, [`seek, ${size}, phone`]: seek(size) };
  await measure(partWay(size), inputs, PHONE);
}
await measure(`${partWay(257)}&view=steps`, { 'scrub, 257, phone': scrub }, PHONE);

for (const [name, query, handle, right, up] of [
  ['drag a point in the grid', 'point=128,128', '.grid-grip', 0, 80],
  ['drag it on the number line', 'point=128,128', '[data-mark=result]', 80, 0],
  ['drag the amplitude', 'step=28000', '[role=spinbutton][aria-label=Amplitude]', 120, 0],
] as const) {
  await measure(`?size=257&${query}&${UNTUNED}`, {
    [name]: (page) => pull(page, page.locator(handle).first(), right, up),
  });
}
for (const view of ['line', 'stack', 'compare', 'why', 'dimension'])
  await measure(`?view=${view}&seed=40961`, { [`roughness in ${view}`]: roughen });
await measure('?view=compare&seed=40961', { 'roughness in compare, phone': roughen }, PHONE);
await measure(`?view=zoom&${UNTUNED}`, {
  'zoom, 1× to 16×': zoom(0),
  'zoom, 65,536× to 1,048,576×': zoom(16),
});
await measure(`?view=zoom&${UNTUNED}`, { 'zoom, phone': zoom(8) }, PHONE);
await measure('?view=artefacts&seed=40961', {
  'light, four maps': (page) => drag(page, slider(page, 'Light from')),
});

report(`Main-thread CPU ms for each of ${INPUTS} inputs, and the same at ${AGAINST}`, rows);
await closeSite();
