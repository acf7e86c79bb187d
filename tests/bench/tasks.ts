// The longest main-thread task of each feature, on first use, and how long the reader waits for it.
import type { Page } from '@playwright/test';
import { greatest } from 'd3-array';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SECTIONS } from '../../content/sections.ts';
import { button, visit } from '../browser/helpers.ts';
import { report, rounded, under, type Row } from './report.ts';
import { diagnosisLimit, sampleFile, type SampleFormat } from './samples.ts';
import { closeSite, drawn, inTab, openDrawn, scratch } from './site.ts';
import { tasksDuring, type Task } from './trace.ts';

const LIMIT = 50;
const SET_UP = {
  getContext: 'creating a context',
  linkProgram: 'queueing the shaders',
  getActiveUniform: 'first frame, which compiles them',
};

/** Labels the tasks that set WebGL up. */
function labelSetUp(methods: string[]): void {
  for (const method of methods) {
    const { prototype } = method === 'getContext' ? HTMLCanvasElement : WebGL2RenderingContext;
    const labelled = new Proxy(Reflect.get(prototype, method), {
      apply(original, self, args) {
        if (method !== 'getContext' || args[0] === 'webgl2') console.timeStamp(method);
        return Reflect.apply(original, self, args);
      },
    });
    Reflect.set(prototype, method, labelled);
  }
}

const everyTask: Task[] = [];
const features: Record<string, Row> = {};
const drafts: Record<string, Row> = {};
const diagnoses: Record<string, Row> = {};

function longestOf(tasks: Task[]): Row {
  const { cpu } = greatest(tasks, (task) => task.cpu)!;
  const { elapsed } = greatest(tasks, (task) => task.elapsed)!;
  const { target, result } = under(LIMIT, cpu);
  return {
    ...rounded({ cpu, elapsed }),
    target,
    'by cpu': result,
    'by elapsed': under(LIMIT, elapsed).result,
  };
}

async function feature(page: Page, name: string, action: () => Promise<unknown>): Promise<void> {
  let wait = 0;
  const tasks = await tasksDuring(page, async () => {
    const start = performance.now();
    await action();
    await drawn(page);
    wait = performance.now() - start;
  });
  everyTask.push(...tasks);
  features[name] = { ...longestOf(tasks), ...rounded({ 'whole wait': wait }) };
}

function from(link: string, use: (page: Page) => Promise<void>): Promise<void> {
  return inTab(async (page) => {
    await page.addInitScript(labelSetUp, Object.keys(SET_UP));
    await openDrawn(page, link);
    await use(page);
  });
}

// Playwright's search by role would itself be the longest task, so these go by CSS.
const press = (page: Page, selector: string): Promise<void> =>
  page.locator(selector).first().dispatchEvent('click');
const choose = (page: Page, setting: string, value: string): Promise<unknown> =>
  page.locator(`:popover-open [data-setting=${setting}] select`).selectOption(value);

/** From choosing a large noise until the frame after the formula shows it. */
async function timeDraft(page: Page, setting: string, value: string): Promise<void> {
  const timer = await page.evaluateHandle(timeUntilRedrawn);
  await choose(page, setting, value);
  const wait = await timer.evaluate(({ done }) => done);
  drafts[`${setting} to ${value}`] = { ...rounded({ wait }), ...under(100, wait) };
}

function timeUntilRedrawn(): { done: Promise<number> } {
  let start = NaN;
  addEventListener('input', () => (start = performance.now()), { capture: true, once: true });
  const done = new Promise<number>((resolve) => {
    new MutationObserver((_, observer) => {
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    }).observe(document.querySelector('[data-panel=formula]')!, {
      subtree: true,
      childList: true,
      characterData: true,
    });
  });
  return { done };
}

async function diagnose(page: Page, size: number, format: SampleFormat): Promise<void> {
  const name = `sample${Object.keys(diagnoses).length}.${format}`;
  writeFileSync(join(scratch, name), sampleFile(size, format));
  await feature(page, `inspect a ${size} ${format}`, async () => {
    const timer = await page.evaluateHandle(timeUntilNamed, name);
    await page.locator('input[type=file]').first().setInputFiles(join(scratch, name));
    const wait = await timer.evaluate(({ done }) => done);
    const limit = diagnosisLimit(size, format);
    diagnoses[`${format}, ${size}`] = { ...rounded({ wait }), ...(limit && under(limit, wait)) };
  });
}

