// Finds the near misses that account for a map's wrong points.
import { group } from 'd3-array';
import type { Answer } from './answer.ts';
import type { Sum } from './assignment.ts';
import { AVERAGE_MISSES } from './averageMisses.ts';
import type { NearMiss } from './nearMiss.ts';
import { OFFSET_MISSES } from './offsetMisses.ts';

/** One mistake, or one in the average with one in the offset. */
type Explanation = NearMiss[];

/** How many wrong points of a class a near miss is tried on. */
const WITNESSES = 16;
/** The chance of luck that is allowed, over all the near misses tried so far… */
const UNLIKELY = 1e-2;
/** …and if the near miss leaves some wrong points of its class unexplained. */
const BEYOND_DOUBT = 1e-5;
/** Bounds the work on a map that nothing explains. */
const FAILURES_PER_CLASS = 3;

/** Programs treat centres, the two kinds of side and each border in code of their own. */
function classify({ phase, x, y, half }: Sum, last: number): string {
  if (phase === 'diamond') return 'centre';
  if (y === 0 || y === last) return `row ${y}`;
  if (x === 0 || x === last) return `column ${x}`;
  return y & half ? 'upright' : 'across';
}

/** The sum with these mistakes in it, if that gives the student's height. */
export function reproduce(misses: Explanation, right: Sum, answer: Answer): Sum | null {
  let sum: Sum | null = right;
  for (const miss of misses) sum &&= miss.make(sum, answer);
  return sum && answer.fits(sum) ? sum : null;
}

/** Without a mistake that makes no difference at this point. */
function trim(misses: Explanation, right: Sum, answer: Answer): Explanation {
  const enough = misses.length > 1 && misses.find((miss) => reproduce([miss], right, answer));
  return enough ? [enough] : misses;
}

/** The chance that a fit is luck: how near it came, against how far off it is with a mistake less. */
function estimateLuck(misses: Explanation, sum: Sum, right: Sum, answer: Answer): number {
  const simpler = misses.length > 1 ? misses.map((miss) => miss.make(right, answer)) : [];
  const errors = [right, ...simpler].map((other) => Math.abs(sum.height - (other ?? right).height));
  const choices = misses.reduce((count, miss) => count * (miss.choices?.(answer) ?? 1), 1);
  return Math.min(1, (choices * answer.tolerance(sum)) / Math.min(...errors));
}

/** How many witnesses an explanation fits, and the chance that luck gave its unbroken run of them. */
function weigh(misses: Explanation, witnesses: Sum[], answer: Answer): [number, number] {
  let [fitted, luck] = [0, 1];
  for (const [at, right] of witnesses.entries()) {
    const sum = reproduce(misses, right, answer);
    if (!sum && at === 0) break;
    if (sum && fitted++ === at) luck *= estimateLuck(misses, sum, right, answer);
  }
  return [fitted, luck];
}

/** What the map is known to have, then each mistake alone, then each beside a known one. */
function listCandidates(known: Explanation[]): Explanation[] {
  const misses = [...new Set(known.flat())];
  return [
    ...new Set(known),
    ...[...OFFSET_MISSES, ...AVERAGE_MISSES].map((miss) => [miss]),
    ...misses.flatMap((miss) =>
      OFFSET_MISSES.includes(miss)
        ? AVERAGE_MISSES.map((other) => (other.choices ? [miss, other] : [other, miss]))
        : OFFSET_MISSES.map((other) => [miss, other]),
    ),
  ];
}

/** The explanation that fits most witnesses, and of those the simplest. */
function search(
  witnesses: Sum[],
  isWholeClass: boolean,
  known: Explanation[],
  answer: Answer,
): Explanation | null {
  let best: Explanation | null = null;
  let most = 0;
  for (const [tried, misses] of listCandidates(known).entries()) {
    const [fitted, luck] = weigh(misses, witnesses, answer);
    const allowed = isWholeClass && fitted === witnesses.length ? UNLIKELY : BEYOND_DOUBT;
    if (!(fitted > most && luck * (tried + 1) < allowed)) continue;
    if (misses.every((miss) => miss.isBorneOut?.(answer) ?? true)) [best, most] = [misses, fitted];
    if (most === witnesses.length) break;
  }
  return best;
}

/** Leaves out the points that nothing is shown to explain. */
export function explain(wrong: Sum[], answer: Answer): Map<Sum, Explanation> {
  const classes = group(wrong, (sum) => classify(sum, answer.field.size - 1));
  const explained = new Map<Sum, Explanation>();
  const known: Explanation[] = [];
  // A bug found in one class may be the missing half of another's explanation: hence two rounds.
  for (const all of [...classes.values(), ...classes.values()]) {
    let open = all.filter((sum) => !explained.has(sum));
    for (let failures = 0; open.length > 0 && failures < FAILURES_PER_CLASS;) {
      const misses = search(open.slice(0, WITNESSES), open.length === all.length, known, answer);
      if (misses) {
        known.push(misses);
        for (const sum of open)
          if (reproduce(misses, sum, answer)) explained.set(sum, trim(misses, sum, answer));
      } else {
        failures++;
      }
      open = open.slice(1).filter((sum) => !explained.has(sum));
    }
  }
  return explained;
}
