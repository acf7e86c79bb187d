import { ImprovedNoise } from 'three/examples/jsm/math/ImprovedNoise.js';
import type { Noise } from '../methods.ts';

const volume = new ImprovedNoise();

/** The library's permutation is fixed, so the seed picks a slice through its volume instead. */
export function perlin(random: () => number): Noise {
  const depth = random() * 256;
  return (x, y) => volume.noise(x, y, depth);
}
