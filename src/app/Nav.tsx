import type { ReactElement } from 'react';
import type { View } from '../state/settings.ts';
import { ViewLink } from './ViewLink.tsx';
import { VIEW_TITLES } from './views.ts';

const LISTED = (Object.keys(VIEW_TITLES) as View[]).filter((view) => view !== 'embed');

export function Nav(): ReactElement {
  return (
    <nav className="nav" aria-label="Views">
      {LISTED.map((view) => (
        <ViewLink key={view} view={view}>
          {VIEW_TITLES[view]}
        </ViewLink>
      ))}
    </nav>
  );
}
