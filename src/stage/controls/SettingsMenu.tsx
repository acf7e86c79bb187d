import { type ReactElement, type ReactNode } from 'react';
import { PAGES, viewIn } from '../../state/registry.ts';
import type { IconName } from '../../ui/Icon.tsx';
import { Menu } from '../../ui/Popover.tsx';
import { KEY_HELP_ID } from '../keys.ts';
import { useFigure, useFigureState } from '../useFigure.ts';
import { Controls } from './Control.tsx';

function ClearOffsets(): ReactElement | null {
  const { edit } = useFigure();
  const count = useFigureState(({ settings }) =>
    viewIn(settings).ownTerrains ? 0 : settings.offsets.filter((offset) => offset !== null).length,
  );
  if (count === 0) return null;
  return (
    <button type="button" className="clear-offsets" onClick={() => edit({ offsets: [] })}>
      {`Clear ${count} set by hand`}
    </button>
  );
}

interface Props {
  icon?: IconName;
  /** What a page has taken off the figure itself. */
  children?: ReactNode;
}

export function SettingsMenu({ icon = 'settings', children }: Props): ReactElement {
  const { controls } = useFigureState(({ settings }) => viewIn(settings));
  return (
    <Menu title="Settings" icon={icon}>
      {children}
      <Controls names={controls} />
      <div className="row">
        <ClearOffsets />
        <button type="button" popoverTarget={KEY_HELP_ID}>
          Keys
        </button>
        {Object.values(PAGES).map(
          ({ title, InSettings }) => InSettings && <InSettings key={title} />,
        )}
      </div>
    </Menu>
  );
}
