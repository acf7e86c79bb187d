import { useRef, useState, type ReactElement } from 'react';
import { EXERCISE_KINDS, type ExerciseKind } from '../../../content/exercises.ts';
import { clearProgress, useIsUnsaved } from './progress.ts';

/** Says where progress is kept, and asks before clearing it. */
export function ClearProgress(props: { kind: ExerciseKind; onClear: () => void }): ReactElement {
  const { kind, onClear } = props;
  const isUnsaved = useIsUnsaved(kind);
  const [isAsking, setIsAsking] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);

  function clear(kinds: readonly ExerciseKind[]): void {
    clearProgress(kinds);
    onClear();
    setIsAsking(false);
    opener.current?.focus();
  }

  return (
    <div className="exercise-storage">
      <span>
        {isUnsaved
          ? 'This browser is not saving progress, so it lasts until you leave.'
          : 'Progress stays in this browser.'}
      </span>
      <button
        ref={opener}
        type="button"
        className="bare"
        aria-expanded={isAsking}
        onClick={() => setIsAsking(!isAsking)}
      >
        {isAsking ? 'Keep it' : 'Clear…'}
      </button>
      {isAsking && (
        <div className="row">
          <button type="button" onClick={() => clear([kind])}>
            Clear this exercise
          </button>
          <button type="button" onClick={() => clear(EXERCISE_KINDS)}>
            Clear all exercises
          </button>
        </div>
      )}
    </div>
  );
}
