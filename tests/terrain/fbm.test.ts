import { deviation, mean, pairs } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { createOctaves, sumOctaves } from '../../src/terrain/fbm.ts';
import { subsample } from '../../src/terrain/heightfield.ts';
import { generate } from '../../src/terrain/index.ts';
import { resolveParams } from '../../src/terrain/parameters.ts';
import { upTo, USUAL } from './engineFixtures.ts';

describe.each(['perlin', 'simplex'])('%s', (method) => {
  const params = { ...USUAL, size: 65, method };
  const octaves = (changes) => createOctaves(resolveParams({ ...params, ...changes }));

  test.each([0, 0.5, 2])('has an octave per iteration, with gain 2^−%d', (roughness) => {
    const gains = pairs(octaves({ roughness }), (coarse, fine) => fine.weight / coarse.weight);
    expect(gains).toEqual(upTo(5).map(() => expect.closeTo(2 ** -roughness, 12)));
  });

  test('each octave is as strong as the last, and twice as fine', () => {
    const measures = octaves({}).map(({ noise }) => {
      const places = upTo(4000).map((n) => [n * 37.31, n * 91.77]);
      return {
        strength: deviation(places, ([x, y]) => noise(x, y)),
        slope: deviation(places, ([x, y]) => noise(x + 0.001, y) - noise(x, y)),
      };
    });
    for (const [coarse, fine] of pairs(measures)) {
      expect(fine.strength / coarse.strength).toBeCloseTo(1, 0.8);
      expect(fine.slope / coarse.slope / 2).toBeCloseTo(1, 0.8);
    }
  });

  test('the terrain is the sum of its octaves', () => {
    const all = octaves({});
    const progress = [];
    const field = sumOctaves(65, all, (fraction) => progress.push(fraction));
    expect(progress).toEqual(upTo(6).map((n) => (n + 1) / 6));
    expect(field).toEqual(generate(params));
    expect(field.heights[9 * 65 + 40]).toBeCloseTo(
      6 * mean(all, ({ weight, noise }) => weight * noise(40, 9)),
      10,
    );
  });

  test.each([3, 17, 65])('summed at %d points a side, each is the sum at that point', (size) => {
    const all = octaves({});
    const stride = 64 / (size - 1);
    const sumAt = (x, y) => all.reduce((sum, { weight, noise }) => sum + weight * noise(x, y), 0);
    expect([...sumOctaves(size, all).heights]).toEqual(
      upTo(size * size).map((at) =>
        expect.closeTo(sumAt((at % size) * stride, Math.floor(at / size) * stride), 12),
      ),
    );
  });

  test('a larger size adds an octave and keeps the others', () => {
    expect(subsample(sumOctaves(129, octaves({ size: 129 }).slice(0, -1)), 65)).toEqual(
      generate(params),
    );
  });

  test.each([0, 0.5, 1.1, 2, 3])(
    "spreads within 15% of diamond-square's heights at roughness %d",
    (roughness) => {
      for (const seed of upTo(6)) {
        const spread = (chosen) =>
          deviation(generate({ ...USUAL, size: 129, roughness, seed, method: chosen }).heights);
        expect(Math.abs(spread(method) / spread('diamond-square') - 1)).toBeLessThan(0.15);
      }
    },
  );
});
