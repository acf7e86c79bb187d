import type { ReactElement } from 'react';
import { exhibitOf, type Exhibit } from '../../state/settings.ts';
import { KEY_HELP_ID } from '../keys.ts';
import { useAppState } from '../useAppState.ts';
import { Controls } from './Control.tsx';
import type { ControlName } from './controlTable.ts';
import { Icon } from './Icon.tsx';
import { Popover } from './Popover.tsx';

const TERRAIN: ControlName[] = ['roughness', 'amplitude', 'seed', 'corners', 'edges'];
const LOOK: ControlName[] = ['opacity', 'wireframe'];

/** Only what has an effect on the exhibit in view. */
const OFFERED: Record<Exhibit, ControlName[]> = {
  steps: ['size', ...TERRAIN, 'method', 'speed', 'sea', ...LOOK],
  compare: ['size', 'amplitude', 'seed', 'corners', 'speed', 'sea', ...LOOK],
  zoom: [...TERRAIN, 'sea', ...LOOK],
  artefacts: ['roughness', 'seed', 'light'],
  tiles: [...TERRAIN, 'sea'],
  land: ['seed', 'speed', ...LOOK],
  inspect: ['speed', ...LOOK],
};

export function SettingsMenu(): ReactElement {
  const exhibit = useAppState(({ settings }) => exhibitOf(settings));
  return (
    <>
      <button type="button" className="bare" popoverTarget="settings">
        <Icon name="settings" />
        <span className="roomy">Settings</span>
      </button>
      <Popover id="settings" title="Settings">
        <Controls names={OFFERED[exhibit]} />
        <button type="button" popoverTarget={KEY_HELP_ID}>
          Keys
        </button>
      </Popover>
    </>
  );
}
