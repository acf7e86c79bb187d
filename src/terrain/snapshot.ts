import { range } from 'd3-array';
import type { Heightfield, Point, Range } from './heightfield.ts';
import { isPlaced } from './schedule.ts';
import type { Step } from './step.ts';
import type { Swell } from './swell.ts';

/** How much of a step may be shown, in the order in which a prediction uncovers it. */
export const REVEALS = ['place', 'parents', 'average', 'range', 'height'] as const;
export type Reveal = (typeof REVEALS)[number];

export function shows(reveal: Reveal, part: Reveal): boolean {
  return REVEALS.indexOf(reveal) >= REVEALS.indexOf(part);
}

/** A terrain part-way through being made: all that a panel needs to draw it. */
export interface Snapshot {
  /** The finished field. Only the corners and the points with an index below `placed` may show. */
  field: Heightfield;
  placed: number;
  /** The step to explain: usually the last placed, but also a picked or a predicted one. */
  step: Step | null;
  reveal: Reveal;
  /** The terrain is finished, and no point is picked. With no step otherwise, the corners are explained. */
  isOverview?: boolean;
  /** Present if the picture came here by whole phases, and not by one point. */
  swell?: Swell;
  /** In place of a swell, for a noise, whose octaves move every point: the field that it comes from. */
  earlier?: Heightfield;
}

/** The heights that the colours and the vertical axis span. It holds still while stepping. */
export interface HeightAxis extends Range {
  sea: number;
}

/** Enough for a smooth line on a screen. */
const MOST_GAPS_IN_PROFILE = 256;

/** The placed points of a row, thinned out on a large grid. */
export function placedAlong(
  { field, placed }: Snapshot,
  y: number,
): (Point & { height: number })[] {
  const { size, heights } = field;
  return range(0, size, Math.max(1, (size - 1) / MOST_GAPS_IN_PROFILE))
    .filter((x) => isPlaced(size, { x, y }, placed))
    .map((x) => ({ x, y, height: heights[y * size + x] }));
}
