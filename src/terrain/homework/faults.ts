// Sorts a map's wrong points by cause. A cause is given only where it reproduces the heights.
import { group, range } from 'd3-array';
import { isSamePoint, type Point } from '../heightfield.ts';
import { cornerPoints, indexAt, iterationCount } from '../schedule.ts';
import { MOST_MISFITS, type Answer } from './answer.ts';
import type { Fault, Sum } from './assignment.ts';
import { EDGE_MISSES, findLost, isCentre } from './averageMisses.ts';
import { explain, isPlain, type Proof } from './explain.ts';
import { applyMisses, roughly, showBoth, showPoints, type Explanation } from './nearMiss.ts';
import { listOffsetExplanations } from './offsetMisses.ts';
import { proveRecursion, proveRevisiting, proveStrayWrite } from './overwriting.ts';
import {
  atCorners,
  compareHeights,
  findPlainFaults,
  findWholeFault,
  NO_NUMBER,
  toFault,
} from './plainFaults.ts';

const CORNER_NAMES = ['top left', 'top right', 'bottom right', 'bottom left'];
const IN_ORDER =
  'Set all of an iteration’s centres, then all its sides, and only then halve the step.';
const BOTH_CENTRES =
  'An inner side averages the centres of both its squares, so both must be set before it.';
const REVISITS =
  'Your square step also sets points that already have their heights. Set only the midpoints of sides: along a row of corners start half a step in, along a row of centres start at 0, and go on by whole steps.';

/** A corner is blamed only if other points were worked out from it. */
function judgeCorners(answer: Answer, proofs: Proof[]): Fault[] {
  const { size, corners, edges } = answer.assignment;
  const [at] = answer.listWrongCorners();
  if (at === undefined) return [];
  const corner = cornerPoints(size)[at];
  const [is, should] = showBoth(answer.heightAt(corner), corners[at]);
  if (is === 'NaN') return [atCorners(answer, 'unset', `At ${showPoints(corner)}, ${NO_NUMBER}`)];
  const fact = `The ${CORNER_NAMES[at]} corner, at ${showPoints(corner)}, is ${is}, but should be ${should}.`;
  const isUsed = [
    ...answer.firstSums(1).filter((sum) => answer.fits(sum)),
    ...proofs.map(({ wrong }) => wrong).filter(({ offset }) => offset !== 0),
  ].some(({ index, parents }) => index < 5 && parents.some((one) => isSamePoint(corner, one)));
  // A program that wraps need read no corner but the first.
  const isIdle = edges === 'wrap' && at > 0 && answer.misfits.length < 2 * size;
  const stray = proveStrayWrite(corner, answer);
  if (stray) return [atCorners(answer, 'order', `${fact} ${stray}`)];
  return [atCorners(answer, isUsed || isIdle ? 'corners' : 'unknown', fact)];
}

function describeProofs(answer: Answer, proofs: Proof[]): Fault[] {
  const { assignment, misfits } = answer;
  const seen =
    misfits.length < MOST_MISFITS ? iterationCount(assignment.size) : misfits.at(-1)!.iteration - 1;
  const entries = proofs.flatMap(({ misses, right, wrong }) =>
    misses.map((miss) => ({ miss, right, wrong })),
  );
  // One wrong test for the border can look like several mistakes.
  const atBorder = entries.find(({ miss }) => EDGE_MISSES.includes(miss))?.miss;
  const byCause = group(
    entries,
    ({ miss }) => (EDGE_MISSES.includes(miss) ? atBorder! : miss).cause,
  );
  return Array.from(byCause, ([cause, all]) => {
    const [first] = all;
    // The sentence is about a point that proves it.
    const { miss, right, wrong } =
      all.find((one) => one.miss === first.miss && !isPlain(one.wrong, one.right, answer)) ?? first;
    const isFirst = right === first.right;
    const isRule = ['diamond', 'square'].every((phase) => {
      const struck = all.filter((one) => one.miss === miss && one.right.phase === phase);
      const shown = new Set(struck.map((one) => one.right.iteration));
      return range(2, seen + 1).every((iteration) => shown.has(iteration));
    });
    const words = [miss.describe(wrong, right, assignment), isRule && miss.rule?.(assignment)];
    if (!isFirst) words.push(`The same mistake gives your height at ${showPoints(first.right)}.`);
    const message = `At ${showPoints(right)}, ${words.filter(Boolean).join(' ')}`;
    const sums = all.map((one) => one.right);
    return {
      ...toFault(answer, cause, sums, message),
      studentSum: isFirst && answer.fits(wrong) ? wrong : null,
    };
  });
}

