import { useMemo, useState, type MouseEvent, type ReactElement } from 'react';
import { shallow } from 'zustand/shallow';
import { EXERCISE_TITLES, type ExerciseKind } from '../../../content/exercises.ts';
import { open, right } from '../../text/feedback/verdict.ts';
import { CheckButton } from '../../ui/CheckButton.tsx';
import { Feedback } from '../../ui/Feedback.tsx';
import { ClearProgress } from './ClearProgress.tsx';
import { EXERCISES } from './kinds/table.ts';
import {
  markChecked,
  markShown,
  moveOn,
  saveAnswer,
  useProgress,
  type Answers,
} from './progress.ts';
import { TaskView } from './TaskView.tsx';
import './exercise.css';

const WARNING = open('That would drop your heights. Press Another again if you mean to.');
const UNCOUNTED = right('Right, but the answer was shown, so it does not count. Try another.');

export default function OpenCard({ kind }: { kind: ExerciseKind }): ReactElement {
  const { seed, answers, checked = null, wasShown, isSolved } = useProgress(kind);
  const exercise = useMemo(() => EXERCISES[kind](seed), [kind, seed]);
  // Neither is reset by a key, which would take the focus away from "Another".
  const [workedSeed, setWorkedSeed] = useState<number | null>(null);
  const [warnedOf, setWarnedOf] = useState<Answers | null>(null);
  const isWorked = workedSeed === seed;
  const isWarned = warnedOf === answers;
  const marking = checked && shallow(checked, answers) ? exercise.judge(answers) : null;
  const isRight = marking?.tone === 'right';
  const verdict = isWarned ? WARNING : isRight && wasShown ? UNCOUNTED : marking;

  function check(): void {
    setWarnedOf(null);
    markChecked(kind, answers, exercise.judge(answers).tone === 'right');
  }

  function another({ detail: clicks }: MouseEvent): void {
    const isHalfDone =
      exercise.task.type === 'sheet' && !isSolved && Object.keys(answers).length > 0;
    // The second half of a double click is no answer to a warning.
    if (isHalfDone && (!isWarned || clicks > 1)) setWarnedOf(answers);
    else moveOn(kind);
  }

  function toggleWorking(): void {
    setWorkedSeed(isWorked ? null : seed);
    markShown(kind);
  }

  return (
    <form className="exercise" aria-label={EXERCISE_TITLES[kind]}>
      <p aria-live="polite">{exercise.question}</p>
      <TaskView
        task={exercise.task}
        answers={answers}
        checked={checked}
        isRevealed={isWorked || isRight}
        onAnswer={(name, text) => saveAnswer(kind, name, text)}
      />
      <div className="row exercise-buttons">
        <CheckButton className={isRight ? undefined : 'primary'} onCheck={check} />
        <button type="button" className={isRight ? 'primary' : undefined} onClick={another}>
          Another
        </button>
        <button type="button" className="bare" aria-expanded={isWorked} onClick={toggleWorking}>
          {isWorked ? 'Hide answer' : 'Show answer'}
        </button>
      </div>
      <Feedback verdict={verdict} />
      {isWorked && (
        <ul className="exercise-working" aria-label="Worked answer">
          {exercise.working.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      )}
      <ClearProgress kind={kind} onClear={() => setWorkedSeed(null)} />
    </form>
  );
}
