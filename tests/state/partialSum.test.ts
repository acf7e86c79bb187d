import { expect, test } from 'vitest';
import { buildPartialSum, draftPartialSum } from '../../src/state/partialSum.ts';
import { measureRange, subsample } from '../../src/terrain/heightfield.ts';
import { generate } from '../../src/terrain/index.ts';
import { resolveParams } from '../../src/terrain/parameters.ts';

const paramsOf = (changes) =>
  resolveParams({ size: 33, roughness: 0.8, amplitude: 50, seed: 3, method: 'perlin', ...changes });
const upTo = (params, count) => buildPartialSum({ kind: 'octaves', params, count, isAlone: false });

test('a sum is the same to the last bit, whatever was made before it', () => {
  for (const [seed, count] of [
    [3, 1],
    [3, 2],
    [3, 4],
    [4, 4],
    [3, 3],
    [3, 2],
    [3, 2],
    [3, 5],
  ]) {
    const { field } = upTo(paramsOf({ seed }), count);
    // The first `count` octaves are the whole of the terrain that has only so many.
    const size = 2 ** count + 1;
    expect(subsample(field, size)).toEqual(generate(paramsOf({ seed, size })));
    field.heights.fill(NaN);
  }
});

test.each(['perlin', 'simplex'])(
  'the range of rough %s is within a 25th of covering the terrain',
  (method) => {
    for (const roughness of [0, 0.3, 1.1]) {
      for (const seed of [101, 102, 923]) {
        const params = paramsOf({ size: 257, method, roughness, seed });
        const { range } = upTo(params, 1);
        const { low, high } = measureRange(generate(params).heights);
        expect(Math.max(range.low - low, high - range.high)).toBeLessThan(0.04 * (high - low));
        expect(range.high - range.low).toBeLessThan(1.4 * (high - low));
      }
    }
  },
);

test.each(['perlin', 'simplex'])(
  'a draft of %s has the final heights, and the same range',
  (method) => {
    for (const isAlone of [false, true]) {
      const spec = { kind: 'octaves', params: paramsOf({ size: 129, method }), count: 6, isAlone };
      const [draft, whole] = [draftPartialSum(spec, 17), buildPartialSum(spec)];
      expect(draft.field).toEqual(subsample(whole.field, 17));
      expect(draft.range).toEqual(whole.range);
    }
  },
);

test.each(['perlin', 'simplex'])('one octave of %s fills most of its range', (method) => {
  const params = paramsOf({ size: 129, method });
  const { field, range } = buildPartialSum({ kind: 'octaves', params, count: 5, isAlone: true });
  const { low, high } = measureRange(field.heights);
  expect((high - low) / (range.high - range.low)).toBeGreaterThan(0.6);
  expect(Math.max(-low, high)).toBeLessThanOrEqual(range.high);
});
