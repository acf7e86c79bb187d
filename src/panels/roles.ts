import { DIRECTIONS } from '../terrain/neighbours.ts';

/**
 * An element with `data-role` takes that role's colour as `--role`, and `--lit: 1` while any
 * element of the same role is pointed at or focused. See roles.css.
 */
export type Role = 'p1' | 'p2' | 'p3' | 'p4' | 'point' | 'average' | 'scale' | 'draw' | 'offset';

/** A and N share a colour, as do B and E, and so on round the clock. */
export function roleOfParent(name: string): Role {
  const position = [...DIRECTIONS.diamond, ...DIRECTIONS.square].findIndex(
    (direction) => direction.name === name,
  );
  return `p${(position % 4) + 1}` as Role;
}

export const POINT_LETTER = { diamond: 'X', square: 'P' } as const;
