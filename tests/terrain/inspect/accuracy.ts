// Prints the accuracy figures of docs/inspect.md: npm run accuracy
import { generate, inspect } from '../../../src/terrain/index.ts';
import { faultyCase, soundCase } from './cases.ts';
import { seeded } from './programs.ts';

/** Far from the seeds of the unit tests, and from those that the thresholds were tuned on. */
const FIRST_SEED = 1_000_000;
const CASES = 2000;

const rows: Record<string, { cases: number; right: number }> = {};
function record(expected: string, { name, field }: ReturnType<typeof soundCase>) {
  const found =
    inspect(field)
      .findings.map(({ kind }) => kind)
      .join(' + ') || 'sound';
  for (const label of expected === 'sound' ? [expected] : [expected, 'all faults']) {
    const row = (rows[label] ??= { cases: 0, right: 0 });
    row.cases++;
    if (found === expected) row.right++;
  }
  if (found !== expected) console.log(`${expected} taken for ${found}: ${name}`);
}

for (let seed = FIRST_SEED; seed < FIRST_SEED + CASES; seed++) {
  record('sound', soundCase(seed));
  const faulty = faultyCase(seed);
  record(faulty.kind, faulty);
}
console.table(rows);

const random = seeded(FIRST_SEED);
const errors = Array.from({ length: 300 }, (_, index) => {
  const roughness = 0.2 + 2.8 * random();
  const field = generate({ size: 257, roughness, amplitude: 50, seed: FIRST_SEED + index });
  return Math.abs((inspect(field).roughness ?? Infinity) - roughness);
});
console.log(
  `Largest roughness error in ${errors.length} terrains of 257: ${Math.max(...errors).toFixed(3)}`,
);
