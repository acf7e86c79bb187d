import type { Page } from '../../state/registry.ts';
import { lazyPart } from '../../ui/lazyPart.tsx';

export const presentPage: Page = {
  title: 'Present',
  Component: lazyPart('presenting', () => import('./Present.tsx')),
  readsOwnLink: true,
};
