import type { Heightfield } from '../../terrain/heightfield.ts';

/** JavaScript prints the shortest digits that read back as the same double. */
export function writeCsv({ size, heights }: Heightfield): Uint8Array {
  const lines = Array.from(
    { length: size },
    (_, y) => `${heights.subarray(y * size, (y + 1) * size).join(',')}\n`,
  );
  return new TextEncoder().encode(lines.join(''));
}
