import type { StagePart } from '../src/stage/parts.ts';
import type { Preset } from '../src/state/settings.ts';
import { WORKED_EXAMPLE } from '../src/terrain/byHand.ts';
import { endOf, stepOnLine, stepPlacing } from './presets.ts';

export interface SectionRow {
  /** A fragment in people's links, so it stays. Its prose is in sections/, under the same name. */
  id: string;
  title: string;
  /** What its figure opens on. */
  preset: Preset;
  /** What its figure may show: only what the text has taught by then. */
  parts: readonly StagePart[];
}

const SUM = ['grid', 'transport', 'formula'] as const;
const DRAW = [...SUM, 'draw', 'scales'] as const;
const ROUGHNESS = [...DRAW, 'roughness'] as const;

const line: Preset = {
  show: 'line',
  size: 9,
  corners: [10, 30, 0, 0],
  amplitude: 40,
  roughness: 1,
  seed: 364,
  numbers: 'whole',
};
/** Four sections go forward through this one example. */
const example: Preset = { ...WORKED_EXAMPLE, size: 5, seed: 708, numbers: 'tidy' };

export const OPENING = { preset: { panel: 'surface' }, parts: [] } as const;

export const CORE_ROUTE = [
  {
    id: 'line',
    title: 'Start with a line',
    preset: { ...line, step: stepOnLine(1) },
    parts: SUM,
  },
  {
    id: 'shrink',
    title: 'Smaller pieces, smaller offsets',
    preset: { ...line, step: stepOnLine(2) },
    parts: DRAW,
  },
  { id: 'idea', title: 'From a line to a map', preset: { ...example, step: 0 }, parts: SUM },
  { id: 'diamond', title: 'The diamond step', preset: { ...example, step: 1 }, parts: DRAW },
  {
    id: 'square',
    title: 'The square step',
    preset: { ...example, step: stepPlacing(2, 1) },
    parts: DRAW,
  },
  {
    id: 'borders',
    title: 'At the border',
    preset: { ...example, step: stepPlacing(4, 1) },
    parts: DRAW,
  },
  {
    id: 'scale',
    title: 'How the scale shrinks',
    preset: { show: 'stack', amplitude: 64, roughness: 1, step: endOf(4) },
    parts: ROUGHNESS,
  },
  {
    id: 'roughness',
    title: 'Roughness 0.5 beside 2',
    preset: { show: 'compare' },
    parts: ROUGHNESS,
  },
  {
    id: 'zoom',
    title: 'What makes it a fractal',
    preset: { show: 'zoom', roughness: 0.9 },
    parts: ROUGHNESS,
  },
  {
    id: 'summary',
    title: 'All of it, in short',
    preset: { ...example, step: stepPlacing(1, 1) },
    parts: ROUGHNESS,
  },
] as const satisfies SectionRow[];

export const GOING_FURTHER = [
  {
    id: 'code',
    title: 'Write your own',
    preset: {
      ...example,
      numbers: 'random',
      step: stepPlacing(1, 1),
      panel: 'code',
      language: 'python',
    },
    parts: ['grid', 'transport', 'code'],
  },
  {
    id: 'size',
    title: 'Why 5, 9, 17 … 257?',
    preset: { size: 17, step: endOf(2), panel: 'grid' },
    parts: ['grid', 'transport'],
  },
  { id: 'about', title: 'Where it came from', ...OPENING },
  { id: 'pipeline', title: 'From numbers to a landscape', preset: { size: 9 }, parts: ['grid'] },
  { id: 'why', title: 'Why that shrinking?', preset: { show: 'why' }, parts: ROUGHNESS },
  { id: 'dimension', title: 'Counting boxes', preset: { show: 'dimension' }, parts: ROUGHNESS },
  {
    id: 'tiles',
    title: 'Other rules for the border',
    preset: { show: 'tiles', edges: 'available' },
    parts: ROUGHNESS,
  },
  {
    id: 'artefacts',
    title: 'Where the grid shows through',
    preset: { show: 'artefacts' },
    parts: ROUGHNESS,
  },
  {
    id: 'noise',
    title: 'What came next: noise',
    preset: { method: 'perlin', step: endOf(3), point: [189, 76], working: 'ramps' },
    parts: ROUGHNESS,
  },
  { id: 'land', title: 'Is real land like this?', preset: { show: 'land' }, parts: ROUGHNESS },
  { id: 'conclusion', title: 'What to take away', ...OPENING },
] as const satisfies SectionRow[];

export const SECTIONS = [...CORE_ROUTE, ...GOING_FURTHER];

export type SectionId = (typeof SECTIONS)[number]['id'];