function isInner({ x, y }: Point, { field: { size } }: Answer): boolean {
  return x % (size - 1) > 0 && y % (size - 1) > 0;
}

/** Says what is known: the offset and draw that the height implies, and which points are right. */
function describeUnproved(answer: Answer, sums: Sum[]): Fault {
  const { field, misfits } = answer;
  const [first] = sums;
  const stray = proveStrayWrite(first, answer);
  if (stray) return toFault(answer, 'order', sums, `${compareHeights(answer, first)} ${stray}`);
  const { copyOf } = first;
  if (
    copyOf &&
    !misfits.some((sum) => isSamePoint(sum, copyOf)) &&
    answer.heightAt(first) !== answer.heightAt(copyOf)
  ) {
    const message = `${compareHeights(answer, first)} This map wraps, so it should repeat ${showPoints(copyOf)}.`;
    return toFault(answer, 'parents', sums, message);
  }
  const offset = answer.heightAt(first) - first.average;
  const asDraw = `, or a draw of ${showBoth(offset / first.scale, first.draw).join(' in place of ')}`;
  const nameKind = (sum: Sum): string =>
    sum.phase === 'diamond'
      ? 'centres'
      : isInner(sum, answer)
        ? 'inner sides'
        : 'sides on the border';
  const sawAll = misfits.length < MOST_MISFITS && !field.heights.includes(NaN);
  const right = new Set(sawAll ? answer.firstSums(2).map(nameKind) : []);
  for (const sum of misfits) right.delete(nameKind(sum));
  const message = [
    compareHeights(answer, first),
    `From their average of ${roughly(first.average)}, that takes an offset of ${roughly(offset)}${first.scale ? asDraw : ''}.`,
    right.size > 0 && `All ${[...right].join(' and all ')} follow from their parents.`,
  ];
  return toFault(answer, 'unknown', sums, message.filter(Boolean).join(' '));
}

/** Whether a side's only mistake is to lack centres. */
function lacksCentres({ right, wrong, misses }: Proof): boolean {
  if (wrong.parents.length >= right.parents.length || misses.at(-1)!.cause !== 'parents')
    return false;
  return findLost(wrong, right).every((term) => isCentre(term, right.half));
}

/** Opens on a square step, since the centres only hand on what went wrong there. */
function reportOrder(answer: Answer, message: string, sums: Sum[], first?: Point): Fault {
  const [opening] = answer
    .firstSums(2)
    .filter((sum) => (first ? isSamePoint(sum, first) : sum.phase === 'square'));
  const later = sums.filter(({ index }) => index > opening.index);
  return toFault(answer, 'order', [opening, ...later], message);
}

function reportRevisiting(answer: Answer, misses: Explanation): Fault[] {
  const proofs = answer.misfits.flatMap((right): Proof[] => {
    const shown = misses
      .filter((miss) => miss.make(right, answer).height !== right.height)
      // The first scale may have left no trace.
      .filter(({ cause }) => cause !== 'scale' || right.iteration > 1);
    return [{ right, wrong: applyMisses(shown, right, answer), misses: shown }];
  });
  return [reportOrder(answer, REVISITS, answer.misfits), ...describeProofs(answer, proofs)];
}

/** Sides that are set before their centres, if the proofs show that. */
function findEarlySides(answer: Answer, proofs: Proof[]): Proof[] {
  const early = proofs.filter(lacksCentres);
  // A term that is merely left out strikes a centre on one kind of side, and an end on the other.
  // With two ends and a divisor of 2, it is midpoint displacement.
  const kinds = early
    .filter(({ right, wrong }) => isInner(right, answer) && wrong.divisor! > 2)
    .map(({ right }) => right.y & right.half && 1);
  return new Set(kinds).size === 2 ? early : [];
}

