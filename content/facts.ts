import { DEFAULTS } from '../src/state/settings.ts';
import { generate } from '../src/terrain/generate.ts';
import { scaleAt, type EdgeRule } from '../src/terrain/parameters.ts';
import { formatCount, formatNumber, formatRough } from '../src/text/numbers.ts';

// Numbers for the prose, from the engine.

export const { size, amplitude } = DEFAULTS;

export const pointCount = formatCount(size ** 2);

export function percentKept(roughness: number): string {
  return `${formatNumber(scaleAt({ amplitude: 100, roughness }, 2), 0)}%`;
}

export function scaleIn(iteration: number, roughness: number): string {
  return formatRough(scaleAt({ amplitude, roughness }, iteration));
}

/** The top midpoint of a 3 × 3 grid without noise, and with corner C at 12. */
export function raisedCorner(edges: EdgeRule): string {
  const { heights } = generate({
    size: 3,
    roughness: 1,
    amplitude: 0,
    seed: 0,
    corners: [0, 0, 12, 0],
    edges,
  });
  return formatNumber(heights[1]);
}
