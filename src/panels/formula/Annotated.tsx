import { useState, type ReactElement, type SyntheticEvent } from 'react';
import type { Role } from '../roles.ts';
import type { Line } from './maths.ts';
import type { Note } from './stepNotes.ts';
import { Working } from './Working.tsx';

/** Maths with a note on each term. The buttons are the keyboard's way to terms that KaTeX hides. */
export function Annotated({ lines, notes }: { lines: Line[]; notes: Note[] }): ReactElement {
  const [chosen, setChosen] = useState<Role | null>(null);
  const noteOn = (role: Role | null): Note | undefined => notes.find((note) => note.role === role);
  const note = noteOn(chosen) ?? noteOn('scale') ?? noteOn('offset') ?? notes.at(-1);
  const choose = ({ target }: SyntheticEvent): void => {
    const term = (target as Element).closest<HTMLElement>('[data-role]');
    setChosen((term?.dataset.role as Role | undefined) ?? null);
  };

  return (
    <div
      className="formula"
      onPointerOver={(event) => event.pointerType === 'mouse' && choose(event)}
      onPointerLeave={(event) => event.pointerType === 'mouse' && setChosen(null)}
      onClick={choose}
      onFocus={choose}
      onBlur={() => setChosen(null)}
      onKeyDown={(event) => event.key === 'Escape' && setChosen(null)}
    >
      <Working lines={lines} />
      <div className="formula-notes">
        <div className="formula-terms" role="group" aria-label="Terms">
          {notes.map(({ role, label }) => (
            <button key={role} type="button" data-role={role} aria-pressed={role === chosen}>
              {label}
            </button>
          ))}
        </div>
        {note && (
          <p
            className="formula-note"
            data-chosen={note.role === chosen || undefined}
            aria-live={chosen ? 'polite' : 'off'}
          >
            <b data-role={note.role}>{note.label}</b> {note.text}
          </p>
        )}
      </div>
    </div>
  );
}
