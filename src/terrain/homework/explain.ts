// Finds the near misses that turn the student's own parents into the student's height.
import { group } from 'd3-array';
import { isSamePoint } from '../heightfield.ts';
import { indexAt } from '../schedule.ts';
import type { Answer } from './answer.ts';
import type { Sum } from './assignment.ts';
import { AVERAGE_MISSES } from './averageMisses.ts';
import { applyMisses, type Explanation, type NearMiss } from './nearMiss.ts';

/** A wrong point's sum as it should be, and as the student worked it. */
export interface Proof {
  right: Sum;
  wrong: Sum;
  misses: Explanation;
}

/** How many wrong points of a class an explanation is tried on. */
const WITNESSES = 16;
/** The chance of luck that is allowed, times the number of likelier explanations. */
const BEYOND_DOUBT = 1e-4;
/** The rank of a mistake that the map is known to have. The likeliest of the others has 2. */
const KNOWN_RANK = 0.02;
/** Bounds the work on a map that nothing explains. */
const FAILURES_PER_CLASS = 3;

/** Programs treat centres, the two kinds of side and each border in code of their own. */
function classify({ phase, x, y, half }: Sum, last: number): string {
  if (phase === 'diamond') return 'centre';
  if (y === 0 || y === last) return `row ${y}`;
  if (x === 0 || x === last) return `column ${x}`;
  return y & half ? 'upright' : 'across';
}

/** Leaves out the mistakes that make no difference at this point. */
function prove(misses: Explanation, right: Sum, answer: Answer): Proof | null {
  const wrong = applyMisses(misses, right, answer);
  // One height with no draw, or a sum that reads its own result, says nothing of how it came about.
  const isFixed = !wrong.offset || wrong.draw === 1;
  const isEmpty =
    (isFixed && wrong.parents.every(({ height }) => height === wrong.parents[0].height)) ||
    (wrong.offset !== 0 && wrong.parents.some((one) => one.name && isSamePoint(one, wrong)));
  if (!answer.fits(wrong) || (isEmpty && misses.length > 1)) return null;
  for (const fewer of misses.length > 1 ? dropEach(misses) : []) {
    const simpler = prove(fewer, right, answer);
    if (simpler) return simpler;
  }
  return { right, wrong, misses };
}

function dropEach(misses: Explanation): Explanation[] {
  return misses.map((dropped) => misses.filter((miss) => miss !== dropped));
}

/** Whether points not set yet, or one corner read in place of others, give this wrong average too. */
export function isPlain({ average, parents }: Sum, right: Sum, { assignment }: Answer): boolean {
  const isCommon =
    average === 0 || assignment.corners.some((one) => [2, 3, 4].includes((4 * average) / one));
  return isCommon && parents.length > 0 && average !== right.average;
}

/** The chance that a fit is luck: how near it came, against how far off it is with a mistake less. */
function estimateLuck({ right, wrong, misses }: Proof, answer: Answer): number {
  // Corners are round numbers, so one wrong average of them often equals another.
  const isRound = wrong.parents.every((one) => indexAt(answer.field.size, one) < 0);
  if (isRound && wrong.parents.length > 0 && wrong.average !== right.average) return 0.3;
  if (isPlain(wrong, right, answer)) return 1;
  const gaps = [[], ...dropEach(misses)].map(
    (fewer) => Math.abs(wrong.height - applyMisses(fewer, right, answer).height) || 1e9,
  );
  // Two mistakes can cancel exactly, where the assignment's numbers are round.
  const floors = misses.map((miss) => miss.leastLuck ?? (misses.length > 1 ? 1e-3 : 0));
  return Math.max(answer.tolerance(wrong) / Math.min(...gaps), ...floors);
}

/** `rank` is about how many explanations are likelier. */
interface Fit {
  misses: Explanation;
  rank: number;
}

