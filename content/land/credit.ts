/** The land in jacksboro-257.png, whose grey levels are elevations in whole metres. */
export const LAND = {
  name: 'Jacksboro fault, Tennessee',
  credit:
    'Elevations around the Jacksboro fault, Tennessee: rows 43–299 and columns 0–256 of jacksboro_fault_dem.npz in Matplotlib’s sample data.',
  /** From the first row to the last, and from the first column to the last. */
  extent: '36.70° to 36.48° N, 84.41° to 84.20° W',
  size: 257,
  /** Cells are 3 arc-seconds a side, which here is about this many metres. */
  cellMetres: { eastWest: 74, northSouth: 93 },
} as const;
