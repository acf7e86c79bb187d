import { useId, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { LAND } from '../../../content/land/credit.ts';
import { FORMAT_NAMES, FORMATS, type FormatName } from '../../files/formats.ts';
import { inspecting, mapOf } from '../../state/inspecting.ts';
import type { Terrain } from '../../state/terrains.ts';
import type { Moment } from '../../terrain/moment.ts';
import { stepCount } from '../../terrain/schedule.ts';
import { useScale } from '../stage/useScale.ts';
import { useAppState, useSetting } from '../useAppState.ts';
import { cancelSaving, saveFile, savePicture, saving } from './saving.ts';
import { subjectsOf } from './subjects.ts';
import { viewPicture } from './viewPicture.ts';
import './download.css';

/** Without `onSave` the format is listed, but not on offer. */
function Offer(props: { label: string; note: string; onSave?: () => void }): ReactElement {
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
  const { progress, saved, error } = useStore(saving);
  return (
    <div className="download-status">
      <span role="status">
        {progress !== undefined && 'Writing'}
        {saved && `Downloaded ${saved}`}
        {error && <span className="problem">Not written. {error}</span>}
      </span>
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

function noteOn(format: FormatName, { recipe, range, stepsFrom }: Terrain): string {
  if (format === 'steps' && !stepsFrom)
    return 'This terrain is not shown point by point, so it has none.';
  // Until a noise is summed to the end, its range is an estimate.
  const note = FORMATS[format].note(recipe?.octaves ? undefined : range);
  return format === 'steps' && !recipe
    ? `${note} Each scale is the largest offset measured in its iteration.`
    : note;
}

/** A picture shows the timeline's moment, so its name says which. */
function momentName({ recipe }: Terrain, { placed, field }: Moment): string {
  const { octaves } = recipe ?? {};
  if (octaves) return `_${octaves.alone ? 'octave' : 'octaves'}${octaves.count}`;
  return placed < stepCount(field.size) ? `_step${placed}` : '';
}

export default function Download(): ReactElement {
  const shown = useAppState((state) => state.shown);
  const map = useStore(inspecting, (state) => mapOf(shown.terrains[0], state));
  const sea = useSetting('sea');
  const scale = useScale(shown.terrains);
  const [wanted, setWanted] = useState(0);
  const subjects = subjectsOf(shown, map);
  if (subjects.length === 0) return <p>There is no terrain in view yet.</p>;

  const at = Math.min(wanted, subjects.length - 1);
  const [subject, terrain, moment] = [subjects[at], shown.terrains[at], shown.moments[at]];
  const { size } = terrain.field;
  const takes = (format: FormatName): boolean =>
    size <= (FORMATS[format].maxSize ?? size) && (format !== 'steps' || !!terrain.stepsFrom);
  return (
    <div className="download">
      {subjects.length > 1 && (
        <label className="control">
          Terrain
          <select value={at} onChange={(event) => setWanted(event.target.selectedIndex)}>
            {subjects.map(({ label }, index) => (
              <option key={label} value={index}>
                {label}
              </option>
            ))}
          </select>
        </label>
      )}
      <p>
        The finished terrain, {size} × {size} points
        {map && size < map.inspection.size && ': every second one of yours'}.{' '}
        {shown.exhibit === 'land' && !terrain.recipe && LAND.credit}
      </p>
      <ul>
        {FORMAT_NAMES.map((format) => (
          <Offer
            key={format}
            label={FORMATS[format].label}
            note={noteOn(format, terrain)}
            onSave={takes(format) ? () => void saveFile(format, terrain, subject, sea) : undefined}
          />
        ))}
        <Offer
          label="Picture"
          note="A PNG of the view as it is now: in 3D if that is showing, and otherwise from above."
          onSave={() =>
            void savePicture(`${subject.stem}${momentName(terrain, moment)}_picture.png`, () =>
              viewPicture(subject.panels, moment, scale),
            )
          }
        />
      </ul>
      <Status />
    </div>
  );
}
