import { fitDecay, type Spread } from '../decay.ts';
import { figure, markLargest, ratio } from '../evidence.ts';
import type { Finding } from '../inspection.ts';
import type { Survey } from '../survey.ts';

/** The roughest terrain that must pass as sound. */
const LOWEST_SOUND_ROUGHNESS = 0.2;

export function checkDecay(survey: Survey, spreads: readonly Spread[]): Finding[] {
  // The shorter span catches a scale that shrinks at first and then sticks.
  for (const span of [5, 3]) {
    const decay = fitDecay(spreads, survey.precision, span);
    if (!decay) return [];
    const { roughness, error, fitted } = decay;
    if (roughness > Math.min(0.1, LOWEST_SOUND_ROUGHNESS - 3.5 * error)) continue;
    const [first, last] = [fitted[0], fitted[fitted.length - 1]];
    if (first.count < 16) continue;
    // Truncation adds noise of its own, which flattens the line near one step.
    if (last.rms < 1.5 * survey.precision.step && roughness > 0.04) continue;
    return [
      {
        kind: 'no-decay',
        title: 'The noise does not shrink',
        evidence: `The RMS offset is ${figure(first.rms)} in iteration ${first.iteration} and ${figure(last.rms)} in iteration ${last.iteration}: a roughness of ${ratio(roughness)}. At a roughness of 1 it would halve every time. The marks are the tallest late spikes.`,
        cause:
          'The scale is not reduced, or the reduced value is not the one that is used. Multiply it by 2^−roughness after every iteration, and check that nothing resets it or holds it at a minimum.',
        points: markLargest(survey.size, [survey.levels[last.iteration - 1].centres]),
      },
    ];
  }
  return [];
}
