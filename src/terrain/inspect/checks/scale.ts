import { fitDecay, type Spread } from '../decay.ts';
import { figure, markEvenly, markLargest } from '../evidence.ts';
import type { Finding } from '../inspection.ts';
import { CERTAINTY, type Estimate } from '../statistics.ts';
import { CLEAR_STEPS, isClamped, type Survey } from '../survey.ts';
import type { Inquiry } from '../weights.ts';

/** The roughest and the smoothest terrain that must pass as sound. */
const SOUND_ROUGHNESS = { low: 0.2, high: 3.5 };

/** The roughness between two iterations in a row. */
interface Fall extends Estimate {
  from: Spread;
  to: Spread;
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
    return [{ from, to, value, error }];
  });
}

function quote({ rms, iteration }: Spread): string {
  return `${figure(rms)} in iteration ${iteration}`;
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
  const { from, to } = fall;
  return {
    kind: 'decay',
    title: 'The offsets die out far too fast',
    evidence: `The RMS offset falls from ${quote(from)} to ${quote(to)}. At a roughness of 1 it would only halve.`,
    cause:
      'The scale is probably reduced inside a loop over rows or points, or reaches 0 by subtraction or as a whole number. Keep it in floating point, and multiply it by 2^−roughness once after every iteration.',
    points: markEvenly(inquiry.size, inquiry.levels[to.iteration - 1].centres.points),
  };
}

export function checkNoDecay(
  inquiry: Inquiry,
  spreads: readonly Spread[],
  name: string,
): Finding | null {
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
      title: roughness < -0.1 ? 'The offsets grow' : 'The offsets do not shrink',
      evidence: `The RMS offset of the ${name} is ${quote(first)} and ${quote(last)}. At a roughness of 1 it would halve in each iteration.`,
      cause:
        'The scale is not reduced, or the reduced value is not the one that is used. Multiply it by 2^−roughness after every iteration, and check that nothing resets it or holds it at a minimum.',
      points: markLargest(inquiry.size, [inquiry.levels[last.iteration - 1].centres]),
    };
  }
  return null;
}
