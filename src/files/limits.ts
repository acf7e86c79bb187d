import { formatCount } from '../text/numbers.ts';

export const MAX_SIDE = 4097;
export const MAX_MEGABYTES = 256;

/** Throws a message for the student if a file of this many bytes is too large to read. */
export function checkFileSize(bytes: number): void {
  const megabytes = Math.ceil(bytes / 2 ** 20);
  if (megabytes <= MAX_MEGABYTES) return;
  throw new Error(
    `This file is ${formatCount(megabytes)} MB, and the limit is ${MAX_MEGABYTES} MB. Try a smaller grid, or a 16-bit PNG.`,
  );
}

export function checkSides(columns: number, rows: number): void {
  if (columns <= MAX_SIDE && rows <= MAX_SIDE) return;
  throw new Error(
    `This map is ${columns} × ${rows} points, and the limit is ${MAX_SIDE} points a side.`,
  );
}
