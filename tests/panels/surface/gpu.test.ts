// @vitest-environment jsdom
import { afterEach, expect, test, vi } from 'vitest';
import { paceFrames } from '../../../src/panels/surface/gpu.ts';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

/** A GPU on a pretend clock. Taking an unfinished picture from it holds the page up. */
function fakeGpu() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'requestAnimationFrame', 'Date'] });
  const gpu = { cost: 1, heldUp: 0, shown: 0 };
  const now = () => Date.now() + gpu.heldUp;
  let doneAt = 0;
  vi.spyOn(performance, 'now').mockImplementation(now);
  vi.stubGlobal('reportError', (error: unknown) => expect.unreachable(String(error)));
  vi.stubGlobal('createImageBitmap', async () => void (gpu.heldUp += Math.max(0, doneAt - now())));
  const gl = {
    SIGNALED: true,
    getSyncParameter: () => now() >= doneAt,
    isContextLost: () => false,
    fenceSync() {},
    deleteSync() {},
    flush() {},
  };
  const picture = { draw: () => (doneAt = now() + gpu.cost), show: () => gpu.shown++ };
  const requestFrame = paceFrames({ getContext: () => gl } as never, Promise.resolve(), () => [
    picture,
  ]);
  async function requestEvery(ms: number, times: number) {
    for (let turn = 0; turn < times; turn++) {
      requestFrame();
      await vi.advanceTimersByTimeAsync(ms);
    }
  }
  return { gpu, requestEvery };
}

test('a quick GPU shows a picture in every frame', async () => {
  const { gpu, requestEvery } = fakeGpu();
  await requestEvery(16, 10);
  gpu.shown = 0;
  await requestEvery(16, 60);
  expect(gpu.shown).toBe(60);
});

test.each([20, 75, 200, 450])(
  'a GPU that slows to %d ms holds the page up for one picture at most, and shows them all',
  async (cost) => {
    const { gpu, requestEvery } = fakeGpu();
    await requestEvery(16, 10);
    Object.assign(gpu, { cost, heldUp: 0, shown: 0 });
    await requestEvery(1000, 1);
    expect(gpu.heldUp).toBeLessThanOrEqual(cost);
    const heldUpOnce = gpu.heldUp;
    await requestEvery(1000, 9);
    expect(gpu.heldUp - heldUpOnce).toBe(0);
    expect(gpu.shown).toBe(10);
  },
);
