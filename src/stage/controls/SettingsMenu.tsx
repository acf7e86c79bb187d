import type { ReactElement, ReactNode } from 'react';
import { PAGES, viewIn } from '../../state/registry.ts';
import { Menu } from '../../ui/Popover.tsx';
import { KEY_HELP_ID } from '../keys.ts';
import { useAppState } from '../useAppState.ts';
import { Controls } from './Control.tsx';

export function SettingsMenu({ children }: { children?: ReactNode }): ReactElement {
  const { controls } = useAppState(({ settings }) => viewIn(settings));
  return (
    <Menu id="settings" title="Settings" icon="settings">
      <Controls names={controls}>{children}</Controls>
      <button type="button" popoverTarget={KEY_HELP_ID}>
        Keys
      </button>{' '}
      {Object.values(PAGES).map(
        ({ title, InSettings }) => InSettings && <InSettings key={title} />,
      )}
    </Menu>
  );
}
