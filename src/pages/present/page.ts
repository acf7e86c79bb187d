import { writeLink } from '../../state/link.ts';
import type { Page } from '../../state/registry.ts';
import { pickSettings, DEFAULTS } from '../../state/settings.ts';
import { lazyPart } from '../../ui/lazyPart.tsx';
import { isOffScript, namesPlaceOnly, OWN_NUMBERS, slideAt } from './script.ts';

export const presentPage: Page = {
  title: 'Present',
  Component: lazyPart('presenting', () => import('./Present.tsx')),
  hasStage: true,
  inherits: [],
  presetFor(given) {
    const slide = namesPlaceOnly(given) && slideAt({ ...DEFAULTS, ...given });
    return slide ? { ...slide.preset, ...slide.place, ...pickSettings(given, OWN_NUMBERS) } : null;
  },
  // The room gets the lesson, where the slide is the last or is known only to this browser.
  handOut(settings) {
    const shares = slideAt(settings)?.shares;
    if (shares && !isOffScript(settings)) return '?view=lesson';
    if (!shares && settings.class === 'built-in') return null;
    return writeLink({
      ...settings,
      ...pickSettings(DEFAULTS, ['view', 'class', 'scene', 'beat']),
    });
  },
};
