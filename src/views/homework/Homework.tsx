import { useEffect, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { isBesideMaps, MAX_FILES } from '../../files/limits.ts';
import { useFigureState } from '../../stage/useFigure.ts';
import { assignmentIn, listUnassignable } from '../../state/assignmentLink.ts';
import type { Shown } from '../../state/figure.ts';
import { FileView, JobNotice } from '../../ui/FileView.tsx';
import { handInFiles, inspectFile, loadOpenRow, prepareMarking, stopMarking } from './actions.ts';
import { AssignmentSheet } from './AssignmentSheet.tsx';
import { Desk } from './Desk.tsx';
import { MarkedMapView } from './MarkedMapView.tsx';
import { MarkTable } from './MarkTable.tsx';
import { findEntry, handedIn, listEntries, TABLE } from './state.ts';
import './homework.css';

const FOLDERS = { most: MAX_FILES, skips: isBesideMaps };

/** Apart, so that progress does not redraw a long table. */
function JobStatus(): ReactElement | null {
  const job = useStore(handedIn, (state) => state.job);
  const file = job && 'error' in job && job.inspectable;
  return (
    job && (
      <JobNotice job={job} doing="Marking" onDrop={stopMarking}>
        {file && (
          <button type="button" onClick={() => inspectFile(file)}>
            Inspect it
          </button>
        )}
      </JobNotice>
    )
  );
}

export default function Homework({ shown }: { shown: Shown }): ReactElement {
  useEffect(prepareMarking, []);
  const settings = useFigureState((state) => state.settings);
  const entries = useStore(handedIn, (state) => listEntries(settings, state));
  const map = useStore(handedIn, (state) => state.map);
  const entry = findEntry(settings);
  useEffect(loadOpenRow, [entry]);
  const assignment = assignmentIn(settings);

  function content(): ReactElement {
    if (entry && map?.ticket === entry.ticket && map.terrain === shown.terrains[0]) {
      const hasTable = entries.length > 1;
      return (
        <MarkedMapView
          name={entry.row.file}
          map={map}
          shown={shown}
          hasTable={hasTable}
          isPasted={!entry.file.name}
        />
      );
    }
    // The table also stands in while a row's map loads, or if it cannot be read again.
    if (entry || (settings.file === TABLE && entries.length > 0))
      return <MarkTable entries={entries} />;
    return (
      <div className="file-page homework-page homework-start">
        <AssignmentSheet
          assignment={assignment}
          takesFocus={handedIn.getState().lastRow !== null || entries.length > 0}
        />
        <Desk assignment={assignment} marked={entries.length} />
      </div>
    );
  }
  return (
    <FileView onFiles={handInFiles} folders={FOLDERS} invitation="Drop one map, or a whole class’s">
      {listUnassignable(settings).map((problem) => (
        <p key={problem} className="job-error">{`In this link, ${problem}`}</p>
      ))}
      <JobStatus />
      {content()}
    </FileView>
  );
}
