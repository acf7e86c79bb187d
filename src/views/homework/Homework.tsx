import { useEffect, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { useAppState } from '../../stage/useAppState.ts';
import { assignmentIn } from '../../state/assignmentLink.ts';
import type { Shown } from '../../state/store.ts';
import { FileView, JobNotice } from '../../ui/FileView.tsx';
import { handInFiles, prepareMarking, stopMarking } from './actions.ts';
import { AssignmentSheet } from './AssignmentSheet.tsx';
import { Desk } from './Desk.tsx';
import { MarkedMapView } from './MarkedMapView.tsx';
import { MarkTable } from './MarkTable.tsx';
import { handedIn, isMarkedFor } from './state.ts';
import './homework.css';

export default function Homework({ shown }: { shown: Shown }): ReactElement {
  useEffect(() => {
    prepareMarking();
    return stopMarking;
  }, []);
  const settings = useAppState((state) => state.settings);
  const { table, map, link, job } = useStore(handedIn);
  const assignment = assignmentIn(settings);

  function content(): ReactElement {
    if (map && map.terrain === shown.terrains[0]) {
      return <MarkedMapView map={map} shown={shown} isFromTable={table !== null} />;
    }
    if (table && isMarkedFor(settings)) return <MarkTable {...table} />;
    return (
      <div className="file-page homework-page homework-start">
        <AssignmentSheet assignment={assignment} takesFocus={link !== ''} />
        <Desk assignment={assignment} />
      </div>
    );
  }
  return (
    <FileView onFiles={handInFiles} invitation="Drop one map, or a whole class’s">
      {job && <JobNotice job={job} doing="Marking" onDrop={stopMarking} />}
      {content()}
    </FileView>
  );
}
