// Times the engine as it ships: bundled.
import { deepStrictEqual } from 'node:assert';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type * as Draws from '../../src/terrain/draws.ts';
import type * as Engine from '../../src/terrain/index.ts';
import { isNoise, METHOD_NAMES } from '../../src/terrain/methods.ts';
import { EDGE_RULES, MAX_OFFSETS } from '../../src/terrain/parameters.ts';
import { iterationCount, stepCount } from '../../src/terrain/schedule.ts';
import { bundled } from './bundled.ts';
import { report, verdict } from './report.ts';
import { medians, threeDigits } from './timing.ts';

const USUAL = { roughness: 1.1, amplitude: 50, seed: 7 };
/** How many times faster than three.terrain.js `generate` must be. */
const TARGET = 2.5;
/** And how many times faster than noisejs, with Perlin noise. */
const PERLIN_TARGET = 2;
const RACES = [
  { size: 257, calls: 1000 },
  { size: 513, calls: 250 },
  { size: 1025, calls: 60 },
  { size: 2049, calls: 30 },
];

/** The unmodified source of three.terrain.js, which expects a global THREE. */
function loadPeer(): (size: number) => void {
  const path = createRequire(import.meta.url).resolve('three.terrain.js/src/generators.js');
  const Terrain = {} as { DiamondSquare: (into: Float32Array, options: object) => void };
  const ceilPowerOfTwo = (value: number): number => 1 << Math.ceil(Math.log2(value));
  // oxlint-disable-next-line typescript/no-implied-eval
  new Function('THREE', readFileSync(path, 'utf8'))({ Terrain, Math: { ceilPowerOfTwo } });
  // With size − 2 segments it builds a grid of `size`; one more would make it build the next size.
  // It adds its heights to the array that it is given, so each terrain needs a fresh one.
  return (size) =>
    Terrain.DiamondSquare(new Float32Array((size - 1) ** 2), {
      xSegments: size - 2,
      ySegments: size - 2,
      minHeight: -50,
      maxHeight: 50,
    });
}

interface NoiseJs {
  seed(value: number): void;
  perlin2(x: number, y: number): number;
}

/** The same octaves from noisejs. One instance serves them all: with one each, it is far slower. */
function loadPerlinPeer(): (size: number, seed: number) => Float64Array {
  const { Noise } = createRequire(import.meta.url)('noisejs') as { Noise: new () => NoiseJs };
  const noise = new Noise();
  return (size, seed) => {
    const heights = new Float64Array(size * size);
    for (let octave = 0; octave < iterationCount(size); octave++) {
      const frequency = 2 ** octave / (size - 1);
      const weight = USUAL.amplitude * 2 ** (-USUAL.roughness * octave);
      noise.seed(seed + octave);
      for (let y = 0; y < size; y++) {
        for (let x = 0; x < size; x++) {
          heights[y * size + x] += weight * noise.perlin2(x * frequency + 0.3, y * frequency + 0.7);
        }
      }
    }
    return heights;
  };
}

const CORNERS = [
  { name: 'A', dx: -1, dy: -1 },
  { name: 'B', dx: 1, dy: -1 },
  { name: 'C', dx: 1, dy: 1 },
  { name: 'D', dx: -1, dy: 1 },
];
const COMPASS = [
  { name: 'N', dx: 0, dy: -1 },
  { name: 'E', dx: 1, dy: 0 },
  { name: 'S', dx: 0, dy: 1 },
  { name: 'W', dx: -1, dy: 0 },
];

/** A textbook generator of the same steps: one method, one edge rule, no seeking and no checks. */
function* plainSteps({ size, roughness, amplitude, seed }: typeof USUAL & { size: number }) {
  const heights = new Float64Array(size * size);
  let index = 0;
  for (let iteration = 1, half = size >> 1; half >= 1; iteration++, half >>= 1) {
    const scale = amplitude * 2 ** (-roughness * (iteration - 1));
    const key = iterationKey(seed, iteration);
    const place = (phase: Engine.Phase, x: number, y: number): Engine.Step => {
      const parents: Engine.Parent[] = [];
      let sum = 0;
      for (const { name, dx, dy } of phase === 'diamond' ? CORNERS : COMPASS) {
        const parentX = x + dx * half;
        const parentY = y + dy * half;
        if (parentX < 0 || parentY < 0 || parentX >= size || parentY >= size) continue;
        const height = heights[parentY * size + parentX];
        parents.push({ name, x: parentX, y: parentY, height });
        sum += height;
      }
      const average = sum / parents.length;
      const draw = drawInRow(rowKey(key, y / half), x / half);
      const offset = scale * draw;
      const height = average + offset;
      heights[y * size + x] = height;
      // prettier-ignore
      return {
        index: index++, iteration, phase, x, y, half, parents, average, scale, draw, offset, height,
      };
    };
    for (let y = half; y < size; y += 2 * half) {
      for (let x = half; x < size; x += 2 * half) yield place('diamond', x, y);
    }
    for (let y = 0; y < size; y += half) {
      for (let x = (y + half) % (2 * half); x < size; x += 2 * half) yield place('square', x, y);
    }
  }
}

