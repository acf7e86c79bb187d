import { ImprovedNoise } from 'three/examples/jsm/math/ImprovedNoise.js';
import type { Noise } from '../methods.ts';

const volume = new ImprovedNoise();

/**
 * The library's permutation is fixed, so the seed picks a slice through its volume instead.
 * Slices at whole depths are two-dimensional Perlin noise, and all equally strong.
 */
export function perlin(random: () => number): Noise {
  const depth = Math.floor(random() * 256);
  return (x, y) => volume.noise(x, y, depth);
}
