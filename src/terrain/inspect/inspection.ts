import type { Point } from '../heightfield.ts';
import type { EdgeRule } from '../parameters.ts';

/** Below this size, most faults cannot be told from chance. */
export const SMALLEST_JUDGED = 65;

export type FindingKind =
  | 'no-decay'
  | 'decay'
  | 'no-offset'
  | 'biased'
  | 'parents'
  | 'border'
  | 'midpoint'
  | 'recursion'
  | 'unset'
  | 'rounded'
  | 'not-diamond-square';

export interface Finding {
  kind: FindingKind;
  title: string;
  /** What was measured, in plain words. */
  evidence: string;
  /** What in a program is likely to have done it. */
  cause: string;
  /** At most 200 places where it shows. */
  points: Point[];
}

/** What a check found. A weak one could come from a valid program too, and only withholds the tick. */
export interface Suspicion extends Finding {
  isWeak?: boolean;
}

export interface IterationOffsets {
  iteration: number;
  rms: number;
  largest: number;
  /** Whether the roughness was measured on this iteration. */
  fitted: boolean;
}

export interface Inspection {
  size: number;
  /** Null when fewer than two iterations have offsets that rise above rounding, or a fault spoils all. */
  roughness: number | null;
  /** The first iteration's scale, were the draws uniform: √3 times the fitted RMS there. */
  amplitude: number | null;
  /** The rule that fits. Null when none does, or when the borders cannot be judged. */
  edges: EdgeRule | null;
  iterations: IterationOffsets[];
  /** Empty for a sound terrain. */
  findings: Finding[];
  /** Whether every class of point was measured and fits. If not, `findings` or the first caveat says why. */
  isSound: boolean;
  /** What could not be told, then oddities that are no fault. */
  caveats: string[];
}

export interface InspectOptions {
  /** False for a cropped map, whose right and bottom borders are not those that its program made. */
  judgeBorders?: boolean;
  onProgress?: (fraction: number) => void;
}
