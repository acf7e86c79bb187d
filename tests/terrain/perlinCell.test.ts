import fc from 'fast-check';
import { ImprovedNoise } from 'three/examples/jsm/math/ImprovedNoise.js';
import { expect, test } from 'vitest';
import { createOctaves } from '../../src/terrain/fbm.ts';
import { generate } from '../../src/terrain/index.ts';
import { perlin } from '../../src/terrain/noises/perlin.ts';
import { explainPerlin } from '../../src/terrain/noises/perlinCell.ts';
import { resolveParams } from '../../src/terrain/parameters.ts';
import { anyParams, SEEDED } from './engineFixtures.ts';

/** From the numbers that the formula shows, and nothing else. */
const blend = ({ corners }) =>
  corners.reduce(
    (sum, { gradient, way, nearness }) =>
      sum + nearness.x * nearness.y * (gradient.x * way.x + gradient.y * way.y),
    0,
  );

test('the four ramps, blended, are three.js’s Perlin noise', () => {
  const library = new ImprovedNoise();
  const coordinate = fc.double({ min: -300, max: 1300, noNaN: true });
  const property = fc.property(coordinate, coordinate, fc.nat(255), (x, y, depth) => {
    const source = perlin(() => depth / 256);
    const lattice = { source, frequency: 1, shift: { x: 0, y: 0 } };
    const cell = explainPerlin({ lattice }, { x, y });
    expect(blend(cell)).toBeCloseTo(library.noise(x, y, depth), 11);
    expect(cell.noise).toBeCloseTo(library.noise(x, y, depth), 11);
  });
  fc.assert(property, { ...SEEDED, numRuns: 2000 });
});

test('worked through every octave, they give the map’s height, in a cell that holds the point', () => {
  const property = fc.property(anyParams(3, 9, 33), fc.nat(), (chosen, far) => {
    const params = resolveParams({ ...chosen, amplitude: 50, method: 'perlin' });
    const at = far % params.size ** 2;
    const point = { x: at % params.size, y: Math.floor(at / params.size) };
    let height = 0;
    for (const octave of createOctaves(params)) {
      const cell = explainPerlin(octave, point);
      height += octave.weight * blend(cell);
      expect(cell.origin.x + cell.width * cell.corners[0].way.x).toBeCloseTo(point.x, 8);
      expect(cell.origin.y + cell.width * cell.corners[0].way.y).toBeCloseTo(point.y, 8);
    }
    expect(height).toBeCloseTo(generate(params).heights[at], 9);
  });
  fc.assert(property, SEEDED);
});
