import type { ReactElement, ReactNode } from 'react';
import './feedback.css';

type Tone = 'right' | 'wrong' | 'carried' | 'open';

const SIGNS: Record<Tone, string> = {
  right: 'M4 8.5l3 3 5-7',
  wrong: 'M5 5l6 6M11 5l-6 6',
  carried: 'M4.5 4.5v5h7M9 7l2.5 2.5L9 12',
  open: 'M8 7.5V12M8 4.4v.1',
};

/** A shape for each tone, so that colour is never the only cue. */
export function Sign({ tone }: { tone: Tone }): ReactElement {
  return (
    <svg className="sign" data-tone={tone} viewBox="0 0 16 16" aria-hidden>
      <circle cx={8} cy={8} r={8} />
      <path d={SIGNS[tone]} />
    </svg>
  );
}

interface Props {
  verdict: { tone: Tone; says: string } | null;
  /** Shown until there is a verdict. */
  children?: ReactNode;
}

export function Feedback({ verdict, children }: Props): ReactElement {
  return (
    <div className="feedback" role="status" data-tone={verdict?.tone}>
      {verdict && <Sign tone={verdict.tone} />}
      <span>{verdict?.says ?? children}</span>
    </div>
  );
}
