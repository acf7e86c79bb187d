import { expect, test } from 'vitest';
import { heatMap } from '../../src/panels/heatMap.ts';
import { diamondSquare, generate } from '../../src/terrain/index.ts';

test.each([3, 5, 17])('a map of %i shows the points placed so far, at every step', (size) => {
  const params = { size, roughness: 1, amplitude: 20, seed: 1 };
  const field = generate(params);
  const known = new Set([0, size - 1, size * (size - 1), size * size - 1]);
  [...diamondSquare(params)].forEach(({ x, y }, index) => {
    known.add(y * size + x);
    const pixels = new Uint8ClampedArray(4 * size * size);
    heatMap(field, { low: -40, high: 40, sea: 0 }, size, index + 1)(pixels);
    expect(new Set([...field.heights.keys()].filter((at) => pixels[4 * at + 3]))).toEqual(known);
  });
});
