// Times the engine as it ships: bundled.
import { mean, median } from 'd3-array';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type * as Engine from '../../src/terrain/index.ts';
import { isNoise, METHOD_NAMES } from '../../src/terrain/methods.ts';
import { EDGE_RULES } from '../../src/terrain/parameters.ts';
import { stepCount } from '../../src/terrain/schedule.ts';
import { bundled } from './bundled.ts';
import { report, verdict } from './report.ts';
import { medians, threeDigits } from './timing.ts';

const USUAL = { roughness: 1.1, amplitude: 50, seed: 7 };
const RACES = [
  { size: 257, target: 5, calls: 1000 },
  { size: 1025, target: 5, calls: 60 },
  { size: 2049, target: 8, calls: 30 },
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

const { generate, diamondSquare, generateWindow } =
  await bundled<typeof Engine>('src/terrain/index.ts');
const peer = loadPeer();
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

function race({ size, target, calls }: (typeof RACES)[number]): object {
  const faults: number[] = [];
  const kernel: number[] = [];
  const [theirs, ours] = medians(
    calls,
    () => peer(size),
    (seed) => {
      const before = process.resourceUsage();
      generate({ ...USUAL, size, seed });
      const after = process.resourceUsage();
      faults.push(after.minorPageFault - before.minorPageFault);
      kernel.push((after.systemCPUTime - before.systemCPUTime) / 1000);
    },
  );
  return {
    'three.terrain.js': threeDigits(theirs),
    generate: threeDigits(ours),
    'its page faults': median(faults),
    'its kernel time': threeDigits(mean(kernel)!),
    ratio: threeDigits(theirs / ours),
    ...verdict(`≥ ${target}`, theirs / ours >= target),
  };
}

report('generate, by size: median ms, as in all the engine’s tables', {
  ...Object.fromEntries(METHOD_NAMES.map((method) => [method, bySize({ method })])),
  ...Object.fromEntries(EDGE_RULES.map((edges) => [`edges ${edges}`, bySize({ edges })])),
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
