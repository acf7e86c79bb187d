import type { ReactElement } from 'react';
import { exhibitOf, type Exhibit, type Settings } from '../../state/settings.ts';
import { applySettings, store } from '../../state/store.ts';
import { Tabs } from '../controls/Tabs.tsx';
import { useAppState, useSetting } from '../useAppState.ts';

type Options = [Settings['panel'], string][];

const PAIR: Options = [
  ['all', '3D'],
  ['grid', 'Grid'],
];
const OFFERED: Partial<Record<Exhibit, Options>> = {
  steps: [
    ['all', 'Grid'],
    ['surface', '3D'],
    ['code', 'Code'],
  ],
  inspect: [
    ['all', 'Grid'],
    ['surface', '3D'],
  ],
  compare: PAIR,
  land: PAIR,
};
const PRESENTED: Partial<Record<Exhibit, Options>> = {
  steps: [
    ['all', 'All'],
    ['grid', 'Grid'],
    ['surface', '3D'],
    ['formula', 'Formula'],
    ['code', 'Code'],
  ],
  compare: [
    ['all', 'All'],
    ['grid', 'Grid'],
    ['surface', '3D'],
    ['formula', 'Formula'],
  ],
};

export function PanelTabs(): ReactElement | null {
  const options = useAppState(({ settings }) => {
    const exhibit = exhibitOf(settings);
    return (settings.view === 'present' && PRESENTED[exhibit]) || OFFERED[exhibit];
  });
  const panel = useSetting('panel');
  // Looking at the same thing another way is no reason to stop following the text.
  const show = (wanted: Settings['panel']): void =>
    applySettings({ ...store.getState().settings, panel: wanted });
  return options ? <Tabs label="Panels" options={options} value={panel} onChange={show} /> : null;
}
