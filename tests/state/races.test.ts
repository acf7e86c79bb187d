import { beforeEach, expect, test, vi } from 'vitest';
import { make } from '../../src/state/make.ts';
import { completePreset } from '../../src/state/settings.ts';
import { move, pick, seek } from '../../src/state/stepping.ts';
import { applySettings, change, retryWork, store } from '../../src/state/store.ts';

interface Job {
  worker: { onmessage: (event: unknown) => void; onerror: () => void };
  recipes: Parameters<typeof make>[0][];
}

const workers = vi.hoisted(() => ({ jobs: [] as Job[] }));
vi.mock('../../src/state/make.worker.ts?worker&inline', () => ({
  default: class {
    terminate() {}
    onmessage() {}
    onerror() {}
    postMessage(recipes: Job['recipes']) {
      workers.jobs.push({ worker: this, recipes });
    }
  },
}));
vi.stubGlobal('matchMedia', () => ({ matches: true }));

/** Waits for the next job. The test decides when and how it ends. */
async function nextJob() {
  await vi.waitUntil(() => workers.jobs.length > 0, { interval: 1, timeout: 5000 });
  const [{ worker, recipes }] = workers.jobs.splice(0, 1);
  return {
    finish: () => worker.onmessage({ data: { result: recipes.map((one) => make(one)) } }),
    crash: () => worker.onerror(),
  };
}

const shownSizes = () => store.getState().shown.terrains.map(({ field }) => field.size);

beforeEach(() => applySettings(completePreset({ size: 9 })));

test('a result that arrives after a change of view is dropped', async () => {
  change({ size: 2049 });
  const job = await nextJob();
  change({ view: 'compare', size: 17 });
  job.finish();
  expect(shownSizes()).toEqual([17, 17]);
  expect(store.getState().work).toBeNull();
});

test('steps taken while a grid is being made are shown when it arrives', async () => {
  change({ size: 2049 });
  const job = await nextJob();
  seek(700);
  move(1);
  job.finish();
  expect(shownSizes()).toEqual([2049]);
  expect(store.getState().shown.moments[0].placed).toBe(701);
  expect(workers.jobs).toEqual([]);
});

test('a crashed worker says so, and a retry finishes the work', async () => {
  change({ size: 2049 });
  (await nextJob()).crash();
  expect(store.getState().work).toEqual({ error: expect.stringContaining('stopped') });
  retryWork();
  (await nextJob()).finish();
  expect(shownSizes()).toEqual([2049]);
});

test('a picked point is dropped when it falls off a smaller grid', () => {
  pick({ x: 7, y: 7 });
  expect(store.getState().settings.point).toEqual([7, 7]);
  change({ size: 5 });
  expect(store.getState().settings.point).toBeNull();
});
