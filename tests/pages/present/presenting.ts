import { vi } from 'vitest';
import '../../../src/app/lists.ts';
import { figure, followScript } from '../../../src/pages/present/slideFigure.ts';
import { loadShelf } from '../../../src/pages/teach/shelf.ts';
import { openLink } from '../../../src/state/figures.ts';
import { readLink } from '../../../src/state/link.ts';

vi.stubGlobal('matchMedia', () => ({ matches: true }));
vi.stubGlobal('scrollTo', () => {});
// jsdom has no popovers, and throws at their selector.
vi.spyOn(document, 'querySelector').mockReturnValue(null);

export function emptyShelf() {
  localStorage.clear();
  sessionStorage.clear();
  loadShelf();
}

export const shown = () => figure.getState().settings;

/** As the page does when it is opened at this address. */
export function follow(link: string) {
  openLink({ view: 'present', section: null }, readLink(link).given);
  followScript();
  return shown();
}
