import type { ReactElement } from 'react';
import { lazyPart } from '../../panels/lazyPart.tsx';
import { Icon } from './Icon.tsx';
import { Popover } from './Popover.tsx';

const Share = lazyPart('sharing', () => import('./Share.tsx'));

export function ShareMenu(): ReactElement {
  return (
    <>
      <button type="button" className="bare" popoverTarget="share">
        <Icon name="share" />
        <span className="roomy">Share</span>
      </button>
      <Popover id="share" title="Share">
        <Share />
      </Popover>
    </>
  );
}
