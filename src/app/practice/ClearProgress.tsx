import { useRef, useState, type ReactElement } from 'react';
import { KINDS, type Kind } from '../../../content/exercises/titles.ts';
import { clearProgress } from '../../state/progress.ts';
import { useIsUnsaved } from './useProgress.ts';

/** Says where progress is kept, and asks before clearing it. */
export function ClearProgress(props: { kind: Kind; onClear: () => void }): ReactElement {
  const { kind, onClear } = props;
  const isUnsaved = useIsUnsaved(kind);
  const [isAsking, setIsAsking] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);

  function clear(kinds: readonly Kind[]): void {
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
        <div>
          <button type="button" onClick={() => clear([kind])}>
            Clear this exercise
          </button>
          <button type="button" onClick={() => clear(KINDS)}>
            Clear all exercises
          </button>
        </div>
      )}
    </div>
  );
}
