import type { Preset } from '../src/state/settings.ts';
import { STAGES } from './stages.ts';

/** The lesson's sections in order. Each `id` is a fragment in people's links, so it stays. */
export const SECTIONS = [
  { id: 'about', title: 'Mountains from almost nothing', stage: STAGES.landscape },
  { id: 'pipeline', title: 'From numbers to a landscape', stage: STAGES.heightField },
  { id: 'idea', title: 'Average, then nudge', stage: STAGES.corners },
  { id: 'diamond', title: 'The diamond step', stage: STAGES.diamondStep },
  { id: 'square', title: 'The square step', stage: STAGES.squareStep },
  { id: 'borders', title: 'At the border', stage: STAGES.borderStep },
  { id: 'scale', title: 'Why the scale shrinks', stage: STAGES.shrinking },
  { id: 'roughness', title: 'Roughness 0.5 beside 2', stage: STAGES.compare },
  { id: 'zoom', title: 'Mountains, hills, ledges, rocks', stage: STAGES.zoom },
  { id: 'size', title: 'Why 257 × 257?', stage: STAGES.halving },
  { id: 'tiles', title: 'A map without a border', stage: STAGES.tiles },
  { id: 'artefacts', title: 'Where the grid shows through', stage: STAGES.artefacts },
  { id: 'noise', title: 'What came next: noise', stage: STAGES.noise },
  { id: 'land', title: 'Is real land like this?', stage: STAGES.land },
  { id: 'code', title: 'Write your own', stage: STAGES.listing },
  { id: 'conclusion', title: 'What to take away', stage: STAGES.landscape },
] as const satisfies { id: string; title: string; stage: Preset }[];

export type SectionId = (typeof SECTIONS)[number]['id'];
