import { figure, markEvenly, percent } from '../evidence.ts';
import type { Finding } from '../inspection.ts';
import { estimateMean, exceeds, pool, type Estimate } from '../statistics.ts';
import type { Group, Survey } from '../survey.ts';

/** The mean offset over the RMS: 0 for fair draws, 0.87 for draws on [0, 1). */
function lopsidedness({ offsets, rms }: Group, step: number): Estimate {
  const { value, error } = estimateMean(offsets);
  if (rms <= step || error === Infinity) return { value: 0, error: Infinity };
  // Integer division and integer draws each lose up to half a step, which is rounding, not bias.
  const beyondRounding = Math.sign(value) * Math.max(0, Math.abs(value) - step);
  // Offsets near the rounding can hide a bias, so they count for less.
  const doubt = 1 + ((2 * step) / rms) ** 2;
  return { value: beyondRounding / rms, error: (0.9 * doubt) / Math.sqrt(offsets.length) };
}

/** Side midpoints count only if `sidesHold`: with other parents, their offsets are not draws. */
export function checkBias({ size, clear, precision }: Survey, sidesHold: boolean): Finding[] {
  const centres = clear.map((level) => level.centres);
  const sides = sidesHold ? clear.flatMap((level) => level.sides) : [];
  for (const groups of [[...sides, ...centres], centres, sides]) {
    const bias = pool(groups.map((group) => lopsidedness(group, precision.step)));
    if (!exceeds(bias, 0.2)) continue;
    const { points, offsets, rms } = groups[groups.length - 1];
    const leaning = points.filter((_, index) => offsets[index] * bias.value > 0);
    return [
      {
        kind: 'biased',
        title: `The offsets push ${bias.value > 0 ? 'up' : 'down'}`,
        evidence: `In iteration ${clear[clear.length - 1].iteration}, ${percent(leaning.length / points.length)} of the offsets are ${bias.value > 0 ? 'positive' : 'negative'}, like those marked. Their mean is ${figure(estimateMean(offsets).value)}, against an RMS of ${figure(rms)}. Fair draws average 0.`,
        cause:
          'The draws are not centred on zero. Most random functions give a number from 0 to 1: use (2 × random − 1) × scale, and draw again for every point.',
        points: markEvenly(size, leaning),
      },
    ];
  }
  return [];
}
