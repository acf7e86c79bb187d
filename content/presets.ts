import type { Preset } from '../src/state/settings.ts';
import { listLineStops } from '../src/terrain/line.ts';
import { indexAt, phaseStart } from '../src/terrain/schedule.ts';

// What the presets of sections, phrases and slides are written with.

/** The `step` at which a point of a 5 × 5 grid is the newest. */
export function stepPlacing(x: number, y: number): number {
  return indexAt(5, { x, y }) + 1;
}

/** The `step` at which an iteration is complete. */
export function endOf(iteration: number): number {
  return phaseStart(iteration + 1);
}

/** The `step` at which the line has this many new points. */
export function stepOnLine(count: number): number {
  return listLineStops(65)[count];
}

/** A measured slope shows the roughness only if the offsets, and not the corners, shape the land. */
export const SHAPED_BY_OFFSETS: Preset = { amplitude: 50, corners: [0, 0, 0, 0] };
