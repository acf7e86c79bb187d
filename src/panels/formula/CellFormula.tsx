import type { ReactElement } from 'react';
import type { PerlinCell } from '../../terrain/noises/perlinCell.ts';
import { CELL_DECIMALS, roundByHand, workRamp } from '../../text/cellNumbers.ts';
import { formatFixed } from '../../text/numbers.ts';
import { roleOfParent, type Role } from '../roles.ts';
import { Board } from './Board.tsx';
import { letter, number, word, type Atom, type Equation, type Maths } from './working.ts';

interface Quantity {
  name: Atom;
  value: number;
}

function write(value: number, role?: Role, decimals = CELL_DECIMALS): Atom {
  return number(formatFixed(value, decimals), role);
}

function listRamps({ corners }: PerlinCell): Quantity[] {
  return corners.map((corner) => ({
    name: letter(corner.name, roleOfParent(corner.name)),
    value: workRamp(corner),
  }));
}

const pair = (x: Maths, y: Maths): Maths => ['(', x, ', ', y, ')'];

/** The four dot products. */
export function RampFormula({ cell }: { cell: PerlinCell }): ReactElement {
  const rule: Equation = {
    name: word('ramp'),
    symbols: [word('arrow'), '·', pair(letter('dx'), letter('dy'))],
    gloss: 'multiply the pairs, then add',
  };
  const ramps = listRamps(cell).map(({ name, value }, at): Equation => {
    const { gradient, way } = cell.corners[at];
    const role = name.role!;
    return {
      name,
      numbers: [
        pair(write(gradient.x, role, 0), write(gradient.y, role, 0)),
        '·',
        pair(write(roundByHand(way.x)), write(roundByHand(way.y))),
      ],
      result: write(value, role),
      relations: ['≈', '≈'],
      notes: [
        {
          role,
          title: name.text,
          text: 'The height of this corner’s ramp at the point. Its arrow points uphill, and (dx, dy) leads from the corner to the point.',
        },
      ],
    };
  });
  return <Board working={{ equations: [rule, ...ramps] }} />;
}

/** The four ramps, mixed across and then down. */
export function BlendFormula({ cell }: { cell: PerlinCell }): ReactElement {
  const power = (exponent: string): Maths => ({ kind: 'power', base: letter('t'), exponent });
  const equations: Equation[] = [
    {
      name: word('ease(t)'),
      symbols: ['6', power('5'), '−', '15', power('4'), '+', '10', power('3')],
      gloss: 'so that no crease shows',
    },
  ];
  function ease(name: string, way: number, gloss: string): Quantity {
    const t = roundByHand(way);
    const eased = { name: letter(name), value: roundByHand(t ** 3 * (6 * t ** 2 - 15 * t + 10)) };
    const [numbers, result] = [[word('ease'), '(', write(t), ')'], write(eased.value)];
    equations.push({ name: eased.name, numbers, result, relations: ['≈', '≈'], gloss });
    return eased;
  }
  function mix(
    name: Atom,
    from: Quantity,
    to: Quantity,
    by: Quantity,
    decimals?: number,
  ): Quantity {
    const value = roundByHand(from.value + by.value * (to.value - from.value), decimals);
    const [start, end] = [from, to].map((own) => write(own.value, own.name.role));
    const less = [from.value < 0 ? '+' : '−', write(Math.abs(from.value), from.name.role)];
    equations.push({
      name,
      symbols: [from.name, '+', by.name, '(', to.name, '−', from.name, ')'],
      numbers: [start, '+', write(by.value), '(', end, less, ')'],
      result: write(value, name.role, decimals),
      relations: ['≈', '≈'],
    });
    return { name, value };
  }
  const [a, b, c, d] = listRamps(cell);
  const { way } = cell.corners[0];
  const across = ease('u', way.x, 'how far across the cell');
  const down = ease('v', way.y, 'how far down it');
  const upper = mix(word('upper'), a, b, across);
  const lower = mix(word('lower'), d, c, across);
  // Rounding on the way has cost the last digit.
  mix(word('noise', 'draw'), upper, lower, down, CELL_DECIMALS - 1);
  return <Board working={{ equations }} />;
}
