import { figure, iterationSpan, markEvenly } from '../evidence.ts';
import type { Finding } from '../inspection.ts';
import type { Survey } from '../survey.ts';

/**
 * Whole numbers and 8-bit images are coarse enough to show as terraces. Sixteen bits, floats and
 * printed decimals are ordinary ways to save a map: they limit what can be told, and are no fault.
 */
function isCoarse({ precision: { step, even }, range }: Survey): boolean {
  if (!even) return false;
  const steps = (range.high - range.low) / step;
  const decimals = -Math.log10(step);
  if (Math.abs(decimals) < 1e-6) return steps < 2 ** 14;
  const isPrinted = decimals > 0 && Math.abs(decimals - Math.round(decimals)) < 1e-3;
  return !isPrinted && steps < 2 ** 10;
}

export function checkRounding(survey: Survey): Finding[] {
  const { size, levels, lastClear, precision, range } = survey;
  const { centres } = levels[levels.length - 1];
  if (lastClear === levels.length || lastClear === 0 || !isCoarse(survey)) return [];
  // A tiny grid of round numbers was more likely worked out by hand.
  if (centres.points.length < 16) return [];
  const count = Math.round((range.high - range.low) / precision.step) + 1;
  return [
    {
      kind: 'rounded',
      title: 'Rounding swamps the last iterations',
      evidence: `Heights come in steps of ${figure(precision.step)}, which allows only ${count} different values. The offsets of ${iterationSpan(lastClear + 1, levels.length)} are typically smaller than one step, so the marked points owe much of theirs to rounding.`,
      cause:
        'The heights are kept as whole numbers, or were saved as an 8-bit image. Compute in floating point, and save as text or with 16 bits.',
      points: markEvenly(
        size,
        centres.points.filter((_, index) => Math.abs(centres.offsets[index]) < precision.step),
      ),
    },
  ];
}
