import type { Heightfield } from './heightfield.ts';

/** Both are 1 when the coarse lattice is no different from anywhere else, and null on a plane. */
export interface ArtefactRatios {
  /** Mean |Laplacian| at the lattice's 49 interior crossings, over the mean elsewhere. */
  spike: number | null;
  /** Mean |second difference| across the lattice's lines, over that along them. */
  crease: number | null;
}

/** The lattice in question is that of the first three iterations. */
const LATTICE_CELLS = 8;

export function artefactRatios({ size, heights }: Heightfield): ArtefactRatios {
  const spacing = (size - 1) / LATTICE_CELLS;
  let [atCrossings, elsewhere, across, along] = [0, 0, 0, 0];
  for (let y = 1; y < size - 1; y++) {
    const onRow = y % spacing === 0;
    for (let x = 1; x < size - 1; x++) {
      const at = y * size + x;
      const bendX = heights[at - 1] + heights[at + 1] - 2 * heights[at];
      const bendY = heights[at - size] + heights[at + size] - 2 * heights[at];
      const onColumn = x % spacing === 0;
      if (onRow && onColumn) atCrossings += Math.abs(bendX + bendY);
      else elsewhere += Math.abs(bendX + bendY);
      if (onRow) {
        across += Math.abs(bendY);
        along += Math.abs(bendX);
      }
      if (onColumn) {
        across += Math.abs(bendX);
        along += Math.abs(bendY);
      }
    }
  }
  const crossings = (LATTICE_CELLS - 1) ** 2;
  const others = (size - 2) ** 2 - crossings;
  return {
    spike: elsewhere > 0 ? atCrossings / crossings / (elsewhere / others) : null,
    crease: along > 0 ? across / along : null,
  };
}

/** Theory gives 3 − r for 0 < r < 1 and a plain surface from 1 up. At 0 there is no limit surface. */
export function fractalDimension(roughness: number): number | null {
  return roughness > 0 ? Math.max(2, 3 - roughness) : null;
}
