import { figure, markEvenly } from '../evidence.ts';
import type { Suspicion } from '../inspection.ts';
import { concatenate, estimateMean, exceeds } from '../statistics.ts';
import { listGroups } from '../survey.ts';
import type { Inquiry } from '../weights.ts';

/**
 * Saving a finished map coarsely moves as many points up as down, and is no fault. Whole-number
 * arithmetic cuts every new point one way: down, or towards zero.
 */
export function checkRounding(inquiry: Inquiry): Suspicion | null {
  const { size, heights, levels, precision, dropsFractions, certainty } = inquiry;
  const level = levels[levels.length - 1];
  const {
    iteration,
    centres: { rms },
  } = level;
  const points = listGroups(level).flatMap((group) => group.points);
  const offsets = concatenate(listGroups(level).map((group) => group.offsets));
  const step = precision.even ? precision.step : 0;
  if ((step === 0 || points.length < 600) && !dropsFractions) return null;
  const outwards = offsets.map((offset, index) => offset * Math.sign(heights[points[index]]));
  const isCut = [offsets, outwards]
    .map(estimateMean)
    .some((mean) => mean.value < 0 && exceeds(mean, 0.15 * step, certainty));
  if (!isCut && !dropsFractions) return null;
  const lost = points.filter((_, index) => Math.abs(offsets[index]) < step);
  return {
    kind: 'rounded',
    title: 'Fractions are cut off',
    evidence: `${dropsFractions ? 'Averages' : 'New points'} are cut to steps of ${figure(step)}, beside an RMS offset of ${figure(rms)} at the centres of iteration ${iteration}.`,
    cause:
      'The heights are kept as whole numbers, or averaged by whole-number division, which drops the fraction. Compute in floating point, and round only when saving.',
    points: markEvenly(size, lost),
    // Whole numbers throughout are a fair choice while the offsets stay well above them.
    isWeak: rms > 1.2 * step && !dropsFractions,
  };
}
