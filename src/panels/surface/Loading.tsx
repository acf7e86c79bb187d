import type { ReactElement } from 'react';

/** Stands in while the code is fetched, and again until the GPU has a first picture. */
export function Loading(): ReactElement {
  return <p className="stand-in">Loading the 3D view…</p>;
}
