import { buildGenerated } from '../../state/buildTerrain.ts';
import { stepsFrom } from '../../state/figure.ts';
import { completePreset, type Preset, type Settings } from '../../state/settings.ts';
import { paramsIn } from '../../state/specs.ts';
import { type GeneratedTerrain } from '../../state/terrain.ts';
import { TIDY_UNIT } from '../../terrain/byHand.ts';
import type { Step } from '../../terrain/step.ts';
import { formatNumber, isExact } from '../../text/numbers.ts';
import { chanceFor } from './chance.ts';

/** A 5 × 5 terrain whose every average, offset and height is a whole number, given the seed's corners. */
export interface Sheet {
  /** What a figure needs to step through the same terrain. */
  settings: Settings;
  terrain: GeneratedTerrain;
  steps: Step[];
}

const CORNER_HEIGHTS = [0, 1, 2, 3, 4, 5, 6].map((units) => units * TIDY_UNIT);

export function sheetFor(seed: number, own: Preset = {}): Sheet {
  const [a, b, c, d] = chanceFor('sheet', seed).someOf(CORNER_HEIGHTS, 4);
  const settings = completePreset({
    size: 5,
    numbers: 'whole',
    corners: [a, b, c, d],
    amplitude: 48,
    roughness: 1,
    seed,
    step: 0,
    ...own,
  });
  const terrain = buildGenerated({
    kind: 'generated',
    params: paramsIn(settings),
    numbers: 'whole',
  });
  return { settings, terrain, steps: [...stepsFrom(terrain, 0)] };
}

export function formatOffset(offset: number): string {
  const text = formatNumber(offset);
  return /^[\d.]*[1-9]/.test(text) ? `+${text}` : text;
}

function added(value: number): string {
  const text = formatNumber(value);
  return text.startsWith('−') ? ` − ${text.slice(1)}` : ` + ${text}`;
}

/** `(12 + 36 − 24) ÷ 3 = 8` */
export function averageWorking({ parents: [first, ...rest], average }: Step): string {
  const sum = formatNumber(first.height) + rest.map(({ height }) => added(height)).join('');
  const exact =
    rest.reduce((total, { height }) => total + height, first.height) / (rest.length + 1);
  return `(${sum}) ÷ ${rest.length + 1} ${isExact(exact, 2) ? '=' : '≈'} ${formatNumber(average)}`;
}

/** `8 − 5 = 3` */
export function heightWorking({ average, offset, height }: Step): string {
  return `${formatNumber(average)}${added(offset)} = ${formatNumber(height)}`;
}
