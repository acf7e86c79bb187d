// The motion of a move by phase or iteration: all of a phase's points rise or sink together.
import { pairs, range, sum } from 'd3-array';
import { clamp } from './clamp.ts';
import type { Lattice } from './parents.ts';
import { iterationOf, iterationsWithin, phaseStart } from './schedule.ts';

export interface Swell {
  /** The count of placed points that the picture comes from. Above the new count, it runs backwards. */
  from: number;
  /** What chooses each point's parents. */
  rule: Pick<Lattice, 'edges' | 'method'>;
}

/**
 * A moment of a swell. The points with an index from `start` up to `end` are on the move, all in
 * one phase. At `amount` 0 the surface is that of `start` placed points, and at 1 that of `end`.
 */
export interface Wave {
  start: number;
  end: number;
  amount: number;
}

/** Each iteration takes this share of the time of the one before, since it moves the land less. */
const QUICKENING = 0.9;
const PHASE_SECONDS = 0.8;
const LONGEST_SECONDS = { growth: 6, forwards: 3, backwards: 2 };

/** The stretch between two counts, cut where phases begin. */
function listPhases(from: number, to: number): [start: number, end: number][] {
  const [low, high] = [Math.min(from, to), Math.max(from, to)];
  const cuts = range(1, iterationsWithin(high) + 1)
    .flatMap((iteration) => [phaseStart(iteration), phaseStart(iteration, 'square')])
    .filter((cut) => cut > low && cut < high);
  // A whole growth rests on its four corners first.
  return pairs([...(isGrowth(from, to) ? [0] : []), low, ...cuts, high]);
}

/** Whether a swell builds a landscape from nothing, over several iterations. */
export function isGrowth(from: number, to: number): boolean {
  return from === 0 && iterationsWithin(to) > 2;
}

export function timeSwell(from: number, to: number): number {
  const kind = isGrowth(from, to) ? 'growth' : from < to ? 'forwards' : 'backwards';
  return Math.min(LONGEST_SECONDS[kind], PHASE_SECONDS * listPhases(from, to).length ** 0.75);
}

/** Where a swell between two counts of placed points stands, as `progress` goes from 0 to 1. */
export function findWave(from: number, to: number, progress: number): Wave {
  const phases = listPhases(from, to);
  // The corners and the lone first centre have little to show.
  const shares = phases.map(
    ([start, end]) => QUICKENING ** iterationOf(start) * (end > 1 ? 1 : 0.55),
  );
  const forwards = from < to ? progress : 1 - progress;
  let left = forwards * sum(shares);
  let at = 0;
  while (at < phases.length - 1 && left > shares[at]) left -= shares[at++];
  const [start, end] = phases[at];
  return { start, end, amount: forwards === 1 ? 1 : left / shares[at] };
}

/** How many points show at a moment: those on the move count as soon as they stir. */
export function countInWave({ start, end, amount }: Wave): number {
  return amount > 0 ? end : start;
}

/** How far the points have settled on their parents' average, and how far their offsets have moved them. */
export function splitWave({ amount }: Wave): { average: number; offset: number } {
  return { average: ease(amount / 0.35), offset: ease((amount - 0.2) / 0.8) };
}

/** From 0 to 1, starting and stopping gently. */
export function ease(amount: number): number {
  const linear = clamp(amount, 0, 1);
  return linear * linear * (3 - 2 * linear);
}
