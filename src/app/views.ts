import type { View } from '../state/settings.ts';

export const VIEW_TITLES: Record<View, string> = {
  lesson: 'Lesson',
  compare: 'Compare',
  zoom: 'Zoom',
  artefacts: 'Artefacts',
  inspect: 'Inspect',
  present: 'Present',
  worksheet: 'Worksheet',
  embed: 'Stage',
};
