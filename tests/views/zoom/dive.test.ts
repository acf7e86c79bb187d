import { expect, test } from 'vitest';
import '../../../src/app/lists.ts';
import { createFigure } from '../../../src/state/figure.ts';
import { fitHeightAxis } from '../../../src/state/heightAxis.ts';
import type { Pair } from '../../../src/state/settings.ts';
import type { ZoomedTerrain } from '../../../src/state/terrain.ts';
import { generate } from '../../../src/terrain/index.ts';
import { planDive, sightWindow, type Sight } from '../../../src/views/zoom/dive.ts';

const PARAMS = { roughness: 0.6, amplitude: 50, seed: 41 };
/** The second has windows that start on odd points, and the third lies against two borders. */
const SPOTS: Pair[] = [
  [0.5, 0.5],
  [0.6213, 0.2377],
  [0.003, 1],
];

function look(zoom: number, at: Pair) {
  const [near, whole] = createFigure({ ...PARAMS, show: 'zoom', zoom, at }).getState().shown
    .terrains;
  return [near as ZoomedTerrain, fitHeightAxis([whole.range], 0)] as const;
}

function dive(from: number, to: number, at: Pair) {
  const [end, axis] = look(to, at);
  return planDive(from, end, at, axis);
}

/** The height that shows at a place in the picture, each way from 0 to 1. */
function heightIn({ field, blend, crop = [0, 0, 1] }: Sight, x: number, y: number) {
  const [column, row] = [x, y].map((at, along) => Math.round(256 * (crop[along] + at * crop[2])));
  const share = blend?.share ?? 0;
  const at = row * 257 + column;
  return (1 - share) * field.heights[at] + share * (blend?.field.heights[at] ?? 0);
}

const sample = (sight: Sight) =>
  Array.from({ length: 17 * 17 }, (_, at) =>
    heightIn(sight, (at % 17) / 16, Math.floor(at / 17) / 16),
  );

test.each([
  [0, 16],
  [16, 0],
  [5, 6],
  [9, 2],
])('a dive from %i to %i starts and ends on the true windows', (from, to) => {
  for (const at of SPOTS) {
    const sightAt = dive(from, to, at);
    for (const [progress, level] of [from, to].entries()) {
      const [moving, rest] = [sightAt(progress), sightWindow(...look(level, at))];
      expect(sample(moving)).toEqual(sample(rest));
      expect(moving.depth).toBe(level);
      for (const end of ['low', 'high', 'sea'] as const)
        expect(moving.axis[end]).toBeCloseTo(rest.axis[end], 12);
      expect(moving.relief).toBeCloseTo(rest.relief, 12);
    }
  }
});

test('each window takes over from the one before on the same surface', () => {
  for (const at of SPOTS) {
    const sightAt = dive(0, 4, at);
    for (const level of [1, 2, 3, 4]) {
      let [before, after] = [0, 1];
      while (after - before > 1e-9) {
        const middle = (before + after) / 2;
        if (sightAt(middle).depth < level) before = middle;
        else after = middle;
      }
      const [outer, inner] = [sightAt(before), sightAt(after)];
      expect(inner.depth - outer.depth).toBeLessThan(1e-6);
      expect(inner.axis.high).toBeCloseTo(outer.axis.high, 4);
      // The outer window's points are every second one of the inner's, from the first or the second.
      const [left, top] = outer.crop!.map((corner) => Math.round(512 * corner) % 2);
      for (let n = 0; n < 127; n++) {
        const [x, y] = [(left + 2 * n) / 256, (top + 2 * ((n * 37) % 127)) / 256];
        expect(heightIn(inner, x, y)).toBeCloseTo(heightIn(outer, x, y), 4);
      }
    }
  }
});

test('the way back passes the same rocks, which are those of a larger grid', () => {
  const at: Pair = [0.5, 0.5];
  const [down, up] = [dive(0, 2, at), dive(2, 0, at)];
  for (const progress of [0.25, 0.5, 0.75])
    expect(sample(up(1 - progress))).toEqual(sample(down(progress)));
  const { heights } = generate({ ...PARAMS, size: 1025 });
  expect(heightIn(down(1), 3 / 256, 5 / 256)).toBe(heights[(384 + 5) * 1025 + 384 + 3]);
});
