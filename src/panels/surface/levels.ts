import type { Heightfield, Range } from '../../terrain/heightfield.ts';

/**
 * A height as a fraction of the axis. The GPU sees only these levels, so its 32 bits
 * are spent on the relief however large or small the heights are.
 */
export function toLevel(height: number, { low, high }: Range): number {
  return (height - low) / (high - low || 1);
}

/**
 * The range against which a field's texture is written. It outlasts changes of the axis, which the
 * shader then follows with one multiplication, and is near enough to it for 32 bits.
 */
export function chooseStoredRange({ heights }: Heightfield, { low, high }: Range): Range {
  const unit = 2 ** (32 * Math.round(Math.log2(high - low || 1) / 32));
  return { low: heights[0], high: heights[0] + unit };
}

/**
 * The finest lattice worth shading on a map `pixels` wide. Each size is a subsample of the next,
 * so a coarser one is the same terrain, and zooming in brings back the rest.
 */
export function shadedSide(size: number, pixels: number, largestTexture: number): number {
  const cells = Math.max(512, 2 ** Math.ceil(Math.log2(pixels)));
  // A side is one more than a power of two, so the largest texture is one texel short of its own.
  return Math.min(size, cells + 1, largestTexture / 2 + 1);
}

export function writeLevels(
  levels: Float32Array,
  side: number,
  { size, heights }: Heightfield,
  axis: Range,
): void {
  const stride = ((size - 1) / (side - 1)) | 0;
  for (let row = 0, to = 0; row < side; row++) {
    for (let column = 0, from = row * stride * size; column < side; column++, from += stride) {
      levels[to++] = toLevel(heights[from], axis);
    }
  }
}
