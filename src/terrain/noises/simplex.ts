import { createNoise2D } from 'simplex-noise';
import type { Noise } from '../methods.ts';

/** Shrinks the input so that simplex features are as wide as Perlin's. */
const FREQUENCY = 0.6;

export function simplex(random: () => number): Noise {
  const noise = createNoise2D(random);
  return (x, y) => noise(x * FREQUENCY, y * FREQUENCY);
}
