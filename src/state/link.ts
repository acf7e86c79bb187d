import { MAX_BY_HAND_SIZE } from '../terrain/byHand.ts';
import { indexAt, stepCount } from '../terrain/schedule.ts';
import { quote, readField, writeValue, type Field } from './fields.ts';
import {
  completePreset,
  DEFAULTS,
  exhibitOf,
  FIELDS,
  isSupplied,
  SETTING_NAMES,
  type Preset,
  type SettingName,
  type Settings,
} from './settings.ts';

const ALWAYS_WRITTEN: SettingName[] = ['size', 'roughness', 'amplitude', 'seed'];
/** Added by mail and social sites, not by the person who made the link. */
const TRACKING = /^utm_|clid$/;

export function writeLink(settings: Settings): string {
  const implied = completePreset({ view: settings.view, show: settings.show });
  const written = SETTING_NAMES.filter((name) => {
    const value = writeValue(settings[name]);
    const isDefault = value === writeValue(DEFAULTS[name]) && value === writeValue(implied[name]);
    return ALWAYS_WRITTEN.includes(name) || !isDefault;
  });
  return `?${written.map((name) => `${name}=${writeValue(settings[name])}`).join('&')}`;
}

export interface Link {
  /** The valid settings that the link names. */
  given: Preset;
  problems: string[];
}

export function readLink(query: string): Link {
  const given: Record<string, unknown> = {};
  const problems: string[] = [];
  // Links copied out of HTML keep their escaped ampersands.
  for (const [key, text] of new URLSearchParams(query.replaceAll('&amp;', '&'))) {
    const name = SETTING_NAMES.find((known) => known === key.trim().toLowerCase());
    if (!name) {
      if (!TRACKING.test(key)) problems.push(`there is no setting called ${quote(key)}.`);
      continue;
    }
    const reading = readField(name, FIELDS[name] as Field<unknown>, text);
    if ('value' in reading) given[name] = reading.value;
    else problems.push(reading.problem);
  }
  return { given, problems: [...new Set([...problems, ...conflictsIn(completePreset(given))])] };
}

/** Values that are valid alone, but cannot apply beside the others. */
function conflictsIn(settings: Settings): string[] {
  const { size, step, point, corners } = settings;
  if (isSupplied(exhibitOf(settings))) return [];
  const conflicts: string[] = [];
  if (step !== null && step > stepCount(size)) {
    conflicts.push(`step must be at most ${stepCount(size)} at size ${size}, not ${step}.`);
  }
  if (point && !isPlaced(point, size, step ?? Infinity)) {
    conflicts.push(`point must be one that is already placed, not ${point.join(',')}.`);
  }
  if (settings.edges === 'wrap' && new Set(corners).size > 1) {
    conflicts.push(`corners must be equal when edges wrap, so all four are ${corners[0]}.`);
  }
  if (settings.numbers === 'whole' && size > MAX_BY_HAND_SIZE) {
    conflicts.push(`numbers can be whole only up to size ${MAX_BY_HAND_SIZE}.`);
  }
  return conflicts;
}

export function isPlaced([x, y]: readonly number[], size: number, placed: number): boolean {
  return x < size && y < size && indexAt(size, { x, y }) < placed;
}
