import {
  completePreset,
  namesIn,
  pickChanged,
  pickSettings,
  type Preset,
  type SettingName,
  type Settings,
} from './settings.ts';

/** All that decides a figure's settings, each layer over the one before. They never mix. */
export interface Layers {
  preset: Preset;
  /** The reader's own, a link's included. */
  changes: Preset;
  /** The last marked phrase's, less what the reader has changed since. */
  phrase: Preset;
  /** A link may be about anything, so its figure shows every panel. */
  isLinked: boolean;
}

/** Where a reader stands and looks, and not what the terrain is. Undo passes these by. */
export const OUTLOOK: SettingName[] = [
  'show',
  'step',
  'point',
  'predict',
  'ask',
  'panel',
  'layer',
  'working',
];

export function startLayers(preset: Preset): Layers {
  return { preset, changes: {}, phrase: {}, isLinked: false };
}

export function mergeLayers({ preset, changes, phrase }: Layers): Settings {
  return { ...completePreset(preset), ...changes, ...phrase };
}

export function addChanges(layers: Layers, patch: Preset): Layers {
  const changed = pickChanged(patch, mergeLayers(layers));
  if (namesIn(changed).length === 0) return layers;
  const stillPhrased = namesIn(layers.phrase).filter((name) => !(name in changed));
  return {
    ...layers,
    changes: pickChanged({ ...layers.changes, ...changed }, completePreset(layers.preset)),
    phrase: pickSettings(layers.phrase, stillPhrased),
  };
}

/** A phrase starts from the preset's outlook, so it gives the same picture whatever came before. */
export function addPhrase(layers: Layers, phrase: Preset): Layers {
  const outlook = pickSettings(completePreset(layers.preset), OUTLOOK);
  return { ...layers, phrase: { ...outlook, ...phrase } };
}

export function isChanged(layers: Layers): boolean {
  return namesIn(pickChanged(mergeLayers(layers), completePreset(layers.preset))).length > 0;
}
