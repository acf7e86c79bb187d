import type { ReactElement } from 'react';
import { lazyPart } from '../../ui/lazyPart.tsx';
import { Menu } from '../../ui/Popover.tsx';

export const SHARE_ID = 'share';

const Share = lazyPart('sharing', () => import('./Share.tsx'));

export function ShareMenu(): ReactElement {
  return (
    <Menu id={SHARE_ID} title="Share" icon="share">
      <Share />
    </Menu>
  );
}