/** From the choice of a file until its report is in the document. */
function timeUntilNamed(name: string): { done: Promise<number> } {
  let start = NaN;
  addEventListener('change', () => (start = performance.now()), { capture: true, once: true });
  const done = new Promise<number>((resolve) => {
    new MutationObserver((_, observer) => {
      if (document.querySelector('.file-header bdi')?.textContent !== name) return;
      observer.disconnect();
      resolve(performance.now() - start);
    }).observe(document, { subtree: true, childList: true, characterData: true });
  });
  return { done };
}

await from('', async (page) => {
  await feature(page, 'open every exercise', async () => {
    for (const card of await page.locator('.practice').all()) {
      await card.locator('summary').dispatchEvent('click');
      await card.locator('button').first().waitFor({ state: 'attached' });
    }
  });
  await feature(page, 'scroll through every section', async () => {
    for (const { id } of SECTIONS) {
      await page.evaluate((id) => document.getElementById(id)!.scrollIntoView(), id);
      await page.waitForFunction((id) => location.hash === `#${id}`, id, { polling: 30 });
      await drawn(page);
    }
  });
});

await from('?view=worksheet', (page) =>
  feature(page, 'the first 3D view', async () => {
    await visit(page, '?view=steps');
    await page.locator('[data-panel=surface]').waitFor();
  }),
);

await from('', async (page) => {
  const views = [
    'compare',
    'line',
    'stack',
    'why',
    'dimension',
    'zoom',
    'artefacts',
    'homework',
    'inspect',
  ];
  for (const view of [...views, 'teach', 'worksheet', 'lesson', 'present']) {
    await feature(page, `go to ${view}`, async () => {
      await visit(page, `?view=${view}`);
      await page.locator(`.app[data-page=${view}] main > :not(h1)`).first().waitFor();
    });
  }
  await feature(page, 'ten clicks in Present', async () => {
    for (let click = 0; click < 10; click++) await page.keyboard.press('PageDown');
  });
});

await from('?view=embed&roughness=0.83&seed=40961', async (page) => {
  await feature(page, 'play for two seconds', async () => {
    await press(page, '[aria-label=Play]');
    await page.waitForTimeout(2000);
    await page.keyboard.press('Shift+End');
  });
  await feature(page, 'show the code', () => press(page, '.stage-bar button:text-is("Code")'));
  await press(page, '.stage-bar button:text-is("Grid")');
  await button(page, 'Settings').click();
  await feature(page, 'Perlin, 257', () => choose(page, 'method', 'perlin'));
  await feature(page, 'simplex, 257', () => choose(page, 'method', 'simplex'));
  await feature(page, 'simplex, 2049', () => timeDraft(page, 'size', '2049'));
  await feature(page, 'Perlin, 2049', () => timeDraft(page, 'method', 'perlin'));
  await feature(page, 'diamond-square, 2049', () => choose(page, 'method', 'diamond-square'));
  await page.keyboard.press('Escape');
  await feature(page, 'open Share and Download', async () => {
    await press(page, '.stage-bar button:has-text("Share")');
    await page.locator(':popover-open summary:has-text("Download")').click();
    await page.getByText('Height maps and meshes').click();
  });
  for (const format of ['16-bit PNG', '16-bit RAW', 'CSV', 'glTF mesh', 'Picture']) {
    await feature(page, `export ${format}, 2049`, () =>
      Promise.all([
        page.waitForEvent('download'),
        press(page, `:popover-open button:has-text("${format}")`),
      ]),
    );
  }
});

await from('?view=inspect', async (page) => {
  await page.locator('.gallery button:last-child canvas').waitFor();
  for (const format of ['csv', 'json', 'png', 'raw'] as const) await diagnose(page, 257, format);
  await diagnose(page, 2049, 'png');
});

report(
  'The longest main-thread task of each feature: ms. Elapsed time includes waiting for software WebGL',
  features,
);
report(
  'Of those, the longest tasks that set WebGL up on the software renderer: ms',
  Object.fromEntries(
    Object.entries(SET_UP).map(([method, name]) => [
      name,
      longestOf(everyTask.filter(({ labels }) => labels.has(method))),
    ]),
  ),
);
report('A file diagnosed by the page, where the first runs cold: elapsed ms', diagnoses);
report('The first picture of a 2049 noise: elapsed ms', drafts);
await closeSite();
