import type { Point, Range } from '../../terrain/heightfield.ts';
import type { Snapshot } from '../../terrain/snapshot.ts';
import type { Projection } from './framing.ts';
import { countShown, findLattice, isShown, MAX_DOTTED_SIDE } from './lattice.ts';

/** On a lattice too fine for dots, the mouse catches only this one's points, and turns the rest. */
const SPARSE_SIDE = 5;
/** Seen from above, a point hardly moves as it rises. It takes at least this drag to cross the axis. */
const LEAST_PIXELS_PER_AXIS = 30;

const isDotted = (snapshot: Snapshot): boolean =>
  findLattice(snapshot.field.size, countShown(snapshot)).latticeSide <= MAX_DOTTED_SIDE;

/** The points on show of a lattice with up to `side` a side. */
export function listShown(snapshot: Snapshot, side: number): Point[] {
  const { size } = snapshot.field;
  const spacing = Math.max(1, (size - 1) / (side - 1));
  const points: Point[] = [];
  for (let y = 0; y < size; y += spacing) {
    for (let x = 0; x < size; x += spacing) points.push({ x, y });
  }
  return points.filter((point) => isShown(snapshot, point));
}

/** The points that a mouse can drag. */
export function listHandles(snapshot: Snapshot, moved: readonly Point[]): Point[] {
  if (isDotted(snapshot)) return listShown(snapshot, MAX_DOTTED_SIDE);
  const shown = moved.filter((point) => isShown(snapshot, point));
  return [...listShown(snapshot, SPARSE_SIDE), ...shown];
}

/** The point that appears nearest to a pixel, if any is within `reach` of it. */
export function findNearest(
  points: Point[],
  locate: (point: Point) => Point,
  pixel: Point,
  reach: number,
): Point | null {
  const distances = points.map(locate).map(({ x, y }) => Math.hypot(x - pixel.x, y - pixel.y));
  return points[distances.indexOf(Math.min(reach, ...distances))] ?? null;
}

/** The height at which a point appears `up` pixels above where it does at `start`. */
export function raiseByPixels(
  project: Projection,
  { low, high }: Range,
  point: Point,
  start: number,
  up: number,
): number {
  const pixels = Math.max(LEAST_PIXELS_PER_AXIS, project(point, low).y - project(point, high).y);
  const goal = project(point, start).y - up;
  let height = start;
  // Perspective makes the first guess a little wrong, and each pass mends most of what is left.
  for (let pass = 0; pass < 3; pass++) {
    height += ((project(point, height).y - goal) * (high - low)) / pixels;
  }
  return height;
}
