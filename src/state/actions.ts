import { recallLastVisit } from './lastVisit.ts';
import { completeLink } from './link.ts';
import { followSection, keepVisit } from './reading.ts';
import { isScripted, PAGES, VIEWS } from './registry.ts';
import { BY_HAND, completePreset, pickSettings, type Preset } from './settings.ts';
import { applySettings, patchState, store, type State } from './store.ts';

/** A change made by the reader. */
export function change(patch: Preset): void {
  const { settings, playing, readersSeed } = store.getState();
  const seed = isScripted(settings.view) ? null : patch.seed;
  applySettings(
    { ...settings, ...patch },
    // Predicting means pausing before every step.
    { playing: playing && !patch.predict, readersSeed: seed ?? readersSeed },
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

/** What the reader takes to another view. A seed that only a section set stays behind. */
function pickInherited({ settings, readersSeed }: State, view: string): Preset {
  const own: Preset = isScripted(settings.view) ? {} : settings;
  const isByHand = Boolean(own.offsets?.length);
  const { inherits = isByHand ? BY_HAND : ['seed'] } = PAGES[view] ?? VIEWS[view];
  const { seed: stagedSeed, ...rest } = own;
  const seed = isByHand ? stagedSeed : readersSeed;
  return pickSettings(seed == null ? rest : { ...rest, seed }, inherits);
}

/** Opens a page, or a view on its own: as the reader left it, or as a bare link to it would. */
export function navigate(view: string, section = store.getState().section): void {
  if (view === 'lesson') return followSection(section, { notices: [] });
  keepVisit();
  const state = store.getState();
  const opened = completeLink({ ...recallLastVisit(view), view }, section);
  applySettings(
    { ...opened, ...pickInherited(state, view), speed: state.settings.speed },
    { notices: [], playing: false, undos: [] },
  );
}

export function dismissNotices(): void {
  patchState({ notices: [] });
}
