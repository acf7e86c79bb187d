import type { ReactElement } from 'react';
import { shows, type Snapshot } from '../../terrain/snapshot.ts';
import type { Step } from '../../terrain/step.ts';
import { relation, stepNumbers } from '../../text/stepNumbers.ts';
import { useBox } from '../../ui/useBox.ts';
import { useStepMoment, type StepProgress } from '../stepAnimation.ts';
import { uncover } from './stepWorking.ts';

const USUAL_BOX = { width: 250, height: 18, em: 15 };
/** In em: a character of a number, the three signs, and the two words beside their numbers. */
const CHARACTER = 0.5;
const SIGNS = 2.6;
const WORDS = 5.4;

interface Props {
  snapshot: Snapshot & { step: Step };
  stepProgress: StepProgress;
}

/** A step in one line: average 6 + offset 6 = 12. */
export function ShortSum({ snapshot, stepProgress }: Props): ReactElement {
  const [ref, { width, em }] = useBox<HTMLParagraphElement>(USUAL_BOX);
  useStepMoment(ref, stepProgress);
  const { step, reveal } = snapshot;
  const { average, offset, height } = stepNumbers(step);
  const start = uncover(reveal, 'average', average).text;
  const [move, end] = [offset, height].map((value) => uncover(reveal, 'height', value).text);
  const spare = width / em - SIGNS - CHARACTER * (start + move + end).length;
  const isLong = spare < WORDS;
  const hasTerms = spare >= 0;
  return (
    <p ref={ref} className="short-sum" data-long={(isLong && hasTerms) || undefined}>
      {hasTerms ? (
        <span className="short-terms">
          <span data-role="average">
            <span>average</span> <b translate="no">{start}</b>
          </span>{' '}
          <span>+</span>{' '}
          <span data-role="offset" data-part="offset">
            <span>offset</span>{' '}
            <b translate="no">{isLong && move.startsWith('−') ? `(${move})` : move}</b>
          </span>
        </span>
      ) : (
        <span key="word">height</span>
      )}{' '}
      <span translate="no">
        {shows(reveal, 'height') ? relation(average, offset, height) : '='}
      </span>{' '}
      <b translate="no" data-part="point">
        {end}
      </b>
    </p>
  );
}
