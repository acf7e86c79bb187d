import { ratio } from './evidence.ts';
import type { Inspection } from './inspection.ts';

export type Verdict = 'sound' | 'faulty' | 'unsure';

/** An inspection in one word. A map that is not diamond-square at all has no fault to find. */
export function verdictFor({ findings, isSound }: Inspection): Verdict {
  if (isSound) return 'sound';
  return findings.some(({ kind }) => kind !== 'not-diamond-square') ? 'faulty' : 'unsure';
}

/** All that a tick stands for. */
export function describeFit({ roughness, iterations }: Inspection): string {
  const fitted = iterations.filter((one) => one.fitted).map(({ iteration }) => iteration);
  return `The centres, sides and borders fit the mean of their parents. In iterations ${fitted[0]} to ${fitted.at(-1)}, their offsets shrink as with a roughness of ${ratio(roughness!)}. The first iterations have too few points to check as closely.`;
}
