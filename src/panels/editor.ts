import type { Point, Range } from '../terrain/heightfield.ts';
import { MAX_OFFSETS } from '../terrain/parameters.ts';
import { cornerPoints, halfAt, indexAt, isPlaced, iterationOf } from '../terrain/schedule.ts';
import type { Snapshot } from '../terrain/snapshot.ts';

/** How a panel changes its terrain by hand. A panel without one is only a picture. */
export interface Editor {
  setHeight: (point: Point, height: number) => void;
  setOffset: (point: Point, offset: number) => void;
  setAmplitude: (amplitude: number) => void;
  setRoughness: (roughness: number) => void;
  /** Brackets a drag, so that it is undone as a whole, and the height axis holds still. */
  setDragging: (isDragging: boolean) => void;
  /** The points whose offsets are set by hand. */
  moved: readonly Point[];
}

/** The corners, and the points of the first four iterations. */
export function isMovable(size: number, point: Point): boolean {
  return indexAt(size, point) < MAX_OFFSETS;
}

/** The points that a finger can drag: those that the figure is about. */
export function listGrips(snapshot: Snapshot, drawsPoints: boolean): Point[] {
  const { field, step, reveal, isOverview } = snapshot;
  if (!step) return !isOverview || drawsPoints ? cornerPoints(field.size) : [];
  if (reveal !== 'height' || !isMovable(field.size, step)) return [];
  // The first centre is there to show how it follows the corners.
  return step.index === 0 && drawsPoints ? [step, ...step.parents] : [step];
}

/** The movable point nearest to another, among those that are placed. */
export function findMovableNear({ field, placed }: Snapshot, { x, y }: Point): Point | null {
  const { size } = field;
  const spacing = Math.max(1, halfAt(size, iterationOf(MAX_OFFSETS - 1)));
  const near = { x: Math.round(x / spacing) * spacing, y: Math.round(y / spacing) * spacing };
  return isPlaced(size, near, placed) ? near : null;
}

/** A round amount to move by: about a hundredth of the heights in view. */
export function chooseUnit({ low, high }: Range): number {
  return 10 ** Math.round(Math.log10((high - low || 100) / 100));
}
