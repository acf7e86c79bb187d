import fc from 'fast-check';
import { expect, test } from 'vitest';
import { smoothFrom } from '../../src/terrain/contributions.ts';
import { diamondSquare, generate } from '../../src/terrain/index.ts';
import { listLineSteps, swellLine } from '../../src/terrain/line.ts';
import { resolveParams } from '../../src/terrain/parameters.ts';
import { slotAt, stepCount } from '../../src/terrain/schedule.ts';
import { countInWave, findWave, splitWave, timeSwell } from '../../src/terrain/swell.ts';

const ALL = stepCount(257);
const count = fc.oneof(fc.integer({ min: 0, max: 90 }), fc.integer({ min: 0, max: ALL }));
const moves = fc.tuple(count, count).filter(([from, to]) => from !== to);
const moment = fc.double({ min: 0, max: 1, noNaN: true });
const SEEDED = { seed: 22 };

test('a swell starts and ends at rest, on the two counts', () => {
  fc.assert(
    fc.property(moves, ([from, to]) => {
      const ends = [0, 1].map((progress) => findWave(from, to, progress));
      expect(ends.map(countInWave)).toEqual([from, to]);
      for (const { amount } of ends) expect([0, 1]).toContain(amount);
    }),
    SEEDED,
  );
});

test('only points of one phase move together, and only those between the two counts', () => {
  fc.assert(
    fc.property(moves, moment, ([from, to], progress) => {
      const { start, end } = findWave(from, to, progress);
      expect(start).toBeGreaterThanOrEqual(Math.min(from, to));
      expect(end).toBeLessThanOrEqual(Math.max(from, to));
      const [first, last] = [start, Math.max(start, end - 1)].map((index) => slotAt(257, index));
      expect([last.iteration, last.phase]).toEqual([first.iteration, first.phase]);
    }),
    SEEDED,
  );
});

test('a growth takes six seconds, and counts centres and then sides up from four points', () => {
  const counts = Array.from(
    { length: 361 },
    (_, at) => 4 + countInWave(findWave(0, ALL, at / 360)),
  );
  expect([...new Set(counts)]).toEqual([
    4, 5, 9, 13, 25, 41, 81, 145, 289, 545, 1089, 2113, 4225, 8321, 16641, 33025, 66049,
  ]);
  expect(timeSwell(0, ALL)).toBe(6);
});

test('points settle on their average before the offset has moved them far', () => {
  const split = (amount: number) => splitWave({ start: 0, end: 1, amount });
  expect(split(0)).toEqual({ average: 0, offset: 0 });
  expect(split(0.35).average).toBe(1);
  expect(split(0.35).offset).toBeLessThan(0.1);
  expect(split(1)).toEqual({ average: 1, offset: 1 });
});

const PARAMS = resolveParams({ size: 17, roughness: 0.8, amplitude: 50, seed: 3, edges: 'border' });

test('a swell of the line starts and ends on the true lines, and passes between', () => {
  const steps = listLineSteps(PARAMS, generate(PARAMS));
  const heightsAt = (from: number, to: number, progress: number) => {
    const line = swellLine(steps, from, to, progress);
    return line.steps.slice(0, line.count).map(({ height }) => height);
  };
  const trueHeights = (placed: number) => steps.slice(0, placed).map(({ height }) => height);
  for (const [from, to] of [
    [0, 15],
    [3, 7],
    [5, 7],
    [15, 1],
  ]) {
    expect(heightsAt(from, to, 0)).toEqual(trueHeights(from));
    expect(heightsAt(from, to, 1)).toEqual(trueHeights(to));
  }
  expect(heightsAt(1, 3, 0.5).slice(1)).toEqual(
    steps.slice(1, 3).map(({ average, offset }) => average + offset / 2),
  );
});

test('the stack’s sum at any phase is the terrain whose later offsets are all 0', () => {
  const offsets = [...diamondSquare(PARAMS)].map(({ offset }) => offset);
  for (const placed of [0, 1, 5, 9, 21, 37, 285]) {
    const smooth = generate({
      ...PARAMS,
      offsets: offsets.map((offset, at) => (at < placed ? offset : 0)),
    });
    expect(smoothFrom(PARAMS, generate(PARAMS), placed)).toEqual(smooth);
  }
});
