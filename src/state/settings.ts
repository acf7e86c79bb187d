import { MAX_BY_HAND_SIZE } from '../terrain/byHand.ts';
import { BOX_WIDTHS } from '../terrain/measure/boxes.ts';
import { MAX_FLIPS } from '../terrain/measure/walks.ts';
import { METHOD_NAMES, METHODS, type Method } from '../terrain/methods.ts';
import {
  between,
  EDGE_RULES,
  listOf,
  MAX_HEIGHT,
  MAX_ROUGHNESS,
  oneOf,
  RULES,
  SIZES,
  wholeBetween,
  type Corners,
  type EdgeRule,
  type Rule,
} from '../terrain/parameters.ts';
import { stepCount } from '../terrain/schedule.ts';
import { PAGES, viewIn, VIEWS } from './registry.ts';
import {
  choice,
  flag,
  keyIn,
  numberList,
  numeric,
  offered,
  offsetList,
  optional,
  type ControlRow,
  type Offered,
  writeValue,
} from './settingKinds.ts';

export const MAX_ZOOM = 20;
export const MAX_SLIDES = 200;
const LARGEST = SIZES[SIZES.length - 1];

export type Pair = readonly [number, number];

export const EDGE_LABELS: Record<EdgeRule, string> = {
  available: 'Use what exists',
  border: 'Along the border',
  wrap: 'Wrap around',
};

function slider(label: string, low: number, high: number, step: number, typed = true): ControlRow {
  return { kind: 'slider', label, low, high, step, typed };
}

function tabs(label: string, labels: Record<string, string>): ControlRow {
  return { kind: 'tabs', label, options: Object.entries(labels) };
}

/** The name misleads, so its ends say what they give. */
const ROUGHNESS_SLIDER = {
  ...slider('Roughness', 0, MAX_ROUGHNESS, 0.05),
  ends: ['jagged', 'smooth'],
};
/** Even, so that the walks have a half-way point. */
const EVEN_FLIPS: Rule<number> = {
  allowed: `an even number from 2 to ${MAX_FLIPS}`,
  accepts: (value): value is number => between(2, MAX_FLIPS).accepts(value) && value % 2 === 0,
};
const edges = (label: string): Offered<EdgeRule> =>
  offered(choice(EDGE_RULES), { kind: 'menu', label, options: Object.entries(EDGE_LABELS) });
const method = (label: string): Offered<Method> =>
  offered(choice(METHOD_NAMES), {
    kind: 'menu',
    label,
    options: METHOD_NAMES.map((name) => [name, METHODS[name].label]),
  });

