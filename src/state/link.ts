import { MAX_BY_HAND_SIZE } from '../terrain/byHand.ts';
import { stepCount } from '../terrain/schedule.ts';
import { PAGES, viewIn } from './registry.ts';
import { quote, readSetting, writeValue, type Setting, writeQuery } from './settingKinds.ts';
import {
  completePreset,
  DEFAULTS,
  pickSettings,
  SETTING_NAMES,
  SETTINGS,
  type Preset,
  type SettingName,
  type Settings,
} from './settings.ts';
import { isPointPlaced, specsFor } from './specs.ts';

export const ALWAYS_WRITTEN: SettingName[] = ['size', 'roughness', 'amplitude', 'seed'];
/** Added by mail and social sites, not by the person who made the link. */
const TRACKING = /^utm_|clid$/;

/** Leaves out what the reader's other choices have made void, which a link would be faulted for. */
function effective(settings: Settings): Settings {
  const { size, edges, corners, numbers } = settings;
  const [a] = corners;
  const wraps =
    edges === 'wrap' && specsFor(settings).every(({ params }) => params.edges === 'wrap');
  // A portable draw depends on x and y, which a finer grid changes.
  const isVoid =
    numbers === 'portable'
      ? specsFor(settings).some(({ kind }) => kind === 'zoomed')
      : (settings.tidied ?? size) > MAX_BY_HAND_SIZE;
  return {
    ...settings,
    corners: wraps ? [a, a, a, a] : corners,
    numbers: isVoid ? 'random' : numbers,
  };
}

export function writeLink(chosen: Settings): string {
  const settings = effective(chosen);
  const implied = completePreset({ view: settings.view, show: settings.show });
  const written = SETTING_NAMES.filter((name) => {
    const value = writeValue(settings[name]);
    const isDefault = value === writeValue(DEFAULTS[name]) && value === writeValue(implied[name]);
    return ALWAYS_WRITTEN.includes(name) || !isDefault;
  });
  return writeQuery(pickSettings(settings, written));
}

/** The figure alone, for someone who is not in the class. */
export function writeWithoutSlide(settings: Settings): string {
  return writeLink({ ...settings, ...pickSettings(DEFAULTS, ['class', 'scene', 'beat']) });
}

export interface Link {
  /** The valid settings that the link names. */
  given: Preset;
  problems: string[];
}

/** Each setting by itself, without regard to the others. */
export function readSettings(query: string): Link {
  const given: Record<string, unknown> = {};
  const problems: string[] = [];
  // Links copied out of HTML keep their escaped ampersands.
  for (const [key, text] of new URLSearchParams(query.replaceAll('&amp;', '&'))) {
    const name = SETTING_NAMES.find((known) => known === key.trim().toLowerCase());
    if (!name) {
      if (!TRACKING.test(key)) problems.push(`there is no setting called ${quote(key)}.`);
      continue;
    }
    const reading = readSetting(name, SETTINGS[name] as Setting<unknown>, text);
    if ('value' in reading) given[name] = reading.value;
    else problems.push(reading.problem);
  }
  return { given, problems };
}

export function readLink(query: string): Link {
  const { given, problems } = readSettings(query);
  return { given, problems: [...new Set([...problems, ...conflictsIn(completePreset(given))])] };
}

/** A link that names only a place, in the lesson or in the class, opens on that place's preset. */
export function completeLink(given: Preset, section: string | null): Settings {
  const preset = PAGES[given.view ?? DEFAULTS.view]?.presetFor?.(given, section);
  return completePreset({ ...given, ...preset });
}

/** Values that are valid alone, but cannot apply beside the others. */
function conflictsIn(settings: Settings): string[] {
  const { size, step, point, corners } = settings;
  if (viewIn(settings).ownTerrains) return [];
  const conflicts: string[] = [];
  const applied = effective(settings);
  if (step !== null && step > stepCount(size)) {
    conflicts.push(`step must be at most ${stepCount(size)} at size ${size}, not ${step}.`);
  }
  if (point && !isPointPlaced(settings, size)) {
    conflicts.push(`point must be one that is already placed, not ${point.join(',')}.`);
  }
  if (String(applied.corners) !== String(corners)) {
    conflicts.push(`corners must be equal when edges wrap, so all four are ${corners[0]}.`);
  }
  if (applied.numbers !== settings.numbers) {
    conflicts.push(
      settings.numbers === 'portable'
        ? 'numbers cannot be portable in a zoomed window, so the seed’s own draws are used.'
        : `numbers can be ${settings.numbers} only up to size ${MAX_BY_HAND_SIZE}.`,
    );
  }
  return conflicts;
}

export function namesOnly(given: Preset, ...names: SettingName[]): boolean {
  return Object.keys(given).every((name) => names.includes(name as SettingName));
}
