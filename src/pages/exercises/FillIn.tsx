import { useId, type ReactElement } from 'react';
import { answerName } from './exercise.ts';
import { judgeCells } from './kinds/fill.ts';
import type { Sheet } from './sheet.ts';
import type { Answers } from './progress.ts';
import { AnswerBox } from '../../ui/AnswerBox.tsx';
import { Sign } from '../../ui/Feedback.tsx';
import { SheetGrid } from './SheetGrid.tsx';

interface Props {
  sheet: Sheet;
  answers: Answers;
  checked: Answers | null;
  onAnswer: (name: string, text: string) => void;
}

/** A box keeps its mark until it is edited, so that the others can be put right one by one. */
export function FillIn({ sheet, answers, checked, onAnswer }: Props): ReactElement {
  const id = useId();
  const verdicts = judgeCells(sheet, checked ?? {}).map((verdict, at) => {
    const name = answerName(sheet.steps[at]);
    return answers[name] === checked?.[name] ? verdict : null;
  });
  return (
    <>
      <SheetGrid
        sheet={sheet}
        inBox={(step) => {
          const verdict = verdicts[step.index];
          return (
            <>
              <AnswerBox
                value={answers[answerName(step)] ?? ''}
                aria-invalid={verdict?.tone === 'wrong' || undefined}
                aria-describedby={verdict ? `${id}-${step.index}` : undefined}
                onChange={(text) => onAnswer(answerName(step), text)}
              />
              {verdict && <Sign tone={verdict.tone} />}
            </>
          );
        }}
      />
      <div
        className="exercise-notes"
        hidden={verdicts.every((verdict) => !verdict || verdict.tone === 'right')}
      >
        {verdicts.map(
          (verdict, at) =>
            verdict && (
              <div
                key={at}
                id={`${id}-${at}`}
                className="feedback"
                hidden={verdict.tone === 'right'}
              >
                <Sign tone={verdict.tone} />
                <span>
                  <b>{`Box ${at + 1}.`}</b> <span>{verdict.says}</span>
                </span>
              </div>
            ),
        )}
      </div>
    </>
  );
}
