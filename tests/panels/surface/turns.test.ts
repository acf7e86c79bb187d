import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createTurns } from '../../../src/panels/surface/turns.ts';

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('requestAnimationFrame', (callback) => setTimeout(() => callback(), 16));
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** A panel on a GPU that takes `ms` over a picture. */
function panel(ms) {
  const easel = {
    ms,
    subject: 0,
    drawn: [],
    shown: [],
    draw: () => easel.drawn.push(easel.subject),
    caughtUp: () => new Promise((done) => setTimeout(done, easel.ms)),
    show: () => easel.shown.push(easel.drawn.at(-1)),
  };
  return easel;
}
const wait = (ms) => vi.advanceTimersByTimeAsync(ms);

test('a slow GPU is kept out of the frame, and only the latest request is drawn next', async () => {
  const [turns, easel] = [createTurns(), panel(200)];
  turns.paint(easel);
  expect(easel.drawn).toEqual([]);
  for (easel.subject of [0, 1, 2, 3]) {
    turns.paint(easel);
    await wait(16);
  }
  expect([easel.drawn, easel.shown]).toEqual([[0], []]);
  await wait(1000);
  expect(easel.shown).toEqual([0, 3]);
  expect(vi.getTimerCount()).toBe(0);
});

test('a quick GPU draws within the frame, until it falls behind', async () => {
  const [turns, easel] = [createTurns(), panel(5)];
  const isAtOnce = async () => {
    easel.subject++;
    turns.paint(easel);
    const atOnce = easel.shown.at(-1) === easel.subject;
    await wait(500);
    expect(easel.shown.at(-1)).toBe(easel.subject);
    return atOnce;
  };
  expect([await isAtOnce(), await isAtOnce()]).toEqual([false, true]);
  easel.ms = 200;
  expect([await isAtOnce(), await isAtOnce()]).toEqual([true, false]);
});

test('two panels show together, and one that closes meanwhile is left alone', async () => {
  const [turns, left, right, closed] = [createTurns(), panel(50), panel(200), panel(50)];
  [left, right, closed].forEach(turns.paint);
  await wait(100);
  expect(left.shown).toEqual([]);
  turns.withdraw(closed);
  // They share one GPU, so their times add up.
  await wait(250);
  expect([left.shown, right.shown, closed.shown]).toEqual([[0], [0], []]);
});
