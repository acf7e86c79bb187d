import { formatCount } from '../text/numbers.ts';

export const MAX_SIDE = 4097;
export const MAX_MEGABYTES = 256;
export const MAX_FILES = 1000;

/** What a folder holds beside its maps: hidden files, and the students' programs. */
export function isBesideMaps(name: string): boolean {
  return /^(\.|__|node_modules$|thumbs\.db$|desktop\.ini$)|\.(py|ipynb|[cm]?[jt]s|[ch](pp)?|cc|cs|java|class|rs|go|exe|o|md)$/i.test(
    name,
  );
}

export function checkFileCount(count: number): void {
  if (count <= MAX_FILES) return;
  throw new Error(
    `That makes more than ${formatCount(MAX_FILES)} files, which is the limit. Bring only the maps, or fewer folders at a time.`,
  );
}

/** Throws a message for the student if a file of this many bytes is too large to read. */
export function checkFileSize(bytes: number): void {
  const megabytes = Math.ceil(bytes / 2 ** 20);
  if (megabytes <= MAX_MEGABYTES) return;
  throw new Error(
    `This file is ${formatCount(megabytes)} MB, and the limit is ${MAX_MEGABYTES} MB. Try a smaller grid, or a 16-bit PNG.`,
  );
}

/** A reader's file as bytes, if it is within the limit. */
export async function readBytes(file: Blob): Promise<Uint8Array> {
  checkFileSize(file.size);
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Error('The browser could not read it. It may be a folder, or have changed.');
  });
  return new Uint8Array(buffer);
}

export function checkSides(columns: number, rows: number): void {
  if (columns <= MAX_SIDE && rows <= MAX_SIDE) return;
  throw new Error(
    `This map is ${columns} × ${rows} points, and the limit is ${MAX_SIDE} points a side.`,
  );
}
