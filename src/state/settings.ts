import { METHOD_NAMES } from '../terrain/methods.ts';
import {
  between,
  EDGE_RULES,
  listOf,
  MAX_HEIGHT,
  RULES,
  SIZES,
  wholeBetween,
  type Corners,
} from '../terrain/parameters.ts';
import { stepCount } from '../terrain/schedule.ts';
import { choice, flag, numberList, numeric, optional, type Field } from './fields.ts';

export const MAX_ZOOM = 20;
const LARGEST = SIZES[SIZES.length - 1];

export type Pair = readonly [number, number];

/** Everything that a link holds. Links leave defaults out, so a default may never change. */
export const FIELDS = {
  view: choice([
    'lesson',
    'compare',
    'zoom',
    'artefacts',
    'inspect',
    'present',
    'embed',
    'worksheet',
  ]),
  show: choice(['steps', 'compare', 'zoom', 'artefacts', 'tiles', 'land']),
  size: numeric(257, RULES.size),
  roughness: numeric(1.1, RULES.roughness),
  amplitude: numeric(50, RULES.amplitude),
  seed: numeric(923, RULES.seed),
  /** Null is the finished terrain, whatever its size. */
  step: optional(numeric(0, wholeBetween(0, stepCount(LARGEST)))),
  corners: numberList<Corners>([0, 0, 0, 0], RULES.corners),
  edges: choice(EDGE_RULES),
  method: choice(METHOD_NAMES),
  numbers: choice(['random', 'whole']),
  point: optional(numberList<Pair>([0, 0], listOf(2, wholeBetween(0, LARGEST - 1)))),
  roughness2: numeric(2, RULES.roughness),
  edges2: choice(EDGE_RULES),
  method2: choice(METHOD_NAMES),
  slice: numeric(0.5, between(0, 1)),
  axis: choice(['linear', 'log']),
  zoom: numeric(0, wholeBetween(0, MAX_ZOOM)),
  at: numberList<Pair>([0.62, 0.23], listOf(2, between(0, 1))),
  light: numeric(315, between(0, 360)),
  layer: choice(['sum', 'octave']),
  panel: choice(['all', 'grid', 'surface', 'formula', 'code']),
  sea: numeric(0, between(-MAX_HEIGHT, MAX_HEIGHT)),
  wireframe: flag,
  opacity: numeric(1, between(0.1, 1)),
  speed: numeric(1, between(0.25, 4)),
  predict: flag,
  /** The open question about the next step. */
  ask: optional(choice(['parents', 'average', 'range', 'height'])),
  scene: numeric(1, wholeBetween(1, 99)),
  beat: numeric(1, wholeBetween(1, 99)),
  /** Which built-in faulty terrain Inspect shows. */
  example: optional(numeric(1, wholeBetween(1, 99))),
  /** A random ticket that finds an inspected file again in its tab, and nothing anywhere else. */
  file: optional(numeric(0, RULES.seed)),
};

export type SettingName = keyof typeof FIELDS;
export type Settings = {
  [Name in SettingName]: (typeof FIELDS)[Name] extends Field<infer Value> ? Value : never;
};
export type Preset = Partial<Settings>;
export type View = Settings['view'];
export type Exhibit = Settings['show'] | 'inspect';

export const SETTING_NAMES = Object.keys(FIELDS) as SettingName[];

export const DEFAULTS = Object.fromEntries(
  SETTING_NAMES.map((name) => [name, FIELDS[name].fallback]),
) as Settings;

/** What an exhibit opens on, where that differs from the defaults. */
const OPENS_ON: Partial<Record<Exhibit, Preset>> = {
  compare: { roughness: 0.5 },
  zoom: { roughness: 1 },
  artefacts: { roughness: 2 },
  tiles: { edges: 'wrap' },
};

/** Some views are one exhibit on a page of its own. The others show whichever `show` names. */
export function exhibitOf({ view, show }: Pick<Settings, 'view' | 'show'>): Exhibit {
  return view === 'lesson' || view === 'present' || view === 'embed' || view === 'worksheet'
    ? show
    : view;
}

/** These exhibits bring their own terrains, so `size` says nothing about them. */
export function isSupplied(exhibit: Exhibit): exhibit is 'land' | 'inspect' {
  return exhibit === 'land' || exhibit === 'inspect';
}

export function completePreset(preset: Preset): Settings {
  return { ...DEFAULTS, ...OPENS_ON[exhibitOf({ ...DEFAULTS, ...preset })], ...preset };
}
