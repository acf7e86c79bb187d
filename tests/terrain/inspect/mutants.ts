// Inspects every mutant of a program. Whether one is still diamond-square is told from runs with
// known draws, and not by statistics.
import { inspect } from '../../../src/terrain/index.ts';
import { runMutants } from '../mutants/mutate.ts';
import { listParents } from '../mutants/parents.ts';
import type { Program } from '../mutants/programs.ts';
import { runProgram, type Inputs } from '../mutants/run.ts';
import { mean, seeded } from './programs.ts';

/**
 * With draws of ±1, then of ∓½: from iteration 2, each step's offsets are one size, which falls by
 * one factor. The five offsets of iteration 1 need only lie within the scale that this leads back
 * to, for then a sound program gives these very `heights` from five other draws between −1 and 1.
 */
function isStillValid(program: Program & { heights: Float64Array }, inputs: Inputs): boolean {
  const { size } = inputs;
  const asked = new Set<number>();
  const [up, down] = [1, -0.5].map((gain) => {
    const draw = (x: number, y: number) => {
      asked.add(inputs.draw(x, y));
      return gain * Math.sign(inputs.draw(x, y));
    };
    return runProgram(program, { ...inputs, draw });
  });
  // `draw` gives the same number for the same point, so each point must ask for its own.
  if (!up || !down || asked.size < (size - 1) ** 2 - 4) return false;
  const isClose = (one: number, other: number) => Math.abs(one - other) <= 1e-6 * Math.abs(one);
  return (['available', 'border', 'mirror', 'wrap'] as const).some((rule) => {
    const scales: number[][] = [[], []];
    const first = [0, 0];
    for (let half = (size - 1) / 2, level = 0; half >= 1; half /= 2, level++) {
      for (let y = 0; y < size; y += half) {
        for (let x = 0; x < size; x += half) {
          if (!((x | y) & half)) continue;
          const parents = listParents(size, x, y, half, rule);
          const [rise, fall, actual] = [up, down, program.heights].map(
            (heights) => heights[y * size + x] - mean(parents.map((at) => heights[at])),
          );
          const step = x & y & half ? 0 : 1;
          if (level === 0) {
            first[step] = Math.max(first[step], Math.abs(actual));
            continue;
          }
          const scale = (scales[step][level - 1] ??= Math.abs(rise));
          if (!isClose(scale, Math.abs(rise)) || !isClose(rise, -2 * fall)) return false;
        }
      }
    }
    const factor = scales[0][1] / scales[0][0];
    return (
      factor < 0.95 &&
      first.every((offset, step) => offset <= scales[step][0] / factor) &&
      scales.every((step) => step.slice(1).every((scale, at) => isClose(factor, scale / step[at])))
    );
  });
}

/** The first draws from `seed` on that earn the sound program a tick, so that a mutant can lose it. */
function chooseInputs(program: Program, seed: number): Inputs {
  const size = 65;
  const random = seeded(seed);
  const draws = Float64Array.from({ length: size * size }, () => 2 * random() - 1);
  const corners =
    program.edges === 'wrap' ? ([30, 30, 30, 30] as const) : ([30, 8, -5, 41] as const);
  const draw = (x: number, y: number) => draws.at((y * size + x) % draws.length) ?? 0.3;
  const inputs = { size, roughness: 0.8, amplitude: 20, corners, draw };
  const { isSound } = inspect({ size, heights: runProgram(program, inputs)! });
  return isSound ? inputs : chooseInputs(program, seed + 1);
}

/** Leaves out the mutants whose heights are NaN or overflow, which the readers refuse. */
export function* judgeMutants(program: Program, seed: number) {
  const inputs = chooseInputs(program, seed);
  const { size } = inputs;
  for (const mutant of runMutants(program, inputs)) {
    const { description, heights } = mutant;
    if (!heights.every((height) => Math.abs(height) <= 1e30)) continue;
    yield {
      description,
      isValid: isStillValid(mutant, inputs),
      inspection: inspect({ size, heights }),
    };
  }
}
