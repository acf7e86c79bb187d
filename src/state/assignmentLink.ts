import type { Assignment } from '../terrain/homework/assignment.ts';
import { readSettings } from './link.ts';
import { findQuery, writeQuery } from './settingKinds.ts';
import { DEFAULTS, type Preset, type Settings } from './settings.ts';
import { paramsIn } from './specs.ts';

/** Small enough to follow by hand. Its corners differ and none is 0, which keeps mistakes apart. */
export const DEFAULT_ASSIGNMENT: Assignment = {
  size: 9,
  roughness: 0.8,
  amplitude: 20,
  seed: 7,
  corners: [12, 31, -7, 18],
  edges: 'available',
};

export function assignmentIn(settings: Settings): Assignment {
  const { size, roughness, amplitude, seed, corners, edges } = paramsIn(settings);
  return { size, roughness, amplitude, seed, corners, edges };
}

/** Spells out every setting, and nothing of what the reader has open. */
export function writeAssignmentLink(assignment: Assignment): string {
  return writeQuery({ view: 'homework', ...assignment });
}

/** Names a setting that would change the terrain, but that an assignment cannot have. */
export function listUnassignable({ method = DEFAULTS.method, offsets }: Preset): string[] {
  return [
    method !== DEFAULTS.method &&
      `method cannot be ${method}: an assignment is always diamond-square.`,
    offsets?.length && 'offsets cannot be set: an assignment takes them all from its draws.',
  ].filter((problem) => typeof problem === 'string');
}

/** Takes an address or its query. Throws at a fault, where the page would go on with a notice. */
export function readAssignmentLink(link: string): Assignment {
  const query = findQuery(link);
  // Only the page knows the names of its views.
  const { given, problems } = readSettings(query.replace(/(^|&)(amp;)?view=homework\b/i, ''));
  problems.push(...listUnassignable(given));
  if (query === '') problems.push('there are no settings.');
  if (problems.length > 0) throw new Error(`In the assignment’s link, ${problems.join(' Also, ')}`);
  return assignmentIn({ ...DEFAULTS, ...DEFAULT_ASSIGNMENT, ...given });
}
