import { expect, test } from 'vitest';
import { drawsByHand } from '../../src/terrain/byHand.ts';
import { diamondSquare } from '../../src/terrain/index.ts';
import { EDGE_RULES } from '../../src/terrain/parameters.ts';
import { upTo } from './engineFixtures.ts';

const SHEET = { size: 5, roughness: 1, amplitude: 48, corners: [12, 36, 0, 24] };
const stepsByHand = (params) => [...diamondSquare({ ...params, draws: drawsByHand(params) })];
const isWhole = (value) => Math.abs(value - Math.round(value)) < 1e-9;

test.each(EDGE_RULES)('every number on a 5×5 sheet is whole with edges %s', (edges) => {
  const corners = edges === 'wrap' ? [12, 12, 12, 12] : SHEET.corners;
  const steps = upTo(200).flatMap((seed) => stepsByHand({ ...SHEET, edges, corners, seed }));
  expect(steps).toHaveLength(200 * 21);
  expect(
    steps.filter(({ average, offset, height }) => ![average, offset, height].every(isWhole)),
  ).toEqual([]);
});

test.each([
  { size: 5, roughness: 1, amplitude: 48 },
  { size: 9, roughness: 2, amplitude: 50 },
  { size: 9, roughness: 3, amplitude: 0.5 },
  { size: 3, roughness: 1, amplitude: 0 },
])('draws stay in [−1, 1) for %o', (params) => {
  const draws = upTo(50).flatMap((seed) => [...drawsByHand({ ...SHEET, ...params, seed })]);
  expect(draws.filter((draw) => !(draw >= -1 && draw < 1))).toEqual([]);
});

test("each offset stays within 12 of the seed's own", () => {
  for (const seed of upTo(50)) {
    const own = [...diamondSquare({ ...SHEET, seed })];
    const nudges = stepsByHand({ ...SHEET, seed }).map(({ offset }, at) =>
      Math.abs(offset - own[at].offset),
    );
    expect(Math.max(...nudges)).toBeLessThanOrEqual(12);
  }
});
