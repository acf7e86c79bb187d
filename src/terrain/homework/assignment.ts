import type { Point } from '../heightfield.ts';
import type { FullParams } from '../parameters.ts';
import type { Parent, Step } from '../step.ts';

/** With the portable draws, these decide every height. */
export type Assignment = Pick<
  FullParams,
  'size' | 'roughness' | 'amplitude' | 'seed' | 'corners' | 'edges'
>;

export type Cause =
  | 'corners'
  | 'parents'
  | 'weights'
  | 'scale'
  | 'offset'
  | 'order'
  | 'unset'
  | 'rounding'
  | 'unknown';

export interface AssignmentTerm extends Parent {
  /** How many times it counts, if not once. */
  weight?: number;
}

/** A step as a program may have worked it out, right or wrong. */
export interface Sum extends Step {
  parents: AssignmentTerm[];
  /** What the parents' total is divided by, if not their number. */
  divisor?: number;
}

/** One cause, with every point that shows it. */
export interface Fault {
  cause: Cause;
  /** About the first of its points, or the first that proves it. */
  message: string;
  /** In the algorithm's order. */
  points: Point[];
  /** The first point's height in the student's map, and what its own parents should give it. */
  found: number;
  expected: number;
  /** How the first point should be worked out. Null for a corner. */
  rightSum: Sum | null;
  /** How the student first worked it out, where that is proved. They may have set it again later. */
  studentSum: Sum | null;
}

export interface Marking {
  /** `unreadable`: the map has another size, or too few digits to be called correct. */
  verdict: 'correct' | 'wrong' | 'unreadable';
  message: string;
  /** Of a wrong map: what `message` adds to its first fault’s own. */
  note?: string;
  /** In the order of their first points. */
  faults: Fault[];
  /** Whether x runs down the file. Points are always given as the assignment has them. */
  isTransposed: boolean;
}
