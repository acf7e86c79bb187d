import { use, useEffect, useId, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { FORMAT_NAMES, FORMATS, type FormatName } from '../../files/formats.ts';
import type { Shown } from '../../state/figure.ts';
import { VIEWS, type UseDrawings } from '../../state/registry.ts';
import { findFullSize, hasSteps, type Terrain } from '../../state/terrain.ts';
import { Retry } from '../../ui/Retry.tsx';
import { StageParts } from '../parts.ts';
import { useFigureState, useSetting, useFigure } from '../useFigure.ts';
import { useHeightAxis } from '../useHeightAxis.ts';
import { listDownloadables } from './downloadables.ts';
import { listFigures } from './figures.tsx';
import { cancelSaving, saveFigure, saveFile, saving } from './saving.ts';

/** Without `onSave` the format is listed, but not on offer. */
function Format(props: { label: string; note: string; onSave?: () => void }): ReactElement {
  const id = useId();
  return (
    <li>
      <button
        type="button"
        aria-describedby={id}
        aria-disabled={!props.onSave}
        onClick={props.onSave}
      >
        {props.label}
      </button>
      <span id={id}>{props.note}</span>
    </li>
  );
}

function Status(): ReactElement {
  const { progress, saved, error, retry } = useStore(saving);
  return (
    <div className="download-status">
      <span role="status">
        {progress !== undefined && <span>Writing</span>}
        {saved && <span>{`Downloaded ${saved}`}</span>}
        {error && !retry && <span className="problem">{`Not written. ${error}`}</span>}
      </span>
      {retry && <Retry onRetry={retry}>{`Not written. ${error}`}</Retry>}
      {progress !== undefined && (
        <>
          <progress value={progress} aria-label="Writing" />
          <button type="button" onClick={cancelSaving}>
            Cancel
          </button>
        </>
      )}
    </div>
  );
}

function noteOn(format: FormatName, terrain: Terrain, size: number): string {
  if (format === 'steps' && !hasSteps(terrain))
    return 'This terrain is not shown point by point, so it has none.';
  // Until a noise is summed to the end, its range is an estimate.
  const note = FORMATS[format].note(terrain.kind === 'octaves' ? undefined : terrain.range, size);
  return format === 'steps' && terrain.kind === 'imported'
    ? `${note} Each scale is the largest offset measured in its iteration.`
    : note;
}

interface FiguresProps {
  useDrawings: UseDrawings;
  shown: Shown;
  at: number;
  stem: string;
}

function Figures({ useDrawings, shown, at, stem }: FiguresProps): ReactElement {
  const figures = listFigures({
    ...useDrawings(shown, at),
    stem,
    terrain: shown.terrains[at],
    snapshot: shown.snapshots[at],
    axis: useHeightAxis(shown.terrains),
    owner: useFigure(),
    parts: use(StageParts),
  });
  return (
    <ul aria-label="Figures">
      {figures.map((figure) => (
        <Format
          key={figure.name}
          label={figure.label}
          note={figure.note}
          onSave={() => void saveFigure(figure)}
        />
      ))}
    </ul>
  );
}

export default function Download(): ReactElement {
  const shown = useFigureState((state) => state.shown);
  const sea = useSetting('sea');
  const [wanted, setWanted] = useState(0);
  const [drawer, setDrawer] = useState<{ view: string; useDrawings: UseDrawings }>();
  const { view } = shown;
  useEffect(() => {
    // The view itself reports code that could not be loaded.
    VIEWS[view].loadDrawings().then(
      ({ useDrawings }) => setDrawer({ view, useDrawings }),
      () => {},
    );
  }, [view]);
  const choices = listDownloadables(shown);
  if (choices.length === 0) return <p>There is no terrain in view yet.</p>;

  const at = Math.min(wanted, choices.length - 1);
  const [choice, terrain] = [choices[at], shown.terrains[at]];
  const size = findFullSize(terrain);
  const takes = (format: FormatName): boolean =>
    size <= (FORMATS[format].maxSize ?? size) && (format !== 'steps' || hasSteps(terrain));
  return (
    <div className="download">
      {choices.length > 1 && (
        <label className="control">
          Terrain
          <select value={at} onChange={(event) => setWanted(event.target.selectedIndex)}>
            {choices.map(({ label }, index) => (
              <option key={label} value={index}>
                {label}
              </option>
            ))}
          </select>
        </label>
      )}
      {drawer?.view === view && (
        <Figures
          key={view}
          useDrawings={drawer.useDrawings}
          {...{ shown, at }}
          stem={choice.stem}
        />
      )}
      <details>
        <summary>Height maps and meshes</summary>
        <p>{`The finished terrain, ${size} × ${size} points. ${choice.note}`}</p>
        <ul>
          {FORMAT_NAMES.map((format) => (
            <Format
              key={format}
              label={FORMATS[format].label}
              note={noteOn(format, terrain, size)}
              onSave={takes(format) ? () => void saveFile(format, terrain, choice, sea) : undefined}
            />
          ))}
        </ul>
      </details>
      <Status />
    </div>
  );
}
