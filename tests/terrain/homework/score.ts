import type { Assignment } from '../../../src/terrain/homework/assignment.ts';
import { checkHomework } from '../../../src/terrain/homework/check.ts';
import { randomSequence } from '../../../src/terrain/draws.ts';
import { generate } from '../../../src/terrain/generate.ts';
import { portableDraw, portableDraws } from '../../../src/terrain/portable.ts';
import { mutate, runMutants, type Mutant } from '../mutants/mutate.ts';
import type { Program } from '../mutants/programs.ts';
import { runProgram, type Inputs } from '../mutants/run.ts';
import { blamesSoundCorner, listFalseClaims } from './claims.ts';
import { recordWrites } from './oracle.ts';

export interface Trial extends Omit<Assignment, 'edges'> {
  decimals: number;
}

/** Makes faulty programs from one program. */
export type Breaker = (program: Program, inputs: Inputs) => Iterable<Mutant>;

export const asItIs: Breaker = (program) => [{ ...program, description: program.name }];
export const withOneBug: Breaker = runMutants;

/** Each mutant, with one more change chosen at random that alters its map again. */
export const withTwoBugs: Breaker = function* (program, inputs) {
  const random = randomSequence(inputs.size, 0);
  for (const first of runMutants(program, inputs)) {
    const seconds = mutate(first, () => random() < 0.03).map((one) => [random(), one] as const);
    for (const [, second] of seconds.sort(([one], [other]) => one - other)) {
      const heights = runProgram(second, inputs);
      if (!heights || heights.every((height, at) => Object.is(height, first.heights[at]))) continue;
      yield { ...second, description: `${first.description} + ${second.description}` };
      break;
    }
  }
};

/** Judges every faulty program whose printed map is wrong. The lists hold descriptions. */
export function scorePrograms(
  programs: Program[],
  breaker: Breaker,
  { decimals, ...trial }: Trial,
) {
  const score = {
    judged: 0,
    passed: [] as string[],
    /** Those with no cause for the first wrong point. */
    unnamed: [] as string[],
    untrue: [] as string[],
  };
  const { size, seed } = trial;
  const print = (heights: Float64Array) =>
    heights.map((height) => (Math.abs(height) <= 1e30 ? Number(height.toFixed(decimals)) : NaN));
  const across = (at: number) => (at % size) * size + Math.floor(at / size);

  for (const program of programs) {
    const { edges } = program;
    const [a] = trial.corners;
    const corners = edges === 'wrap' ? ([a, a, a, a] as const) : trial.corners;
    const assignment = { ...trial, corners, edges };
    const inputs = { ...assignment, draw: (x: number, y: number) => portableDraw(seed, x, y) };
    const right = print(generate({ ...assignment, draws: portableDraws(assignment) }).heights);

    for (const faulty of breaker(program, inputs)) {
      const heights = print(runProgram(faulty, inputs)!);
      // The right map with x and y exchanged is a correct answer too.
      if (heights.every((height, at) => height === right[at])) continue;
      if (heights.every((height, at) => height === right[across(at)])) continue;
      score.judged++;
      const { verdict, faults, isTransposed } = checkHomework({ size, heights }, assignment, {
        decimals,
      });
      const record = recordWrites(faulty, inputs);
      const writes = record.map((_, at) =>
        record[isTransposed ? across(at) : at].map((write) => ({
          ...write,
          reads: write.reads.map((one) => ({ ...one, at: isTransposed ? across(one.at) : one.at })),
        })),
      );
      const untrue = faults.flatMap((fault) => [
        ...listFalseClaims(fault, writes, assignment, 10 ** -decimals),
        ...(blamesSoundCorner(fault, writes, size) ? [fault.message] : []),
      ]);
      if (verdict !== 'wrong') score.passed.push(faulty.description);
      else if (untrue.length > 0) score.untrue.push(`${faulty.description}: ${untrue.join(' | ')}`);
      else if (faults[0].cause === 'unknown') score.unnamed.push(faulty.description);
    }
  }
  return score;
}

export const DEFAULT: Trial = {
  size: 9,
  roughness: 0.8,
  amplitude: 20,
  seed: 7,
  corners: [12, 31, -7, 18],
  decimals: 6,
};
export const OTHER: Trial = {
  size: 17,
  roughness: 1.1,
  amplitude: 50,
  seed: 923,
  corners: [-14, 9, 40, 23],
  decimals: 10,
};
