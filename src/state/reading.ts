import { endStepAnimation } from './clock.ts';
import { completeLink, namesOnly, readLink } from './link.ts';
import { isScripted } from './registry.ts';
import { writeValue } from './settingKinds.ts';
import { pickSettings, type Preset, type SettingName, type Settings } from './settings.ts';
import { keepPoint } from './specs.ts';
import { applySettings, patchState, store, type State } from './store.ts';

// The stage belongs to the section being read, and each section keeps what the reader did there.

interface Visit {
  settings: Settings;
  /** What the last marked phrase set, and what that replaced. */
  phrase?: { set: Preset; replaced: Preset };
}

/** The opening is the section null. */
const visits = new Map<string | null, Visit>();
/** Whose stage this is. While the stage is pinned, that need not be the section being read. */
let owner: string | null | undefined = null;

function openingSettings(section: string | null): Settings {
  return completeLink({}, section);
}

/** Remembers the stage for its section, which is about to lose it. */
export function keepVisit(): void {
  const { settings } = store.getState();
  if (owner !== undefined && settings.view === 'lesson')
    visits.set(owner, { ...visits.get(owner), settings });
  owner = undefined;
}

function recallVisit(section: string | null): Visit {
  const { settings, readersSeed } = store.getState();
  const isOnStage = owner === section && settings.view === 'lesson';
  keepVisit();
  owner = section;
  const visit = visits.get(section) ?? { settings: openingSettings(section) };
  const seed = isOnStage ? settings.seed : (readersSeed ?? visit.settings.seed);
  return { ...visit, settings: { ...visit.settings, seed, speed: settings.speed } };
}

/** Hands the stage to a section. */
export function followSection(section: string | null, also: Partial<State> = {}): void {
  endStepAnimation();
  const { settings } = recallVisit(section);
  applySettings(settings, { ...also, section, following: true, playing: false, undos: [] });
}

/** The reader has scrolled to a section. A pinned stage stays as it is. */
export function reachSection(section: string | null): void {
  if (store.getState().following) followSection(section);
  else patchState({ section });
}

/** For a page whose fragment held something other than a section. */
export function forgetSection(): void {
  patchState({ section: null });
}

export function setFollowing(following: boolean): void {
  if (following) followSection(store.getState().section);
  else patchState({ following });
}

/**
 * A marked phrase changes only what it names. It first takes back what the phrase before it set,
 * unless the reader has changed that since, so each phrase starts from the reader's own stage.
 */
export function applyPhrase(section: string | null, changes: Preset): void {
  const { settings, phrase } = recallVisit(section);
  const names = (preset: Preset = {}): SettingName[] => Object.keys(preset) as SettingName[];
  const untouched = names(phrase?.set).filter(
    (name) => writeValue(settings[name]) === writeValue(phrase?.set[name]),
  );
  const own = {
    ...settings,
    ...pickSettings(phrase?.replaced ?? {}, untouched),
    point: keepPoint(settings),
    ask: null,
  };
  visits.set(section, {
    settings,
    phrase: { set: changes, replaced: pickSettings(own, names(changes)) },
  });
  endStepAnimation();
  const milestone = store.getState().milestone + 1;
  applySettings(
    { ...own, ...changes },
    { section, following: true, playing: false, undos: [], milestone },
  );
}

/** Shows what an address holds. `wasFollowing` is known for a place in this tab's own history. */
export function openAddress(query: string, section: string | null, wasFollowing?: boolean): void {
  const { readersSeed } = store.getState();
  const { given, problems } = readLink(query);
  const settings = completeLink(given, section);
  const opening = openingSettings(section);
  keepVisit();
  // A phrase may have put another view on its section's stage. A link from elsewhere may hold anything.
  if (wasFollowing || settings.show === opening.show) owner = section;
  const isOwnSeed =
    given.seed !== undefined && given.seed !== opening.seed && !isScripted(settings.view);
  applySettings(settings, {
    section,
    following: wasFollowing ?? namesOnly(given, 'view'),
    readersSeed: isOwnSeed ? settings.seed : readersSeed,
    playing: false,
    undos: [],
    notices: problems.map((problem) => `In this link: ${problem}`),
  });
}
