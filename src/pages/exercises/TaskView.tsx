import type { ReactElement } from 'react';
import { answerName, ONLY, TICKED, type Task } from './exercise.ts';
import { pickedIn } from './kinds/parents.ts';
import { ReliefMap } from '../../panels/map/ReliefMap.tsx';
import type { Answers } from './progress.ts';
import { AnswerBox } from '../../ui/AnswerBox.tsx';
import { FillIn } from './FillIn.tsx';
import { StepFigure } from './StepFigure.tsx';

interface Props {
  task: Task;
  answers: Answers;
  checked: Answers | null;
  /** Whether a figure may show the answer. */
  isRevealed: boolean;
  onAnswer: (name: string, text: string) => void;
}

export function TaskView({ task, answers, checked, isRevealed, onAnswer }: Props): ReactElement {
  const toggle = (name: string): void => onAnswer(name, answers[name] ? '' : TICKED);
  switch (task.type) {
    case 'number':
      return (
        <>
          {task.figure && <StepFigure {...task.figure} isRevealed={isRevealed} />}
          <label className="exercise-number">
            <span>{task.label}</span>
            <AnswerBox value={answers[ONLY] ?? ''} onChange={(text) => onAnswer(ONLY, text)} />
          </label>
        </>
      );
    case 'points':
      return (
        <StepFigure
          sheet={task.sheet}
          step={task.step}
          isRevealed={isRevealed}
          picked={pickedIn(answers, task.sheet, task.step)}
          onPick={(point) => toggle(answerName(point))}
        />
      );
    case 'ticks':
      return (
        <div className="exercise-options">
          {task.options.map((option) => (
            <label key={option} className="row">
              <input type="checkbox" checked={option in answers} onChange={() => toggle(option)} />
              <span>{option}</span>
            </label>
          ))}
        </div>
      );
    case 'maps':
      return (
        <div className="exercise-options exercise-maps" role="radiogroup" aria-label="Maps">
          {task.maps.map(({ name, looks, field }) => (
            <label key={name} className="row">
              <ReliefMap field={field} />
              <input
                type="radio"
                name={ONLY}
                checked={answers[ONLY] === name}
                onChange={() => onAnswer(ONLY, name)}
              />
              <span>{name}</span>
              <span className="unseen">{`: ${looks}`}</span>
            </label>
          ))}
        </div>
      );
    case 'sheet':
      return <FillIn sheet={task.sheet} answers={answers} checked={checked} onAnswer={onAnswer} />;
  }
}
