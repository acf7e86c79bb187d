import { beforeEach, expect, test, vi } from 'vitest';
import { buildTerrain } from '../../src/state/buildTerrain.ts';
import { draftPartialSum } from '../../src/state/partialSum.ts';
import { createFigure } from '../../src/state/figure.ts';
import '../../src/app/lists.ts';

interface Job {
  worker: { onmessage: (event: unknown) => void; onerror: () => void };
  specs: Parameters<typeof buildTerrain>[0][];
}

const workers = vi.hoisted(() => ({ jobs: [] as Job[] }));
vi.mock('../../src/state/buildTerrain.worker.ts?worker&inline', () => ({
  default: class {
    terminate() {}
    onmessage() {}
    onerror() {}
    postMessage(specs: Job['specs']) {
      workers.jobs.push({ worker: this, specs });
    }
  },
}));
vi.stubGlobal('matchMedia', () => ({ matches: true }));

/** Waits for the next job. The test decides when and how it ends. */
async function nextJob() {
  await vi.waitUntil(() => workers.jobs.length > 0, { interval: 1, timeout: 5000 });
  const [{ worker, specs }] = workers.jobs.splice(0, 1);
  return {
    finish: () => worker.onmessage({ data: { result: specs.map((one) => buildTerrain(one)) } }),
    draft: () =>
      worker.onmessage({ data: { draft: specs.map((one) => draftPartialSum(one, 129)) } }),
    crash: () => worker.onerror(),
  };
}

const shownSizes = () => store.getState().shown.terrains.map(({ field }) => field.size);

let store, change, refresh, move, pick, seek;
beforeEach(() => {
  store = createFigure({ size: 9 });
  ({ change, refresh, move, pick, seek } = store);
});

test('a result that arrives after a change of view is dropped', async () => {
  change({ size: 2049 });
  const job = await nextJob();
  change({ show: 'compare', size: 17 });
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
  expect(store.getState().shown.snapshots[0].placed).toBe(701);
  expect(workers.jobs).toEqual([]);
});

test('a crashed worker says so, and a retry finishes the work', async () => {
  change({ size: 2049 });
  (await nextJob()).crash();
  expect(store.getState().work).toEqual({ error: expect.stringContaining('stopped') });
  refresh();
  (await nextJob()).finish();
  expect(shownSizes()).toEqual([2049]);
});

test('a picked point is dropped when it falls off a smaller grid', () => {
  pick({ x: 7, y: 7 });
  expect(store.getState().settings.point).toEqual([7, 7]);
  change({ size: 5 });
  expect(store.getState().settings.point).toBeNull();
});

test('a large noise is shown at once, then finer, and is busy until it is whole', async () => {
  change({ size: 513, method: 'perlin' });
  expect(shownSizes()).toEqual([65]);
  const job = await nextJob();
  job.draft();
  expect(shownSizes()).toEqual([129]);
  expect(store.getState().work).not.toBeNull();
  job.finish();
  expect(shownSizes()).toEqual([513]);
  expect(store.getState().work).toBeNull();
});

test('a draft never passes for the terrain, and a late one is dropped', async () => {
  change({ size: 513, method: 'simplex' });
  (await nextJob()).crash();
  refresh();
  const job = await nextJob();
  change({ size: 9 });
  job.draft();
  expect(shownSizes()).toEqual([9]);
});

test('a noise keeps any picked point through its octaves', () => {
  change({ method: 'perlin', step: 1, point: [3, 7] });
  move(1);
  expect(store.getState().settings.point).toEqual([3, 7]);
  change({ method: 'diamond-square', step: 1 });
  expect(store.getState().settings.point).toBeNull();
});

test('no figure’s job cancels another’s', async () => {
  const [other, third] = [createFigure({ size: 9 }), createFigure({ size: 9 })];
  change({ size: 513 });
  const job = await nextJob();
  other.change({ size: 1025 });
  third.change({ size: 2049 });
  third.setAwake(false);
  job.finish();
  (await nextJob()).finish();
  expect([shownSizes(), other.getState().shown.terrains[0].field.size]).toEqual([[513], 1025]);
  expect(workers.jobs).toEqual([]);
});
