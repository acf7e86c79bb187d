/** A square grid of heights, indexed `y * size + x`. Row 0 is the top. */
export interface Heightfield {
  size: number;
  heights: Float64Array;
}

/** A height field from elsewhere, in any kind of array. */
export interface HeightfieldLike {
  size: number;
  heights: ArrayLike<number>;
}

export interface Point {
  x: number;
  y: number;
}

export function heightAt({ size, heights }: Heightfield, { x, y }: Point): number {
  return heights[y * size + x];
}

/** The point at an index into heights that are held row by row. */
export function pointAt(columns: number, at: number): Point {
  return { x: at % columns, y: Math.floor(at / columns) };
}

export function isSamePoint(one: Point, other: Point | null | undefined): boolean {
  return one.x === other?.x && one.y === other.y;
}

export interface Range {
  low: number;
  high: number;
}

export function measureRange(heights: ArrayLike<number>): Range {
  let low = Infinity;
  let high = -Infinity;
  for (let at = 0; at < heights.length; at++) {
    const height = heights[at];
    if (height < low) low = height;
    if (height > high) high = height;
  }
  return { low, high };
}

/** Every `stride`-th point of every `stride`-th row, as a field of the smaller `size`. */
export function subsample(field: HeightfieldLike, size: number): Heightfield {
  const stride = (field.size - 1) / (size - 1);
  const heights = new Float64Array(size * size);
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      heights[y * size + x] = field.heights[(y * field.size + x) * stride];
    }
  }
  return { size, heights };
}

/** The tallest cliff between two copies of a map, laid side by side. */
export function measureSeam({ size, heights }: Heightfield): number {
  const last = size - 1;
  const jumps = Array.from({ length: size }, (_, along) => [
    heights[along] - heights[last * size + along],
    heights[along * size] - heights[along * size + last],
  ]);
  return Math.max(...jumps.flat().map(Math.abs));
}
