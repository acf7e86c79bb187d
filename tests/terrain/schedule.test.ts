import { rollup } from 'd3-array';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  cornerPoints,
  indexAt,
  phaseStart,
  slotAt,
  stepCount,
} from '../../src/terrain/schedule.ts';
import { SEEDED, upTo } from './engineFixtures.ts';

const slots = upTo(stepCount(257)).map((index) => slotAt(257, index));

test('size 257 has 21,845 diamond and 44,200 square points, all different', () => {
  const counts = rollup(
    slots,
    (all) => all.length,
    (slot) => slot.phase,
  );
  expect(Object.fromEntries(counts)).toEqual({ diamond: 21_845, square: 44_200 });
  expect(new Set(slots.map(({ x, y }) => y * 257 + x)).size).toBe(66_045);
});

test.each(upTo(8).map((n) => n + 1))('the counts of iteration %i', (iteration) => {
  const m = 2 ** (iteration - 1);
  const [diamond, square] = ['diamond', 'square'].map((phase) =>
    slots.filter((slot) => slot.iteration === iteration && slot.phase === phase),
  );
  expect(diamond).toHaveLength(m * m);
  expect(square).toHaveLength(2 * m * (m + 1));
  expect(square.filter(({ x, y }) => x % 256 === 0 || y % 256 === 0)).toHaveLength(4 * m);
  expect(diamond[0].index).toBe((m + 1) ** 2 - 4);
  expect(phaseStart(iteration)).toBe(diamond[0].index);
  expect(phaseStart(iteration, 'square')).toBe(square[0].index);
});

test('indexAt undoes slotAt', () => {
  expect(slots.filter((slot) => indexAt(257, slot) !== slot.index)).toEqual([]);
  const property = fc.property(fc.nat(stepCount(2049) - 1), (index) => {
    expect(indexAt(2049, slotAt(2049, index))).toBe(index);
  });
  fc.assert(property, { ...SEEDED, numRuns: 1000 });
});

test.each([3, 2049])('no step places a corner of size %i', (size) => {
  expect(cornerPoints(size).map((corner) => indexAt(size, corner))).toEqual([-1, -1, -1, -1]);
});
