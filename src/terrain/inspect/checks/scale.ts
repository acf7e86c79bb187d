import { fitDecay, type Spread } from '../decay.ts';
import { figure, markEvenly, markLargest } from '../evidence.ts';
import type { Finding } from '../inspection.ts';
import { tallyOffsets } from '../offsets.ts';
import { CERTAINTY, difference, exceeds, type Estimate } from '../statistics.ts';
import { CLEAR_STEPS, isClamped, type Survey } from '../survey.ts';
import type { Inquiry } from '../weights.ts';

/** The roughest and the smoothest terrain that must pass as sound. */
const SOUND_ROUGHNESS = { low: 0.2, high: 3.5 };
/** In roughness, between two pairs of iterations. Whole-number draws stay within this. */
const HARMLESS_CHANGE = 0.3;

/** The roughness between two iterations in a row. */
interface Fall extends Estimate {
  from: Spread;
  to: Spread;
  /** The later offsets are lost in rounding, so the true fall may be steeper. */
  isLost: boolean;
}

function listFalls({ precision, isUniform }: Survey, spreads: readonly Spread[]): Fall[] {
  const floor = 2 * CLEAR_STEPS * precision.step;
  // Of the logarithm of an RMS, times the number of points.
  const variance = isUniform ? 0.22 : 0.55;
  return spreads.slice(1).flatMap((to, at) => {
    const from = spreads[at];
    if (from.rms <= floor || to.iteration > from.iteration + 1) return [];
    const value = Math.log2(from.rms / Math.max(to.rms, floor));
    const error = Math.LOG2E * Math.sqrt(variance / from.count + variance / to.count);
    return [{ from, to, value, error, isLost: to.rms <= floor }];
  });
}

function quote({ rms, iteration }: Spread): string {
  return `${figure(rms)} in iteration ${iteration}`;
}

function describeFall({ from, to }: Fall): string {
  return `from ${quote(from)} to ${quote(to)}`;
}

function describeDecay(survey: Survey, title: string, evidence: string, { to }: Fall): Finding {
  return {
    kind: 'decay',
    title,
    evidence: `${evidence} The marks are centres of iteration ${to.iteration}.`,
    cause:
      'The scale is probably reduced inside a loop over rows or points, reduced by subtraction, or kept in a whole number that reaches 0. Keep it in floating point, and multiply it by 2^−roughness once after every iteration.',
    points: markEvenly(survey.size, survey.levels[to.iteration - 1].centres.points),
  };
}

/** A wrong parent can only add to the offsets, so this holds whatever else is wrong. */
export function checkCollapse(inquiry: Inquiry, spreads: readonly Spread[]): Finding | null {
  const fall = listFalls(inquiry, spreads).find(
    ({ value, error, from, to }) =>
      value - SOUND_ROUGHNESS.high > inquiry.certainty * error &&
      // Corners and a centre set by hand can swell the first offsets.
      (from.iteration > 2 || inquiry.lastClear <= to.iteration),
  );
  if (!fall) return null;
  const evidence = `The RMS offset falls ${describeFall(fall)}. At a roughness of 1 it would only halve.`;
  return describeDecay(inquiry, 'The noise dies out far too fast', evidence, fall);
}

function checkNoDecay(inquiry: Inquiry, spreads: readonly Spread[], name: string): Finding | null {
  const { step } = inquiry.precision;
  const clear = spreads.filter(({ rms }) => rms > CLEAR_STEPS * step);
  // The errors are those of Gaussian draws. A doubt must reach far, or a level line gets a tick.
  const margin = inquiry.certainty < CERTAINTY.finding ? 2.4 : inquiry.isUniform ? 3 : 4.5;
  // The shorter span catches a scale that shrinks at first and then sticks.
  for (const span of [5, 3]) {
    const decay = fitDecay(clear, inquiry.precision, span);
    if (!decay) return null;
    const { roughness, error, fitted } = decay;
    if (roughness > Math.min(0.1, SOUND_ROUGHNESS.low - margin * error)) continue;
    if (fitted.length < 3) continue;
    // The last iterations have most of the points, and so decide the roughness.
    const [first, last] = [fitted.at(-3)!, fitted.at(-1)!];
    if (isClamped(inquiry.limits) && first.count < 24) continue;
    // Truncation adds noise of its own, which flattens the line near one step.
    if (last.count < 100 || (last.rms < 1.5 * step && roughness > 0.04)) continue;
    return {
      kind: 'no-decay',
      title: roughness < -0.1 ? 'The noise grows' : 'The noise does not shrink',
      evidence: `The RMS offset of the ${name} is ${quote(first)} and ${quote(last)}. At a roughness of 1 it would halve in each iteration. The marks are the tallest late spikes.`,
      cause:
        'The scale is not reduced, or the reduced value is not the one that is used. Multiply it by 2^−roughness after every iteration, and check that nothing resets it or holds it at a minimum.',
      points: markLargest(inquiry.size, [inquiry.levels[last.iteration - 1].centres]),
    };
  }
  return null;
}

/** Large noise drives a map into its clamp everywhere, and leaves no point with room to measure. */
export function checkClampedNoise(inquiry: Inquiry): Finding | null {
  if (!isClamped(inquiry.limits)) return null;
  const spreads = tallyOffsets(inquiry, 'centres');
  const line = fitDecay(spreads, inquiry.precision, 3);
  // The clamp itself levels the line a little.
  const isLevel = line && line.roughness + 2 * line.error < 0.06;
  return isLevel ? checkNoDecay(inquiry, spreads, 'centres') : null;
}

/** The scale should fall by one factor, in every iteration. */
export function checkScale(
  inquiry: Inquiry,
  spreads: readonly Spread[],
  name: string,
): Finding | null {
  const plain = checkNoDecay(inquiry, spreads, name);
  if (plain) return plain;
  // The RMS of fewer points is often far too small by chance.
  const sure = spreads.filter(({ count }) => count >= 48);
  const falls = listFalls(inquiry, sure);
  for (const later of falls.toReversed()) {
    for (const earlier of falls.slice(0, falls.indexOf(later)).reverse()) {
      const change = difference(later, earlier);
      if (
        !exceeds(change, HARMLESS_CHANGE, inquiry.certainty) ||
        (later.isLost && change.value < 0)
      )
        continue;
      const evidence = `The RMS offset of the ${name} goes ${describeFall(earlier)}, but ${describeFall(later)}. It should fall by the same factor every time.`;
      return describeDecay(inquiry, 'The noise shrinks erratically', evidence, later);
    }
  }
  return null;
}
