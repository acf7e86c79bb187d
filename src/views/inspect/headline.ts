import { ratio } from '../../terrain/inspect/evidence.ts';
import { EXAMPLES } from '../../terrain/inspect/examples.ts';
import type { Inspection } from '../../terrain/inspect/inspection.ts';
import { describeFit, verdictFor } from '../../terrain/inspect/verdict.ts';
import type { InspectedMap } from './state.ts';

export interface Headline {
  tone: 'good' | 'bad' | 'open';
  text: string;
}

function markGuess(example: number, guess: InspectedMap['guess']): Headline {
  if (!guess) return { tone: 'open', text: 'What does this program do wrong?' };
  if (guess === 'none') return { tone: 'open', text: 'Here is what the offsets show' };
  return guess === EXAMPLES[example - 1].kind
    ? { tone: 'good', text: 'Yes, that is the bug' }
    : { tone: 'bad', text: 'Not that one. Here is the bug' };
}

export function writeHeadline({
  example,
  guess,
  inspection,
}: Pick<InspectedMap, 'example' | 'guess' | 'inspection'>): Headline {
  if (example !== null) return markGuess(example, guess);
  const { findings } = inspection;
  const verdict = verdictFor(inspection);
  if (verdict === 'sound')
    return { tone: 'good', text: `It fits, with roughness ${ratio(inspection.roughness!)}` };
  if (verdict === 'faulty') {
    const text = findings.length === 1 ? 'One fault found' : `${findings.length} faults found`;
    return { tone: 'bad', text };
  }
  if (findings.length > 0) return { tone: 'open', text: 'This map does not fit the algorithm' };
  return { tone: 'open', text: 'Unsure whether this is sound' };
}

/** What the tick stands for, or why a map with no finding has none. */
export function findReason(inspection: Inspection): string | null {
  if (inspection.isSound) return describeFit(inspection);
  return inspection.findings.length === 0 ? inspection.caveats[0] : null;
}
