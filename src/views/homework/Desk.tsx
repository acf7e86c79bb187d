import type { ReactElement } from 'react';
import { MAX_FILES } from '../../files/limits.ts';
import { Controls } from '../../stage/controls/Control.tsx';
import { ViewLink } from '../../stage/ViewLink.tsx';
import { writeLink } from '../../state/link.ts';
import { completePreset, TERRAIN_CONTROLS } from '../../state/settings.ts';
import type { Assignment } from '../../terrain/homework/assignment.ts';
import { PORTABLE_SEEDS } from '../../terrain/portable.ts';
import { formatCount } from '../../text/numbers.ts';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { HandIn } from '../../ui/HandIn.tsx';
import { LocalOnly } from '../../ui/LocalOnly.tsx';
import { saveBlob } from '../../ui/saveBlob.ts';
import { handInFiles, showPage } from './actions.ts';
import { writeAssignmentAddress } from './AssignmentSheet.tsx';
import { STARTERS, writeStarter } from './starters.ts';
import { TABLE } from './state.ts';

interface Props {
  assignment: Assignment;
  /** How many files have been marked against it. */
  marked: number;
}

/** Beside the assignment: its starter files, where to hand it in, and how to set another. */
export function Desk({ assignment, marked }: Props): ReactElement {
  const address = writeAssignmentAddress(assignment);
  // The assignment's own seed would give its answer away.
  const seed = (assignment.seed + 1) % PORTABLE_SEEDS;
  const worked = completePreset({
    ...assignment,
    seed,
    view: 'steps',
    numbers: 'portable',
    step: 1,
  });
  const isTellable = assignment.edges === 'wrap' || new Set([0, ...assignment.corners]).size === 5;
  return (
    <div className="desk">
      <section>
        <h3>Start from a file</h3>
        <p>Each has the draw and the saving written, and leaves the algorithm to you.</p>
        <p className="row">
          {STARTERS.map(({ language, file, template }) => (
            <button
              key={file}
              type="button"
              onClick={() =>
                saveBlob(file, new Blob([writeStarter(template, assignment, address)]))
              }
            >
              {language}
            </button>
          ))}
        </p>
      </section>
      <section>
        <h3>Check your heights</h3>
        <HandIn onFiles={handInFiles} takesMany verb="Check" />
        {marked > 0 && (
          <p>
            <button type="button" className="homework-link" onClick={() => showPage(TABLE)}>
              {`The marks so far (${marked})`}
            </button>
          </p>
        )}
        <p className="quiet">
          Nothing is uploaded. Stuck?{' '}
          <ViewLink view="steps" query={writeLink(worked)}>
            Step through it with another seed
          </ViewLink>
          . A program with random numbers of its own belongs in{' '}
          <ViewLink view="inspect">Inspect</ViewLink>.
        </p>
      </section>
      <details>
        <summary>For teachers: set your own</summary>
        <Controls names={['size', ...TERRAIN_CONTROLS]} />
        {!isTellable && (
          <p>Mistakes are easier to tell apart if the corners all differ, and none is 0.</p>
        )}
        <p className="row">
          <CopyButton text={() => address}>Copy the link</CopyButton>
          <button type="button" onClick={() => print()}>
            Print the assignment
          </button>
        </p>
        <LocalOnly />
        <p>
          Collect the source code too. This page can give anyone the right heights, so a tick does
          not show who made them.
        </p>
        <p className="quiet">
          {`To mark a class, open that link and drop its files or folders here, up to ${formatCount(MAX_FILES)} files.`}
        </p>
      </details>
    </div>
  );
}