/** The average's mistake comes last. */
function keepOffset(proof: Proof): Proof {
  const { misses, right, wrong } = proof;
  return wrong.average === right.average ? proof : { right, wrong, misses: misses.slice(0, -1) };
}

function listFaults(answer: Answer): Fault[] {
  const offsets = listOffsetExplanations(answer);
  const { faults, open } = findPlainFaults(answer);
  // Any sum with all its terms left out gives 0, and one of a few will give any whole number.
  const isWhole = answer.field.heights.every((height) => !(height % 1));
  // Nor does a level patch tell how it came about, unless it is level with a given corner.
  const isLevel = ({ parents }: Sum, height: number): boolean =>
    parents.every((one) => one.height === height) && !answer.assignment.corners.includes(height);
  const telling = open.filter(
    (sum) => !isWhole && answer.heightAt(sum) && !isLevel(sum, answer.heightAt(sum)),
  );
  const proofs = explain(telling, offsets, answer);
  const proved = new Set(proofs.map(({ right }) => right));
  let unproved = open.filter((sum) => !proved.has(sum));
  // Every such loop comes back to the first centre.
  const revisiting = unproved.at(0)?.index === 0 && proveRevisiting(offsets, answer);
  if (revisiting) return reportRevisiting(answer, revisiting);
  faults.push(...judgeCorners(answer, proofs));

  const recursion = proveRecursion(offsets, answer);
  const early = new Set(recursion ? [] : findEarlySides(answer, proofs));
  let isOfOrder = (proof: Proof): boolean => early.has(proof);
  if (recursion) {
    const sound = new Set(
      proofs
        .filter(({ right, wrong }) => wrong.average === right.average)
        .map(({ right }) => right),
    );
    const spoilt = answer.misfits.filter((sum) => !sound.has(sum));
    const fault = reportOrder(answer, `${recursion.message} ${IN_ORDER}`, spoilt, recursion.side);
    faults.push(fault);
    unproved = unproved.filter(({ index }) => index < fault.rightSum!.index);
    // From the third iteration on, the parents in the map may not be those that were read.
    isOfOrder = (proof) => proof.right.iteration > (lacksCentres(proof) ? 1 : 2);
  } else if (early.size > 0) {
    const lacks = Array.from(early, (one) => ({ ...one, misses: one.misses.slice(-1) }));
    const [fault] = describeProofs(answer, lacks);
    // A sum of three parents may never ask for the fourth, and is then the same in any order.
    const isRead = lacks.some(({ wrong, right }) => wrong.divisor === right.parents.length);
    const [cause, advice] = isRead ? (['order', IN_ORDER] as const) : [fault.cause, BOTH_CENTRES];
    faults.push({ ...fault, cause, message: `${fault.message} ${advice}` });
  }
  const others = proofs.map((proof) => (isOfOrder(proof) ? keepOffset(proof) : proof));
  faults.push(...describeProofs(answer, others));
  // A right height can misfit only because a parent was set again, which another fault reports.
  if (faults.length > 0) unproved = unproved.filter((sum) => !answer.isRightAt(sum));
  return unproved.length > 0 ? [...faults, describeUnproved(answer, unproved)] : faults;
}

/** One fault for each cause, in the order of their first points. */
export function findFaults(answer: Answer): Fault[] {
  const whole = findWholeFault(answer);
  if (whole) return [whole];
  if (answer.misfits.length === 0) return judgeCorners(answer, []);
  const inOrder = (one: Point, other: Point): number =>
    indexAt(answer.field.size, one) - indexAt(answer.field.size, other);
  const faults = listFaults(answer).sort((one, other) => inOrder(one.points[0], other.points[0]));
  return Array.from(group(faults, ({ cause }) => cause).values(), (same) => ({
    ...same[0],
    points: same.length > 1 ? same.flatMap(({ points }) => points).sort(inOrder) : same[0].points,
  }));
}
