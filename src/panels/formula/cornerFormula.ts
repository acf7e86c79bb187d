import type { Heightfield } from '../../terrain/heightfield.ts';
import { DIRECTIONS } from '../../terrain/neighbours.ts';
import { cornerPoints } from '../../terrain/schedule.ts';
import { formatPoint, relation, shown } from '../../text/stepNumbers.ts';
import { roleOfParent } from '../roles.ts';
import type { Lines } from './notation.ts';
import type { Note } from './stepNotes.ts';

/** What there is to say before the first step: the four given heights, laid out as on the map. */
export function cornerFormula({ size, heights }: Heightfield): { lines: Lines; notes: Note[] } {
  const corners = cornerPoints(size).map((point, at) => {
    const { name } = DIRECTIONS.diamond[at];
    return {
      point,
      name,
      role: roleOfParent(name),
      height: shown(heights[point.y * size + point.x], 3),
    };
  });
  return {
    lines: ({ term, word }) => {
      const [a, b, c, d] = corners.map(({ role, name, height }) =>
        term(role, `${name} ${relation(height)} ${height.text}`),
      );
      return [
        ['', `${a}${word(' and ')}${b}`],
        ['', `${d}${word(' and ')}${c}`],
      ];
    },
    notes: corners.map(({ role, name, point }) => ({
      role,
      label: name,
      text: `The corner at ${formatPoint(point)}. Its height is given, not computed.`,
    })),
  };
}
