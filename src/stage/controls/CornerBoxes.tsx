import type { ReactElement } from 'react';
import { roleOfParent } from '../../panels/roles.ts';
import { withCorner } from '../../state/editing.ts';
import { heightSetting, readSetting } from '../../state/settingKinds.ts';
import { DIRECTIONS } from '../../terrain/neighbours.ts';
import type { Corners } from '../../terrain/parameters.ts';
import { NumberBox } from '../../ui/NumberBox.tsx';

interface Props {
  corners: Corners;
  /** On a map that wraps, the four corners are one point. */
  areOne?: boolean;
  disabled?: boolean;
  onChange: (corners: Corners, changed: string) => void;
}

export function CornerBoxes({ corners, areOne, disabled, onChange }: Props): ReactElement {
  return (
    <div className="corner-boxes">
      {DIRECTIONS.diamond.map(({ name }, at) => (
        <label key={name} data-role={roleOfParent(name)}>
          <b translate="no">{name}</b>
          <NumberBox
            label={`Corner ${name}`}
            read={(text) => readSetting(`Corner ${name}`, heightSetting, text)}
            isSigned
            value={corners[areOne ? 0 : at]}
            disabled={disabled}
            onChange={(height) => onChange(withCorner(corners, areOne ? null : at, height), name)}
          />
        </label>
      ))}
    </div>
  );
}
