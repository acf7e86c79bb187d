// Sound diamond-square programs of different shapes, for mutate.ts to break.
import { readFileSync } from 'node:fs';
import type { EdgeRule } from '../../../src/terrain/parameters.ts';

export interface Program {
  name: string;
  /** Declares `fill(map, size, roughness, amplitude, corners, draw)`. */
  source: string;
  edges: EdgeRule;
  /** Whether it indexes `map[y * size + x]`, not `map[y][x]`. */
  isFlat: boolean;
}

export function load(name: string, edges: EdgeRule, isFlat = false): Program {
  const source = readFileSync(new URL(`programs/${name}.js`, import.meta.url), 'utf8');
  return { name, source, edges, isFlat };
}

export const PROGRAMS = [
  load('nestedLoops', 'available'),
  load('helpers', 'available'),
  load('perSquare', 'border'),
  load('flatWrapped', 'wrap', true),
];

/** For the homework's published figures. A judge that is tuned on these has no honest figure left. */
export const HELD_OUT_PROGRAMS = [
  load('flatDirections', 'available', true),
  load('bordersApart', 'border'),
  load('wrappedRows', 'wrap'),
];

/** The same for Inspect, whose checks have seen all the others. */
export const UNSEEN_PROGRAMS = [
  load('squareList', 'available'),
  load('countedCells', 'border', true),
];
