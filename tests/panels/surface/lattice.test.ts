import { Ray, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { findLattice, heightBefore, countShown } from '../../../src/panels/surface/lattice.ts';
import { landGeometry } from '../../../src/panels/surface/geometry.ts';
import { chooseStoredRange, shadedSide, writeLevels } from '../../../src/panels/surface/levels.ts';
import { diamondSquare, generate } from '../../../src/terrain/index.ts';
import { momentAt } from './moments.ts';

const params = { size: 17, roughness: 1.1, amplitude: 50, seed: 5 };

test('the lattice admits exactly the points that the generator has yielded', () => {
  const yielded = new Set(['0,0', '16,0', '0,16', '16,16']);
  for (const step of [null, ...diamondSquare(params)]) {
    if (step) yielded.add(`${step.x},${step.y}`);
    const { latticeSide: side, diamondsEnd, squaresEnd } = findLattice(17, yielded.size - 4);
    const admitted = new Set();
    for (let number = 0; number < side * side; number++) {
      const [column, row] = [number % side, Math.floor(number / side)];
      const end = side === 2 ? 4 : [Infinity, squaresEnd, diamondsEnd][(column % 2) + (row % 2)];
      if (number < end) admitted.add([column, row].map((at) => (at * 16) / (side - 1)).join());
    }
    expect(admitted).toEqual(yielded);
  }
});

test('a lattice coarser than the algorithm has reached is complete', () => {
  expect(findLattice(513, 3_000_000)).toEqual(findLattice(513, 513 * 513 - 4));
});

test('before it is placed, a point lies on the mesh of the previous iteration', () => {
  for (let index = 0; index < 9 * 9 - 4; index++) {
    const { field, step } = momentAt(9, index, 'place');
    const mesh = landGeometry(2 ** (step!.iteration - 1) + 1);
    const vertices = [...mesh.index!.array].map((vertex) => {
      const { x, z } = new Vector3().fromBufferAttribute(mesh.attributes.position, vertex);
      return new Vector3(8 * x, field.heights[8 * z * 9 + 8 * x], 8 * z);
    });
    const inside = (at: number) => 4 + (at - 4) * (1 - 1e-9);
    const down = new Ray(new Vector3(inside(step!.x), 1e3, inside(step!.y)), new Vector3(0, -1, 0));
    const hit = new Vector3(NaN, NaN, NaN);
    for (let at = 0; at < vertices.length; at += 3) {
      down.intersectTriangle(vertices[at], vertices[at + 1], vertices[at + 2], true, hit);
    }
    expect(heightBefore(field, step!)).toBeCloseTo(hit.y, 5);
  }
});

test('a point whose height is still to be guessed does not count as placed', () => {
  expect(countShown({ ...momentAt(5, 7), reveal: 'range' })).toBe(7);
  expect(countShown(momentAt(5, 7))).toBe(8);
});

test.each([
  [1e9, 1],
  [0, 1e-30],
  [0, 1e-200],
])('heights near %d that differ by %d keep their shape in 32 bits', (base, amplitude) => {
  const shape = generate({ ...params, amplitude: 1, size: 5 }).heights;
  const field = generate({ ...params, amplitude, corners: [base, base, base, base] });
  const levels = new Float32Array(25);
  const stored = chooseStoredRange(field, {
    low: base - 2 * amplitude,
    high: base + 2 * amplitude,
  });
  writeLevels(levels, 5, field, stored);
  const unit = (stored.high - stored.low) / amplitude;
  for (const [at, level] of levels.entries()) expect(level * unit).toBeCloseTo(shape[at], 5);
});

test('shading has a point for every pixel, and always more than the mesh', () => {
  expect(shadedSide(257, 100, 4096)).toBe(257);
  expect(shadedSide(2049, 100, 4096)).toBe(513);
  expect(shadedSide(2049, 700, 4096)).toBe(1025);
  expect(shadedSide(2049, 9000, 4096)).toBe(2049);
});

test('a GPU whose largest texture is 2048 gets a coarser map, however far the zoom', () => {
  expect(shadedSide(2049, 9000, 2048)).toBe(1025);
});
