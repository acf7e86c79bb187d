// Links and printed worksheets depend on these numbers. If one changes, mend the engine.
import { expect, test } from 'vitest';
import { drawsByHand } from '../../src/terrain/byHand.ts';
import { generate, generateWindow } from '../../src/terrain/index.ts';
import { rowsOf, USUAL } from './engineFixtures.ts';

const PROBES = [
  [128, 128],
  [64, 0],
  [256, 37],
  [101, 203],
];

// Not to the last bit, because JavaScript engines may round fractional powers differently.
function expectHeights({ heights }, pinned) {
  expect(PROBES.map(([x, y]) => heights[y * 257 + x])).toEqual(
    pinned.map((height) => expect.closeTo(height, 8)),
  );
}

test.each([
  [
    { method: 'diamond-square', seed: 0 },
    [-6.464423751, -3.638942011, 21.657782642, -13.983338281],
  ],
  [
    { method: 'diamond-square', seed: 7 },
    [-32.460992667, -0.685257324, -8.829290012, 14.030997721],
  ],
  [
    { method: 'diamond-square', seed: 4294967295 },
    [-40.391272306, -26.183366345, 1.968854798, -17.346171388],
  ],
  [{ method: 'midpoint', seed: 0 }, [-6.464423751, 5.374767003, 20.810828226, -14.931303649]],
  [{ method: 'midpoint', seed: 7 }, [-32.460992667, 4.586796, 6.334194224, 22.599327186]],
  [
    { method: 'midpoint', seed: 4294967295 },
    [-40.391272306, -20.265577538, 22.037627814, -12.656540163],
  ],
  [{ method: 'perlin', seed: 0 }, [-14.780681024, 43.672576603, 0.888526121, 12.888448868]],
  [{ method: 'perlin', seed: 7 }, [20.113866255, -13.7650413, -13.286013502, 6.732704931]],
  [{ method: 'perlin', seed: 4294967295 }, [3.005370089, -8.126283423, -3.464302963, -1.543615786]],
  [{ method: 'simplex', seed: 0 }, [53.792998082, 34.645811786, 11.721308724, 37.611938898]],
  [{ method: 'simplex', seed: 7 }, [56.051494008, 5.15859953, 50.748408835, 14.838296166]],
  [
    { method: 'simplex', seed: 4294967295 },
    [19.847540893, -11.006541122, 8.927133987, 5.332635586],
  ],
  [{ edges: 'border' }, [-32.460992667, 4.586796, 6.334194224, 20.760929988]],
  [{ edges: 'wrap' }, [-32.460992667, -4.351523526, -26.617792728, -20.383153578]],
])('the heights for %o', (params, pinned) => {
  expectHeights(generate({ ...USUAL, ...params }), pinned);
});

test('the heights at 65,536×', () => {
  const window = generateWindow({ ...USUAL, roughness: 0.5 }, 16, { x: 5_000_000, y: 9_000_001 });
  expectHeights(window, [-10.770095616, -10.893716798, -10.866522396, -10.823851028]);
});

test.each([
  [
    { seed: 7 },
    '12 21 -12 -5 36 / -14 0 -29 0 18 / -36 11 -12 21 48 / 7 12 35 24 37 / 24 29 48 34 0',
  ],
  [
    { seed: 1, edges: 'border' },
    '12 29 36 28 36 / -1 24 24 24 20 / -12 5 0 11 12 / 22 0 19 0 6 / 24 17 48 2 0',
  ],
  [
    { seed: 2, roughness: 2 },
    '12 2 -12 23 36 / 5 12 17 12 25 / 24 15 24 5 12 / 18 12 5 12 10 / 24 21 0 14 0',
  ],
])('the sheet to do by hand for %o', (changes, pinned) => {
  const params = { size: 5, roughness: 1, amplitude: 48, corners: [12, 36, 0, 24], ...changes };
  const rows = rowsOf(generate({ ...params, draws: drawsByHand(params) }));
  const texts = rows.map((row) => row.map((height) => Number(height.toFixed(4))).join(' '));
  expect(texts.join(' / ')).toBe(pinned);
});
