import c from '../../../content/starters/terrain.c?raw';
import java from '../../../content/starters/Terrain.java?raw';
import javaScript from '../../../content/starters/terrain.mjs?raw';
import python from '../../../content/starters/terrain.py?raw';
import type { Assignment } from '../../terrain/homework/assignment.ts';
import type { EdgeRule } from '../../terrain/parameters.ts';
import { PORTABLE_SEEDS } from '../../terrain/portable.ts';

export const STARTERS = [
  { language: 'Python', file: 'terrain.py', template: python },
  { language: 'JavaScript', file: 'terrain.mjs', template: javaScript },
  { language: 'C', file: 'terrain.c', template: c },
  { language: 'Java', file: 'Terrain.java', template: java },
];

/** Plain ASCII, as it goes into source files too. `period` spells the size less one. */
export function explainEdges(edges: EdgeRule, period: string): string {
  return {
    available: 'On the border, average the three neighbours that exist.',
    border: 'On the border, average only the two neighbours along it.',
    wrap: `The map wraps: its last row and column repeat its first, and a neighbour beyond the border lies ${period} points back.`,
  }[edges];
}

/** Fills in each `__NAME__`. */
export function writeStarter(template: string, assignment: Assignment, link: string): string {
  const values: Record<string, unknown> = {
    ...assignment,
    seed: assignment.seed % PORTABLE_SEEDS,
    corners: assignment.corners.join(', '),
    edges: explainEdges(assignment.edges, 'SIZE - 1'),
    link,
  };
  return template.replace(/__([A-Z]+)__/g, (_, name: string) => String(values[name.toLowerCase()]));
}
