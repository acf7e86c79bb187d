import { SECTIONS } from '../../content/sections.ts';
import { CUES, cueIndexOf } from './present/cues.ts';
import { completePreset, type Preset, type Settings, type View } from '../state/settings.ts';
import { OPENING, setStage, store } from '../state/store.ts';

export function stageFor(section: string | null): Preset {
  return SECTIONS.find(({ id }) => id === section)?.stage ?? OPENING;
}

/** A link that names only a place, in the lesson or in the script, opens on that place's stage. */
export function completeLink(given: Preset, section: string | null): Settings {
  const settings = completePreset(given);
  const namesOnly = (...names: string[]): boolean =>
    Object.keys(given).every((name) => names.includes(name));
  if (settings.view === 'present' && namesOnly('view', 'scene', 'beat', 'predict')) {
    return completePreset({ ...given, ...CUES[cueIndexOf(settings)].stage });
  }
  return settings.view === 'lesson' && namesOnly('view')
    ? completePreset(stageFor(section))
    : settings;
}

export function openView(view: View, section = store.getState().section): void {
  const { seed, speed } = store.getState().settings;
  const fresh = { ...completeLink({ view }, section), speed };
  // The reader's landscape comes along, except where a script has chosen its own.
  const preset = view === 'lesson' || view === 'present' ? fresh : { ...fresh, seed };
  setStage(preset, { following: true, section, notices: [] });
  if (view !== 'lesson') scrollTo(0, 0);
}

export function follow(section = store.getState().section): void {
  setStage({ predict: false, ...stageFor(section) }, { following: true, section });
}
