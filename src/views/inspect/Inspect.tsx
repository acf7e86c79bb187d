import { useEffect, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { useSetting } from '../../stage/useAppState.ts';
import type { Shown } from '../../state/store.ts';
import { FileView, JobNotice } from '../../ui/FileView.tsx';
import { connectInspecting, dropJob, openFiles } from './actions.ts';
import { MapView } from './MapView.tsx';
import { inspecting } from './state.ts';
import { Welcome } from './Welcome.tsx';
import './inspect.css';

/** Apart, so that progress does not redraw an open map. */
function JobStatus(): ReactElement | null {
  const job = useStore(inspecting, (state) => state.job);
  return job && <JobNotice job={job} doing="Measuring" onDrop={dropJob} />;
}

export default function Inspect({ shown }: { shown: Shown }): ReactElement {
  useEffect(connectInspecting, []);
  const map = useStore(inspecting, ({ maps }) =>
    maps.find(({ terrain }) => terrain === shown.terrains[0]),
  );
  const isLoading = useStore(inspecting, ({ job }) => job !== null && 'progress' in job);
  const awaitsExample = useSetting('example') !== null && isLoading;
  // Once a map has been open, the start page replaces a button that had the focus.
  const [hadMap, setHadMap] = useState(false);
  if (map && !hadMap) setHadMap(true);
  return (
    <FileView onFiles={openFiles} invitation="Drop it anywhere">
      <JobStatus />
      {map ? (
        <MapView map={map} shown={shown} />
      ) : (
        !awaitsExample && <Welcome takesFocus={hadMap} />
      )}
    </FileView>
  );
}
