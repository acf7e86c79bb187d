import type { KeyboardEvent } from 'react';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { clamp } from '../../terrain/clamp.ts';
import { ARROWS, hasModifier } from '../../ui/keys.ts';

/** Where the reader looks from. Angles are in radians; `x` and `z` are in map widths. */
export interface Pose {
  /** 0 is from the last row, so that row 0 is at the back. */
  azimuth: number;
  /** 0 is from straight above. */
  polar: number;
  zoom: number;
  x: number;
  z: number;
}

export type Orbit = StoreApi<Pose>;

export const HOME: Pose = { azimuth: 0.46, polar: 1.01, zoom: 1, x: 0, z: 0 };

export const ZOOM_STEP = 1.4;

export function createOrbit(): Orbit {
  return createStore(() => HOME);
}

/** Moves as far as it can without going under the model or losing it from view. */
export function moveOrbit(orbit: Orbit, change: Partial<Pose>): void {
  const wanted = { ...orbit.getState(), ...change };
  const zoom = clamp(wanted.zoom, 0.6, 8);
  const reach = Math.max(0, 0.5 - 0.5 / zoom);
  orbit.setState({
    azimuth: wanted.azimuth,
    polar: clamp(wanted.polar, 0.02, 1.52),
    zoom,
    x: clamp(wanted.x, -reach, reach),
    z: clamp(wanted.z, -reach, reach),
  });
}

export function turnOrbit(orbit: Orbit, round: number, down = 0): void {
  const { azimuth, polar } = orbit.getState();
  moveOrbit(orbit, { azimuth: azimuth + round, polar: polar + down });
}

const NUDGE = Math.PI / 24;
/** Each key moves the model as a drag in its direction would. */
export function turnByKey(orbit: Orbit, event: KeyboardEvent): void {
  const arrow = ARROWS[event.key];
  if (!arrow || hasModifier(event)) return;
  event.preventDefault();
  turnOrbit(orbit, -NUDGE * arrow.x, -NUDGE * arrow.y);
}

export function zoomOrbit(orbit: Orbit, factor: number): void {
  moveOrbit(orbit, { zoom: orbit.getState().zoom * factor });
}