/** Every mistake in the average, with every one in the offset, that together give this height. */
function listFits(right: Sum, offsets: Explanation[], known: Set<NearMiss>, answer: Answer): Fit[] {
  const rank = (misses: Explanation, at: number): number =>
    misses.every((miss) => known.has(miss)) ? KNOWN_RANK ** Math.sign(misses.length) : 1 + at;
  const lifts = offsets.map((misses) => applyMisses(misses, right, answer).offset);
  const fits: Fit[] = [];
  for (const [place, average] of [[], ...AVERAGE_MISSES.map((miss) => [miss])].entries()) {
    const sum = applyMisses(average, right, answer);
    if (place > 0 && sum.average === right.average) continue;
    const [wanted, tolerance] = [answer.heightAt(right) - sum.average, answer.tolerance(sum)];
    for (let at = 0; at < lifts.length; at++) {
      if (!(Math.abs(lifts[at] - wanted) <= tolerance)) continue;
      const misses = [...offsets[at], ...average];
      if (prove(misses, right, answer)?.misses !== misses) continue;
      fits.push({ misses, rank: rank(average, place) * rank(offsets[at], at) });
    }
  }
  return fits.sort((one, other) => one.rank - other.rank).slice(0, 200);
}

/** Of the explanations that luck cannot have given, the one that fits most, or else the likeliest. */
function search(
  witnesses: Sum[],
  offsets: Explanation[],
  known: Set<NearMiss>,
  answer: Answer,
): Explanation | null {
  let [best, most]: [Explanation | null, number] = [null, 0];
  for (const { misses, rank } of listFits(witnesses[0], offsets, known, answer)) {
    // A mistake in the draw shows from the start.
    const isLate = (miss: NearMiss): boolean => miss.cause === 'offset' && !known.has(miss);
    if (witnesses[0].iteration > 2 && misses.length > 1 && misses.some(isLate)) continue;
    let [fitted, missed, luck] = [0, 0, rank];
    for (const right of witnesses) {
      const proof = prove(misses, right, answer);
      if (!proof) missed++;
      else fitted++;
      // Each witness that it passed over was one more chance to fit.
      if (proof?.misses === misses) luck *= Math.min(1, (1 + missed) * estimateLuck(proof, answer));
    }
    // A bug strikes again and again. A few points can share one lucky match.
    const isRare =
      !misses.every((miss) => known.has(miss)) && missed > (fitted === 1 ? 1 : 3 * fitted);
    if (fitted > most && luck < BEYOND_DOUBT && !isRare) [best, most] = [misses, fitted];
    if (most === witnesses.length) break;
  }
  return best;
}

/** In the algorithm's order. Leaves out the points that nothing is shown to explain. */
export function explain(wrong: Sum[], offsets: Explanation[], answer: Answer): Proof[] {
  const classes = group(wrong, (sum) => classify(sum, answer.field.size - 1));
  const proofs = new Map<Sum, Proof>();
  const known = new Set<NearMiss>();
  const found = new Set<Explanation>();
  // A bug found in one class makes it likelier in the others: hence two rounds.
  for (let round = 0; round < (known.size > 0 ? 2 : 1); round++) {
    for (const all of classes.values()) {
      let open = all.filter((sum) => !proofs.has(sum));
      for (let failures = 0; open.length > 0 && failures < FAILURES_PER_CLASS;) {
        const misses = search(open.slice(0, WITNESSES), offsets, known, answer);
        if (misses) found.add(misses);
        else failures++;
        for (const miss of misses ?? []) known.add(miss);
        for (const sum of misses ? open : []) {
          const proof = prove(misses!, sum, answer);
          if (proof) proofs.set(sum, proof);
        }
        open = open.slice(1).filter((sum) => !proofs.has(sum));
      }
    }
  }
  // A class may have too few points or digits to prove a bug that an earlier point has proved.
  const proved = new Set<Explanation>();
  return wrong.flatMap((sum) => {
    const proof = proofs.get(sum);
    if (proof && found.has(proof.misses)) proved.add(proof.misses);
    const again = proof ? undefined : [...proved].find((misses) => answer.fits(sum, misses));
    return proof ?? (again && prove(again, sum, answer)) ?? [];
  });
}
