// Main-thread work for each input, from real key presses and pointer moves.
import type { Locator, Page } from '@playwright/test';
import { median, quantile, sum } from 'd3-array';
import { stepCount } from '../../src/terrain/schedule.ts';
import { atMost, report, rounded, under, type Row } from './report.ts';
import { closeSite, inTab, openDrawn } from './site.ts';
import { tasksDuring, type Part, type Task } from './trace.ts';

const SIZES = [5, 17, 257, 2049];
const UNTUNED = 'roughness=0.83&amplitude=71&seed=40961&edges=border';
const INPUTS = 40;

/** Labels the task that takes an input, and the second frame after it. */
function labelInputs(): void {
  for (const type of ['keydown', 'pointermove']) {
    const options = { capture: true };
    addEventListener(
      type,
      () => {
        console.timeStamp('input');
        requestAnimationFrame(() =>
          requestAnimationFrame(() => {
            console.timeStamp('answered');
            console.debug('answered');
          }),
        );
      },
      options,
    );
  }
}

/** The tasks that answer each input. */
type Work = Task[][];
type Input = (turn: number) => Promise<unknown>;

const answered = (page: Page, input: () => Promise<unknown>): Promise<unknown> =>
  Promise.all([page.waitForEvent('console', (line) => line.text() === 'answered'), input()]);

/** For each input, all tasks from it until the second frame after it begins. */
async function workOf(page: Page, input: Input): Promise<Work> {
  const tasks = await tasksDuring(page, async () => {
    for (let turn = 0; turn < INPUTS; turn++) await answered(page, () => input(turn));
  });
  const work: Work = [];
  let isAnswering = false;
  for (const task of tasks) {
    const { labels } = task;
    if (labels.has('answered')) isAnswering = false;
    if (labels.has('input')) isAnswering = work.push([]) > 0;
    if (isAnswering) work[work.length - 1].push(task);
  }
  // An input that changed nothing would flatter the figure.
  const paints = tasks.filter(({ labels }) => labels.has('Paint')).length;
  if (work.length !== INPUTS || paints < 0.9 * INPUTS)
    throw new Error(`Of ${INPUTS} inputs, ${work.length} arrived and ${paints} were painted.`);
  return work;
}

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

/** Presses `there` for `run` turns, then `back` for as many, and so on. */
function toAndFro(page: Page, there: string, back: string, run: number): Promise<Work> {
  return workOf(page, (turn) => page.keyboard.press(Math.floor(turn / run) % 2 ? back : there));
}

function at<Result>(link: string, visit: (page: Page) => Promise<Result>): Promise<Result> {
  return inTab(async (page) => {
    await openDrawn(page, link);
    await page.evaluate(labelInputs);
    return visit(page);
  });
}

const costs = (work: Work, of: Part | 'cpu' = 'cpu'): number[] =>
  work.map((tasks) => sum(tasks, (task) => task[of]));
const p95 = (work: Work): number => quantile(costs(work), 0.95)!;
const row = (work: Work, limit: number): Row => ({
  ...rounded({
    script: median(costs(work, 'script'))!,
    layout: median(costs(work, 'layout'))!,
    paint: median(costs(work, 'paint'))!,
    median: median(costs(work))!,
    p95: p95(work),
  }),
  ...under(limit, p95(work)),
});
const slider = (page: Page, name: string): Locator => page.getByRole('slider', { name }).first();

const moves: Record<string, Work> = {};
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

async function zoom(page: Page, level: number): Promise<Work> {
  await slider(page, 'Magnification').fill(String(level));
  await slider(page, 'Magnification').focus();
  return toAndFro(page, 'ArrowRight', 'ArrowLeft', 4);
}

report('Other controls: main-thread CPU ms for each change', {
  'roughness, two 257 terrains': await at('?view=compare&seed=40961', async (page) =>
    row(await drag(page, slider(page, 'Roughness')), 16),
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
