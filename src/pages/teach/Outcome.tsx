import { useEffect, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { IconButton } from '../../ui/Icon.tsx';
import { saveBlob } from '../../ui/saveBlob.ts';
import { discardUnreadable, reportProblem, shelf, travel, type Shelf } from './shelf.ts';

/** A text box keeps these keys for its own text. */
function undoByKey(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  const isInText = (event.target as Element).matches('input[type=text], textarea');
  if (isInText || !(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
  event.preventDefault();
  travel(key === 'y' || event.shiftKey ? 'redos' : 'undos');
}

function Unreadable({ text, cause }: NonNullable<Shelf['unreadable']>): ReactElement {
  const save = (): void => saveBlob('earlier-class.json', new Blob([text]));
  return (
    <p role="alert">
      <span>{`This browser holds an earlier class that cannot be read. ${cause}`}</span>
      <button type="button" onClick={save}>
        Save its text
      </button>
      <button type="button" onClick={discardUnreadable}>
        Discard it
      </button>
    </p>
  );
}

/** A problem or a new edit stays in view, however long the list is. Otherwise this ends the page. */
export function Outcome(): ReactElement {
  const { problem, undos, redos, unreadable, isUnsaved } = useStore(shelf);
  const [last, undone] = [undos.at(-1), redos.at(-1)];
  const [dismissed, setDismissed] = useState(undos);
  useEffect(() => {
    document.addEventListener('keydown', undoByKey);
    return () => document.removeEventListener('keydown', undoByKey);
  }, []);
  return (
    <div className="teach-outcome" data-new={undos !== dismissed || undefined}>
      {unreadable && <Unreadable {...unreadable} />}
      {isUnsaved && (
        <p role="alert">
          This browser will not keep your class. Save it as a file before you leave.
        </p>
      )}
      {problem && (
        <p role="alert">
          <span>{problem}</span>
          <button type="button" onClick={() => reportProblem(null)}>
            Dismiss
          </button>
        </p>
      )}
      {(last || undone) && (
        <p className="teach-history">
          <span role="status">{undone ? `Undone: ${undone.done}.` : `${last?.done}.`}</span>
          <button type="button" aria-disabled={!last} onClick={() => travel('undos')}>
            Undo
          </button>
          <button type="button" aria-disabled={!undone} onClick={() => travel('redos')}>
            Redo
          </button>
          <IconButton icon="close" label="Put this away" onClick={() => setDismissed(undos)} />
        </p>
      )}
    </div>
  );
}
