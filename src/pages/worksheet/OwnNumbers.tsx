import { useState, type ReactElement } from 'react';
import { Control } from '../../stage/controls/Control.tsx';
import { useSetting } from '../../stage/useAppState.ts';
import { change } from '../../state/actions.ts';
import { offsetList, readSetting } from '../../state/settingKinds.ts';
import { DEFAULTS } from '../../state/settings.ts';
import type { Corners } from '../../terrain/parameters.ts';
import { Switch } from '../../ui/Switch.tsx';
import './ownNumbers.css';

/** A link leaves out four zeros, so they cannot be told from no choice at all. */
export function areChosen(corners: Corners): boolean {
  return corners.some((height) => height !== 0);
}

function OffsetsBox(): ReactElement {
  const offsets = useSetting('offsets');
  const [typed, setTyped] = useState<string | null>(null);
  const reading = typed === null ? null : readSetting('offsets', offsetList, typed);
  const problem = reading && 'problem' in reading && reading.problem;
  function type(text: string): void {
    const read = readSetting('offsets', offsetList, text);
    setTyped(text);
    if ('value' in read) change({ offsets: read.value });
  }
  return (
    <label className="control">
      <span>Offsets</span>
      <input
        type="text"
        autoComplete="off"
        placeholder="In step order, as in 4,-2,,3"
        aria-invalid={problem ? true : undefined}
        value={typed ?? offsets.join()}
        onChange={({ target }) => type(target.value)}
        onBlur={() => problem || setTyped(null)}
      />
      {problem && <span className="problem">{problem}</span>}
    </label>
  );
}

/** The teacher's corners and offsets. `corners` are those to start from. */
export function OwnNumbers({ label, corners }: { label: string; corners: Corners }): ReactElement {
  const hasCorners = areChosen(useSetting('corners'));
  const hasOffsets = useSetting('offsets').length > 0;
  const [isOn, setOn] = useState(hasCorners || hasOffsets);
  function toggle(on: boolean): void {
    setOn(on);
    change({ corners: on ? corners : DEFAULTS.corners, offsets: [] });
  }
  return (
    <div className="row own-numbers">
      <Switch isOn={isOn} onChange={toggle}>
        {label}
      </Switch>
      {isOn && (
        <>
          <Control name="corners" />
          <OffsetsBox />
          {!hasCorners && (
            <p className="quiet">While all four corners are 0, the usual ones stand in.</p>
          )}
        </>
      )}
    </div>
  );
}
