import { expect, test } from 'vitest';
import { createFieldTexture } from '../../../src/panels/surface/fieldTexture.ts';

const scale = { low: 0, high: 2 ** 23, sea: 0 };
const rampFrom = (first: number) => ({
  size: 2049,
  heights: new Float64Array(2049 ** 2).map((_, at) => first + at),
});

test('a 2049 field shows at once, gains its detail later, and is never stale', () => {
  const fields = createFieldTexture();
  for (const first of [1, 7]) {
    const field = rampFrom(first);
    const sides = Array.from({ length: 8 }, () => {
      const { data, width } = fields.get(field, scale, 2049).image;
      expect(data![0] * scale.high).toBe(first);
      expect(data![width ** 2 - 1] * scale.high).toBe(first + 2049 ** 2 - 1);
      return width;
    });
    expect([sides[0], sides[7]]).toEqual([1025, 2049]);
    const levels = fields.get(field, scale, 2049).image.data!;
    expect(field.heights.every((height, at) => levels[at] * scale.high === height)).toBe(true);
  }
});
