import type { ReactElement } from 'react';
import type { Moment } from '../../terrain/moment.ts';
import { DIRECTIONS } from '../../terrain/neighbours.ts';
import type { TerrainParams } from '../../terrain/parameters.ts';
import { cornerPoints } from '../../terrain/schedule.ts';
import { formatNumber } from '../../text/numbers.ts';
import { formatPoint } from '../../text/stepNumbers.ts';
import { roleOfParent } from '../roles.ts';
import { Annotated } from './Annotated.tsx';
import type { Lines } from './notation.ts';
import { stepLines } from './stepLines.ts';
import { stepNotes, type Note } from './stepNotes.ts';
import { Working } from './Working.tsx';

interface Props {
  moment: Moment;
  /** Absent for a terrain from a file, whose offsets are recovered. */
  params?: TerrainParams;
  /** Just the numbers, without the rule or the notes. */
  brief?: boolean;
}

function cornerFormula({ field }: Moment): { lines: Lines; notes: Note[] } {
  const corners = cornerPoints(field.size).map((point, at) => {
    const { name } = DIRECTIONS.diamond[at];
    return {
      point,
      name,
      role: roleOfParent(name),
      height: field.heights[point.y * field.size + point.x],
    };
  });
  return {
    lines: ({ term }) => {
      const [a, b, c, d] = corners.map(({ role, name, height }) =>
        term(role, `${name} = ${formatNumber(height, 4)}`),
      );
      return [
        ['', `${a},\u00a0\u00a0 ${b}`],
        ['', `${d},\u00a0\u00a0 ${c}`],
      ];
    },
    notes: corners.map(({ role, name, point }) => ({
      role,
      label: name,
      text: `The corner at ${formatPoint(point)}. Its height is given, not computed.`,
    })),
  };
}

export function Formula({ moment, params, brief }: Props): ReactElement {
  const { step, reveal } = moment;
  const { lines, notes } = step
    ? { lines: stepLines(step, reveal, !params), notes: stepNotes(step, reveal, params) }
    : cornerFormula(moment);
  if (!brief) return <Annotated lines={lines} notes={notes} />;
  const numbersOnly: Lines = (notation) => {
    const [[letter], [, numbers], result] = lines(notation);
    return [[letter, numbers], result];
  };
  return <Working lines={step ? numbersOnly : lines} />;
}
