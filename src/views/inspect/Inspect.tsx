import { useEffect, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { useDrawings as useStepDrawings } from '../../stage/StepPanels.tsx';
import { useSetting } from '../../stage/useFigure.ts';
import type { Shown } from '../../state/figure.ts';
import type { Drawings } from '../../state/registry.ts';
import { FileView, JobNotice } from '../../ui/FileView.tsx';
import { connectInspecting, dropJob, openFiles } from './actions.ts';
import { MapView } from './MapView.tsx';
import { chartOffsets } from './Measurements.tsx';
import { inspecting, type InspectedMap } from './state.ts';
import { Welcome } from './Welcome.tsx';
import './inspect.css';

/** Apart, so that progress does not redraw an open map. */
function JobStatus(): ReactElement | null {
  const job = useStore(inspecting, (state) => state.job);
  return job && <JobNotice job={job} doing="Measuring" onDrop={dropJob} />;
}

function useMap({ terrains }: Shown): InspectedMap | undefined {
  return useStore(inspecting, ({ maps }) => maps.find(({ terrain }) => terrain === terrains[0]));
}

export function useDrawings(shown: Shown): Drawings {
  const map = useMap(shown);
  const node = map && chartOffsets(map.inspection, shown.snapshots[0].step?.iteration);
  return {
    ...useStepDrawings(shown),
    charts: node ? [{ label: 'Offsets by iteration', node }] : [],
  };
}

export default function Inspect({ shown }: { shown: Shown }): ReactElement {
  useEffect(connectInspecting, []);
  const map = useMap(shown);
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
