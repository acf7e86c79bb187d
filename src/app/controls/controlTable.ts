import type { SettingName } from '../../state/settings.ts';
import { METHOD_NAMES, METHODS } from '../../terrain/methods.ts';
import { MAX_ROUGHNESS, SIZES } from '../../terrain/parameters.ts';

export type ControlRow = { label: string } & (
  | { kind: 'slider'; low: number; high: number; step: number; typed?: boolean }
  | { kind: 'menu' | 'tabs'; options: (readonly [value: string | number, label: string])[] }
  | { kind: 'switch' | 'seed' | 'corners' }
);

const roughness: ControlRow = {
  label: 'Roughness',
  kind: 'slider',
  low: 0,
  high: MAX_ROUGHNESS,
  step: 0.05,
  typed: true,
};
const method: ControlRow = {
  label: 'Method',
  kind: 'menu',
  options: METHOD_NAMES.map((name) => [name, METHODS[name].label]),
};
const edges: ControlRow = {
  label: 'Edges',
  kind: 'menu',
  options: [
    ['available', 'Use what exists'],
    ['border', 'Along the border'],
    ['wrap', 'Wrap around'],
  ],
};

/** How each setting is offered. A slider covers the useful stretch; its box takes all that is allowed. */
export const CONTROLS = {
  size: {
    label: 'Size',
    kind: 'menu',
    options: SIZES.map((size) => [size, `${size} × ${size}`] as const),
  },
  roughness,
  roughness2: roughness,
  amplitude: { label: 'Amplitude', kind: 'slider', low: 0, high: 100, step: 1, typed: true },
  seed: { label: 'Seed', kind: 'seed' },
  corners: { label: 'Corners', kind: 'corners' },
  edges,
  edges2: edges,
  method,
  method2: method,
  sea: { label: 'Sea level', kind: 'slider', low: -60, high: 60, step: 1, typed: true },
  opacity: { label: 'Opacity', kind: 'slider', low: 0.1, high: 1, step: 0.05 },
  speed: { label: 'Speed', kind: 'slider', low: 0.25, high: 4, step: 0.25, typed: true },
  slice: { label: 'Cut', kind: 'slider', low: 0, high: 1, step: 1 / 256 },
  light: { label: 'Light from', kind: 'slider', low: 0, high: 360, step: 5 },
  axis: {
    label: 'Axis',
    kind: 'tabs',
    options: [
      ['linear', 'Linear'],
      ['log', 'Log'],
    ],
  },
  layer: {
    label: 'Show',
    kind: 'tabs',
    options: [
      ['sum', 'The sum'],
      ['octave', 'One octave'],
    ],
  },
  wireframe: { label: 'Wireframe', kind: 'switch' },
  predict: { label: 'Predict', kind: 'switch' },
} satisfies Partial<Record<SettingName, ControlRow>>;

export type ControlName = keyof typeof CONTROLS;
