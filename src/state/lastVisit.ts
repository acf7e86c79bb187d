import { attempt } from './attempt.ts';
import { readLink, writeLink } from './link.ts';
import { VIEWS } from './registry.ts';
import type { Preset, Settings } from './settings.ts';

// Kept as links in the tab's own storage, so that they outlast a reload or a plain link.

const KEY = 'fractal-terrain:last-visit:';

export function keepLastVisit(settings: Settings): void {
  if (VIEWS[settings.view]?.resumes)
    attempt(() => sessionStorage.setItem(KEY + settings.view, writeLink(settings)));
}

/** Empty if the view has not been open in this tab. */
export function recallLastVisit(view: string): Preset {
  let link = '';
  attempt(() => (link = sessionStorage.getItem(KEY + view) ?? ''));
  return readLink(link).given;
}
