import { sum } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { drawInRow, iterationKey, randomSequence, rowKey } from '../../src/terrain/draws.ts';
import { upTo } from './engineFixtures.ts';

const COUNT = 2 ** 16;
const draw = ([seed, iteration, column, row]) =>
  drawInRow(rowKey(iterationKey(seed, iteration), row), column);

/** Ways to choose the n-th [seed, iteration, column, row]. */
const SAMPLES = {
  'one grid': (n) => [7, 8, n & 255, n >> 8],
  'seed 0': (n) => [0, 8, n & 255, n >> 8],
  'one row': (n) => [7, 20, n, 0],
  'one column': (n) => [7, 20, 0, n],
  'a deep window': (n) => [7, 29, 2 ** 28 + (n & 255), 2 ** 28 + (n >> 8)],
  'the first point of each seed': (n) => [n, 1, 1, 1],
};

/** In standard deviations from what chance gives. */
function unevenness(cells, cellCount) {
  const counts = new Float64Array(cellCount);
  for (const cell of cells) counts[cell]++;
  const expected = cells.length / cellCount;
  const chiSquared = sum(counts, (count) => (count - expected) ** 2 / expected);
  return Math.abs(chiSquared - (cellCount - 1)) / Math.sqrt(2 * (cellCount - 1));
}

const cellOf = (value, cellCount) => Math.floor(((value + 1) / 2) * cellCount);

function expectIndependent(first, second) {
  const correlation = (3 * sum(first, (value, at) => value * second[at])) / COUNT;
  expect(Math.abs(correlation) * Math.sqrt(COUNT)).toBeLessThan(4);
  const pairs = first.map((value, at) => cellOf(value, 16) * 16 + cellOf(second[at], 16));
  expect(unevenness(pairs, 256)).toBeLessThan(4);
}

describe.each(Object.entries(SAMPLES))('the draws of %s', (_, choose) => {
  const places = upTo(COUNT).map(choose);
  const values = places.map(draw);

  test('are uniform on [−1, 1)', () => {
    expect(values.filter((value) => !(value >= -1 && value < 1))).toEqual([]);
    expect(
      unevenness(
        values.map((value) => cellOf(value, 256)),
        256,
      ),
    ).toBeLessThan(4);
  });

  test.each([
    ['the next seed', [1, 0, 0, 0]],
    ['the next iteration', [0, 1, 0, 0]],
    ['the next seed and iteration', [1, 1, 0, 0]],
    ['the next column', [0, 0, 1, 0]],
    ['the next column but one', [0, 0, 2, 0]],
    ['the next row', [0, 0, 0, 1]],
    ['the next row but one', [0, 0, 0, 2]],
    ['the diagonal neighbour', [0, 0, 1, 1]],
  ])('are independent of %s', (_name, shift) => {
    expectIndependent(
      values,
      places.map((place) => draw(place.map((part, at) => part + shift[at]))),
    );
  });
});

test('the streams of one seed are repeatable, uniform and unrelated', () => {
  const take = (stream) =>
    upTo(COUNT)
      .map(randomSequence(7, stream))
      .map((value) => 2 * value - 1);
  expect(take(0).slice(0, 9)).toEqual(take(0).slice(0, 9));
  expectIndependent(take(0), take(1));
});