/** Everything that a link holds. Links leave defaults out, so a default may never change. */
export const SETTINGS = {
  view: keyIn('lesson', PAGES, VIEWS),
  show: keyIn('steps', VIEWS),
  size: offered(numeric(257, RULES.size), {
    kind: 'menu',
    label: 'Size',
    options: SIZES.map((size) => [size, `${size} × ${size}`]),
  }),
  roughness: offered(numeric(1.1, RULES.roughness), ROUGHNESS_SLIDER),
  amplitude: offered(numeric(50, RULES.amplitude), slider('Amplitude', 0, 100, 1)),
  seed: offered(numeric(923, RULES.seed), { kind: 'seed', label: 'Seed' }),
  /** Null is the finished terrain, whatever its size. */
  step: optional(numeric(0, wholeBetween(0, stepCount(LARGEST)))),
  corners: offered(numberList<Corners>([0, 0, 0, 0], RULES.corners), {
    kind: 'corners',
    label: 'Corners',
  }),
  edges: edges('Edges'),
  method: method('Method'),
  numbers: choice(['random', 'whole', 'tidy', 'portable']),
  /** The size that whole or tidy numbers were chosen for, once the reader has left it. */
  tidied: optional(numeric(5, oneOf(SIZES.filter((size) => size <= MAX_BY_HAND_SIZE)))),
  offsets: offsetList,
  point: optional(numberList<Pair>([0, 0], listOf(2, wholeBetween(0, LARGEST - 1)))),
  roughness2: offered(numeric(2, RULES.roughness), ROUGHNESS_SLIDER),
  edges2: edges('Edges, right'),
  method2: method('Method, right'),
  /** Null shows no cross-section. */
  slice: offered(optional(numeric(0.5, between(0, 1))), slider('Cut', 0, 1, 1 / 256, false)),
  axis: offered(choice(['linear', 'log']), tabs('Axis', { linear: 'Linear', log: 'Log' })),
  zoom: numeric(0, wholeBetween(0, MAX_ZOOM)),
  at: numberList<Pair>([0.62, 0.23], listOf(2, between(0, 1))),
  flips: offered(numeric(MAX_FLIPS, EVEN_FLIPS), slider('Flips', 2, MAX_FLIPS, 2)),
  /** The width of the boxes laid over the coast, in cells. */
  box: numeric(16, oneOf(BOX_WIDTHS)),
  light: offered(numeric(315, between(0, 360)), slider('Light from', 0, 360, 5)),
  layer: offered(choice(['sum', 'octave']), tabs('Show', { sum: 'The sum', octave: 'One octave' })),
  /** Which part of a Perlin height the formula works out. */
  working: offered(
    choice(['sum', 'ramps', 'blend']),
    tabs('Working', { ramps: '1 Ramps', blend: '2 Blend', sum: '3 Sum' }),
  ),
  language: offered(
    choice(['javascript', 'python']),
    tabs('Language', { python: 'Python', javascript: 'JavaScript' }),
  ),
  panel: choice(['all', 'grid', 'surface', 'formula', 'code']),
  sea: offered(numeric(0, between(-MAX_HEIGHT, MAX_HEIGHT)), slider('Sea level', -60, 60, 1)),
  wireframe: offered(flag, { kind: 'switch', label: 'Wireframe' }),
  opacity: offered(numeric(1, between(0.1, 1)), slider('Opacity', 0.1, 1, 0.05, false)),
  speed: offered(numeric(1, between(0.25, 4)), slider('Speed', 0.25, 4, 0.25)),
  predict: offered(flag, { kind: 'switch', label: 'Predict' }),
  /** The open question about the next step. */
  ask: optional(choice(['parents', 'average', 'range', 'height'])),
  /** Which class Present plays: a built-in one, a teacher's draft, or one opened from a file or a link. */
  class: choice(['built-in', 'short', 'draft', 'opened']),
  scene: numeric(1, wholeBetween(1, MAX_SLIDES)),
  /** The slide within the scene. */
  beat: numeric(1, wholeBetween(1, MAX_SLIDES)),
  /** Which built-in faulty terrain Inspect shows. */
  example: optional(numeric(1, wholeBetween(1, 99))),
  /** A random ticket that finds an inspected file again in its tab, and nothing anywhere else. */
  file: optional(numeric(0, RULES.seed)),
};

type Table = typeof SETTINGS;
export type SettingName = keyof Table;
export type Settings = { [Name in SettingName]: Table[Name]['fallback'] };
export type Preset = Partial<Settings>;
export type ControlName = {
  [Name in SettingName]: Table[Name] extends { control: ControlRow } ? Name : never;
}[SettingName];

export const TERRAIN_CONTROLS: ControlName[] = [
  'roughness',
  'amplitude',
  'seed',
  'corners',
  'edges',
];
export const LOOK_CONTROLS: ControlName[] = ['opacity', 'wireframe'];

export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[];

export const DEFAULTS = Object.fromEntries(
  SETTING_NAMES.map((name) => [name, SETTINGS[name].fallback]),
) as Settings;

export function completePreset(preset: Preset): Settings {
  return { ...DEFAULTS, ...viewIn({ ...DEFAULTS, ...preset }).opensOn, ...preset };
}

export function pickSettings(from: Preset, names: readonly SettingName[]): Preset {
  return Object.fromEntries(names.filter((name) => name in from).map((name) => [name, from[name]]));
}

export function namesIn(preset: Preset): SettingName[] {
  return Object.keys(preset) as SettingName[];
}

/** Those of `wanted` that differ from `from`. */
export function pickChanged(wanted: Preset, from: Preset): Preset {
  return pickSettings(
    wanted,
    namesIn(wanted).filter((name) => writeValue(wanted[name]) !== writeValue(from[name])),
  );
}

/** Short enough to read out to a class. */
const SEEDS_OFFERED = 10_000;

export function drawOtherSeed(seed: number): number {
  return (seed + 1 + Math.floor(Math.random() * (SEEDS_OFFERED - 1))) % SEEDS_OFFERED;
}
