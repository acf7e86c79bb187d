import { beforeEach, expect, test, vi } from 'vitest';
import '../../src/app/lists.ts';
import { playOn, secondsPerPoint } from '../../src/state/pace.ts';
import { createFigure } from '../../src/state/figure.ts';
import { countPlacedIn } from '../../src/state/specs.ts';
import { diamondSquare, generate } from '../../src/terrain/index.ts';

let frames = [];
let now = 0;
vi.stubGlobal('requestAnimationFrame', (callback) => frames.push(callback));
vi.stubGlobal('matchMedia', () => ({ matches: false }));

function runFrames(count, milliseconds = 16) {
  for (let frame = 0; frame < count; frame++) {
    now += milliseconds;
    for (const callback of frames.splice(0)) callback(now);
  }
}

const params = { size: 9, roughness: 0.8, amplitude: 30, seed: 5 };
const steps = [...diamondSquare(params)];
const snapshot = () => store.getState().shown.snapshots[0];
const placed = () => countPlacedIn(store.getState());

let store, change, move, pick, seek, togglePlay, stepProgress;
function open(preset) {
  store?.pause();
  store = createFigure(preset);
  ({ change, move, pick, seek, togglePlay, stepProgress } = store);
}

beforeEach(() => {
  open({ ...params, step: 0 });
  runFrames(100);
});

test('the store holds the generator’s steps, forwards and backwards, and stops at both ends', () => {
  for (const step of steps) {
    move(1);
    expect(snapshot().step).toEqual(step);
  }
  move(1);
  expect(snapshot()).toMatchObject({ placed: 77, step: null, isOverview: true });
  for (const step of steps.slice(0, -1).toReversed()) {
    move(-1);
    expect(snapshot().step).toEqual(step);
  }
  move(-1);
  move(-1);
  expect(snapshot()).toMatchObject({ placed: 0, step: null });
});

test.each([
  ['phase', [1, 5, 9, 21, 37, 77]],
  ['iteration', [5, 21, 77]],
])('moving by %s', (stride, stops) => {
  const visit = (direction) => stops.map(() => (move(direction, stride), placed()));
  expect(visit(1)).toEqual(stops);
  expect(visit(-1)).toEqual([0, ...stops.slice(0, -1)].toReversed());
});

test('changing a parameter keeps the place, and a finished terrain stays finished', () => {
  seek(12);
  change({ roughness: 2, size: 65 });
  expect(snapshot().step).toEqual(
    diamondSquare({ ...params, roughness: 2, size: 65 }, 11).next().value,
  );
  change({ size: 3 });
  expect(placed()).toBe(5);
  change({ size: 17 });
  expect(placed()).toBe(17 ** 2 - 4);
});

test('stepping leaves the field as generate made it', () => {
  seek(40);
  expect(snapshot().field).toEqual(generate(params));
});

test('a picked point is explained without moving the timeline', () => {
  seek(30);
  pick({ x: 4, y: 4 });
  expect(snapshot()).toMatchObject({ placed: 30, step: steps[0] });
  move(1);
  expect(snapshot().step).toEqual(steps[30]);
});

test('predicting uncovers one thing at a time before the point is placed', () => {
  change({ predict: true, step: 6 });
  const seen = Array.from(
    { length: 5 },
    () => (move(1), [snapshot().reveal, snapshot().placed, snapshot().step.index]),
  );
  expect(seen).toEqual([
    ['place', 6, 6],
    ['parents', 6, 6],
    ['average', 6, 6],
    ['range', 6, 6],
    ['height', 7, 6],
  ]);
});

test('both sides of a comparison agree through iteration 1 and part after it', () => {
  open({ view: 'compare', size: 9 });
  const sidesAgree = (step) => {
    seek(step);
    const [left, right] = store.getState().shown.snapshots;
    return left.step.height === right.step.height;
  };
  expect([1, 2, 3, 4, 5, 6, 7].map(sidesAgree)).toEqual([
    true,
    true,
    true,
    true,
    true,
    false,
    false,
  ]);
});

test('a 257 grid plays in about 20 seconds, and begins slowly enough to follow', () => {
  expect(playOn(257, 0, 19)).toBeLessThan(66045);
  expect(playOn(257, 0, 21)).toBe(66045);
  expect(secondsPerPoint(257, 0)).toBeGreaterThan(0.75);
});

test('playback reaches the end, and then the clock stops', () => {
  togglePlay();
  runFrames(400, 100);
  expect(placed()).toBe(77);
  expect(store.getState().playing).toBe(false);
  expect(stepProgress.getState()).toBe(1);
  expect(frames).toEqual([]);
});

test('a minute in a hidden tab does not skip the show', () => {
  togglePlay();
  runFrames(2);
  runFrames(1, 60_000);
  expect(placed()).toBeLessThanOrEqual(2);
});

test('switching Predict on pauses playback', () => {
  togglePlay();
  change({ predict: true });
  runFrames(100, 100);
  expect(placed()).toBe(1);
});
