import { completeLink } from './link.ts';
import { followSection, keepVisit } from './reading.ts';
import { PAGES, VIEWS } from './registry.ts';
import {
  BY_HAND,
  completePreset,
  pickSettings,
  type Preset,
  type SettingName,
} from './settings.ts';
import { applySettings, patchState, store } from './store.ts';

/** A change made by the reader. */
export function change(patch: Preset): void {
  const { settings, playing, readersSeed } = store.getState();
  applySettings(
    { ...settings, ...patch },
    // Predicting means pausing before every step.
    { playing: playing && !patch.predict, readersSeed: patch.seed ?? readersSeed },
  );
}

export function setSliding(isSliding: boolean): void {
  patchState({ isSliding });
}

/** Derives the terrains again: after a failure, or when a view's own have changed. */
export function refreshTerrains(patch: Preset = {}): void {
  applySettings({ ...store.getState().settings, ...patch });
}

/** Shows another of a view's own terrains, so that Back finds the one before. */
export function visitTerrain(patch: Preset): void {
  const { settings, milestone } = store.getState();
  applySettings({ ...settings, ...patch }, { milestone: milestone + 1 });
}

/** Replaces every setting but those that are the reader's own preference. */
export function openPreset(preset: Preset): void {
  const { view, speed, predict } = store.getState().settings;
  applySettings(completePreset({ view, speed, predict, ...preset }), { playing: false, undos: [] });
}

/** Opens a page, or a view on its own, as a bare link to it would. */
export function navigate(view: string, section = store.getState().section): void {
  const { settings, milestone } = store.getState();
  const also = { notices: [], milestone: milestone + 1 };
  if (view === 'lesson') return followSection(section, also);
  keepVisit();
  const landscape: SettingName[] = settings.offsets.length > 0 ? BY_HAND : ['seed'];
  const { inherits = landscape } = PAGES[view] ?? VIEWS[view];
  applySettings(
    { ...completeLink({ view }, section), ...pickSettings(settings, ['speed', ...inherits]) },
    { ...also, playing: false, undos: [] },
  );
}

export function dismissNotices(): void {
  patchState({ notices: [] });
}
