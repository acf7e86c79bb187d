// Prints the figures of docs/inspect.md for maps without an assignment.
import { generate, inspect, type Inspection } from '../../../src/terrain/index.ts';
import { verdictFor } from '../../../src/terrain/inspect/verdict.ts';
import { UNSEEN_PROGRAMS } from '../mutants/programs.ts';
import { soundCase } from './cases.ts';
import { judgeMutants } from './mutants.ts';
import { runStyle, SUBTLE_BUGS, VARIANTS } from './variants.ts';

/** Far from the seeds of the unit tests, and from those that the thresholds were tuned on. */
const FIRST_SEED = 6_000_000;

const rows: Record<string, Record<string, number>> = {};
function record(row: string, inspection: Inspection, wrong: string, name: string): void {
  const verdict = verdictFor(inspection);
  (rows[row] ??= { sound: 0, unsure: 0, faulty: 0 })[verdict]++;
  if (verdict === wrong) console.log(`${row}, but called ${verdict}: ${name}`);
}

for (const program of UNSEEN_PROGRAMS) {
  for (const { description, isValid, inspection } of judgeMutants(program, FIRST_SEED)) {
    if (isValid) record('Mutants that are still valid', inspection, 'faulty', description);
    else record('Faulty mutants', inspection, 'sound', description);
  }
}
for (let seed = FIRST_SEED; seed < FIRST_SEED + 1000; seed++) {
  const { name, field } = soundCase(seed, [65, 65, 129]);
  record('Sound styles', inspect(field), 'faulty', name);
}
for (let seed = FIRST_SEED; seed < FIRST_SEED + 40; seed++) {
  for (const [row, styles, wrong] of [
    ['Valid variants', VARIANTS, 'faulty'],
    ['Subtle bugs', SUBTLE_BUGS, 'sound'],
  ] as const) {
    for (const [style, make] of Object.entries(styles)) {
      const { name, field } = runStyle(make, seed);
      record(row, inspect(field), wrong, `${style}, ${name}`);
    }
  }
}
for (const size of [65, 129]) {
  for (let seed = FIRST_SEED; seed < FIRST_SEED + 200; seed++) {
    const field = generate({ size, roughness: 0.5 + (seed % 11) / 10, amplitude: 50, seed });
    record(`The engine at size ${size}`, inspect(field), 'faulty', `seed ${seed}`);
  }
}
console.table(rows);
