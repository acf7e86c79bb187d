import type { ReactElement } from 'react';
import { lazyPart } from '../../ui/lazyPart.tsx';
import { Menu } from '../../ui/Popover.tsx';

const Share = lazyPart('sharing', () => import('./Share.tsx'));

export function ShareMenu(): ReactElement {
  return (
    <Menu title="Share" icon="share">
      <Share />
    </Menu>
  );
}
