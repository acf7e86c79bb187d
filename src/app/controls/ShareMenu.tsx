import type { ReactElement } from 'react';
import { lazyPart } from '../../panels/lazyPart.tsx';
import { Icon } from './Icon.tsx';
import { Popover } from './Popover.tsx';

export const SHARE_ID = 'share';

const Share = lazyPart('sharing', () => import('./Share.tsx'));

export function ShareMenu(): ReactElement {
  return (
    <>
      <button type="button" className="bare" popoverTarget={SHARE_ID}>
        <Icon name="share" />
        <span className="roomy">Share</span>
      </button>
      <Popover id={SHARE_ID} title="Share">
        <Share />
      </Popover>
    </>
  );
}
