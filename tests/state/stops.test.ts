import { expect, test, vi } from 'vitest';
import '../../src/app/lists.ts';
import { describePosition } from '../../src/stage/transport/position.ts';
import { fractionAt, stepAt } from '../../src/stage/transport/timelineScale.ts';
import { type Preset } from '../../src/state/settings.ts';
import { createFigure } from '../../src/state/figure.ts';
import { listLineStops } from '../../src/terrain/line.ts';

const frames: FrameRequestCallback[] = [];
let now = 0;
vi.stubGlobal('requestAnimationFrame', (callback: FrameRequestCallback) => frames.push(callback));
vi.stubGlobal('matchMedia', () => ({ matches: false }));

let store, move, togglePlay;
function open(preset: Preset) {
  store = createFigure(preset);
  ({ move, togglePlay } = store);
}
const position = () => describePosition(store.getState());
const step = () => store.getState().shown.snapshots[0].step;

test('Next places the line’s points one by one, even with Predict on, and Previous takes them back', () => {
  open({ show: 'line', size: 9, step: 0, predict: true });
  const order = [4, 2, 6, 1, 3, 5, 7];
  order.forEach((x, at) => {
    move(1);
    expect([position(), step()]).toMatchObject([`Point ${at + 1} of 7`, { x, y: 0 }]);
  });
  move(1);
  expect(store.getState().settings.step).toBeNull();
  for (const x of order.toReversed()) {
    move(-1);
    expect(step()).toMatchObject({ x, y: 0 });
  }
  move(-1);
  move(-1);
  expect(position()).toBe('Point 0 of 7');
});

test('a picked corner belongs to no step', () => {
  open({ size: 5, point: [0, 0] });
  expect(position()).toBe('The corners of 5 × 5');
});

test('a longer stride goes to the end of an iteration', () => {
  open({ show: 'line', size: 17, step: 0 });
  const visited = ([1, 1, 1, 1, -1, -1] as const).map((way) => {
    move(way, 'phase');
    return position();
  });
  expect(visited).toEqual([1, 3, 7, 15, 7, 3].map((count) => `Point ${count} of 15`));
});

test('a step between stops falls back, a point off the line is dropped, and the size is capped', () => {
  open({ show: 'line', size: 2049, step: 20, point: [128, 128] });
  expect([position(), step()]).toMatchObject(['Point 3 of 255', { x: 192, y: 0 }]);
  open({ show: 'stack', step: 30 });
  expect(position()).toBe('Iteration 2 of 7');
});

test.each([
  ['line', 'Point', 15],
  ['stack', 'Iteration', 4],
])('Play visits every stop of the %s, and ends', (show, noun, total) => {
  open({ show, size: 17 });
  togglePlay();
  const seen = new Set<string>();
  for (let frame = 0; frame < 3000 && store.getState().playing; frame++) {
    for (const callback of frames.splice(0)) callback((now += 16));
    seen.add(position());
  }
  expect([...seen]).toEqual(
    Array.from({ length: total }, (_, at) => `${noun} ${at + 1} of ${total}`),
  );
  expect(store.getState()).toMatchObject({ playing: false, settings: { step: null } });
});

test('the timeline finds each stop where it draws it', () => {
  const stops = listLineStops(65);
  expect(stops.map((stop) => stepAt(65, fractionAt(65, stop, stops), stops))).toEqual(stops);
  expect(fractionAt(65, stops[7], stops)).toBeCloseTo(3 / 6);
});
