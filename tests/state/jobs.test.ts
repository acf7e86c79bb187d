import { afterEach, expect, test, vi } from 'vitest';
import { createJobRunner } from '../../src/state/jobs.ts';

function setUp({ failures = 0 } = {}) {
  const workers = [];
  class FakeWorker {
    inputs = [];
    isStopped = false;
    constructor() {
      workers.push(this);
    }
    postMessage(input) {
      this.inputs.push(input);
    }
    terminate() {
      this.isStopped = true;
    }
    answer(data) {
      this.onmessage({ data });
    }
  }
  const heard = [];
  const runner = createJobRunner(() =>
    failures-- > 0 ? Promise.reject(new Error()) : Promise.resolve({ default: FakeWorker }),
  );
  const run = async (input) => {
    const hear = (what) => heard.push([input, what]);
    runner.run(input, { onProgress: hear, onResult: hear, onError: hear });
    await settle();
  };
  return { workers, heard, run, cancel: runner.cancel };
}
const settle = () => new Promise((resolve) => setImmediate(resolve));
const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
afterEach(() => clock.mockReturnValue(0));

test('the latest job wins, and a stale result is never heard', async () => {
  const { workers, heard, run } = setUp();
  for (const input of ['a', 'b', 'c']) await run(input);
  workers[0].answer({ progress: 0.5 });
  workers[0].answer({ result: 'A' });
  await settle();
  workers[0].answer({ result: 'C' });
  expect(workers[0].inputs).toEqual(['a', 'c']);
  expect(heard).toEqual([['c', 'C']]);
});

test('a slow job that nobody wants is stopped, not waited for', async () => {
  const { workers, run } = setUp();
  await run('slow');
  clock.mockReturnValue(1000);
  await run('next');
  expect(workers.map(({ inputs, isStopped }) => [inputs, isStopped])).toEqual([
    [['slow'], true],
    [['next'], false],
  ]);
});

test('cancelling stops the worker', async () => {
  const { workers, heard, run, cancel } = setUp();
  await run('a');
  cancel();
  expect(workers[0].isStopped).toBe(true);
  expect(heard).toEqual([]);
});

test('a failed load and a crash are reported, and the next job still runs', async () => {
  const { workers, heard, run } = setUp({ failures: 1 });
  await run('a');
  await run('b');
  workers[0].onerror();
  await run('c');
  workers[1].answer({ result: 'C' });
  expect(heard).toEqual([
    ['a', expect.stringMatching(/could not be loaded/)],
    ['b', expect.stringMatching(/stopped/)],
    ['c', 'C'],
  ]);
});