const { generate, diamondSquare, generateWindow } =
  await bundled<typeof Engine>('src/terrain/index.ts');
const { drawInRow, iterationKey, rowKey } = await bundled<typeof Draws>('src/terrain/draws.ts');
deepStrictEqual(
  [...plainSteps({ ...USUAL, size: 17 })],
  [...diamondSquare({ ...USUAL, size: 17 })],
);
const peer = loadPeer();
const perlinPeer = loadPerlinPeer();
const time = (calls: number, task: (call: number) => unknown): number =>
  threeDigits(medians(calls, task)[0]);

function bySize(params: Partial<Engine.TerrainParams>): object {
  const slow = isNoise(params.method ?? 'diamond-square');
  const at = (size: number, calls: number): number =>
    time(slow ? Math.ceil(calls / 10) : calls, () => generate({ ...USUAL, ...params, size }));
  return { 33: at(33, 500), 257: at(257, 100), 2049: at(2049, 10) };
}

function seek(size: number): object {
  const params = { ...USUAL, size };
  const filled = generate(params);
  const anywhere = (call: number): number => (call * 2654435761) % stepCount(size);
  return {
    'filled field': time(5000, (call) => diamondSquare(params, anywhere(call), filled).next()),
    'no field': time(10, (call) => diamondSquare(params, anywhere(call + 1)).next()),
  };
}

function zoom(edges: Engine.EdgeRule): object {
  const at = (level: number): number => {
    const origin = { x: 77 * 2 ** level, y: 101 * 2 ** level };
    return time(100, () => generateWindow({ ...USUAL, size: 257, edges }, level, origin));
  };
  return { '2×': at(1), '256×': at(8), '65,536×': at(16), '4,194,304×': at(22) };
}

function race({ size, calls }: (typeof RACES)[number]): object {
  const [theirs, ours] = medians(
    calls,
    () => peer(size),
    (seed) => generate({ ...USUAL, size, seed }),
  );
  return {
    'three.terrain.js': threeDigits(theirs),
    generate: threeDigits(ours),
    ratio: threeDigits(theirs / ours),
    ...verdict(`≥ ${TARGET}`, theirs / ours >= TARGET),
  };
}

function racePerlin({ size, calls }: (typeof RACES)[number]): object {
  const [theirs, ours] = medians(
    Math.max(10, calls / 4),
    (seed) => perlinPeer(size, seed),
    (seed) => generate({ ...USUAL, size, seed, method: 'perlin' }),
  );
  return {
    noisejs: threeDigits(theirs),
    generate: threeDigits(ours),
    ratio: threeDigits(theirs / ours),
    ...verdict(`≥ ${PERLIN_TARGET}`, theirs / ours >= PERLIN_TARGET),
  };
}

/** Keeps each step until the next, so that the compiler cannot leave any of it unbuilt. */
function drain(steps: Iterable<Engine.Step>): Engine.Step | undefined {
  let last;
  for (const step of steps) last = step;
  return last;
}

function raceSteps(size: number, calls: number): object {
  const params = { ...USUAL, size };
  const [plain, ours] = medians(
    calls,
    () => drain(plainSteps(params)),
    () => drain(diamondSquare(params)),
  );
  return {
    'plain loops': threeDigits(plain),
    diamondSquare: threeDigits(ours),
    ratio: threeDigits(plain / ours),
    ...verdict('≥ 1', plain >= ours),
  };
}

report('generate, by size: median ms, as in all the engine’s tables', {
  ...Object.fromEntries(METHOD_NAMES.map((method) => [method, bySize({ method })])),
  ...Object.fromEntries(EDGE_RULES.map((edges) => [`edges ${edges}`, bySize({ edges })])),
  'all offsets set by hand': bySize({ offsets: Array(MAX_OFFSETS).fill(2.5) }),
  'roughness 0, largest seed': bySize({ roughness: 0, seed: 2 ** 32 - 1 }),
  'roughness 2.93, amplitude 0.001': bySize({ roughness: 2.93, amplitude: 0.001 }),
  'amplitude 0, uneven corners': bySize({ amplitude: 0, corners: [1e9, -3.5, 12, 0] }),
});
report('Seek and take one step, by size', { 257: seek(257), 2049: seek(2049) });
report(
  'generateWindow at size 257, by magnification',
  Object.fromEntries(EDGE_RULES.map((edges) => [edges, zoom(edges)])),
);
// Last, so that the compiler has already seen every other use of the engine.
report(
  'Side by side with three.terrain.js 2.0.0, by size',
  Object.fromEntries(RACES.map((entry) => [entry.size, race(entry)])),
);
report(
  'Perlin noise, side by side with noisejs 2.1.0, by size',
  Object.fromEntries(RACES.map((entry) => [entry.size, racePerlin(entry)])),
);
report('Taking every step, side by side with a plain nested-loop generator, by size', {
  257: raceSteps(257, 100),
  1025: raceSteps(1025, 10),
  2049: raceSteps(2049, 5),
});
