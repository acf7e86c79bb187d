import type { Heightfield, HeightfieldLike } from './heightfield.ts';
import { demand, demandLength, oneOf, SIZES } from './parameters.ts';

const SIZE_RULE = oneOf<number>([...SIZES, 4097]);
/** Leaves room to square and sum heights. */
const LARGEST_HEIGHT = 1e100;

/** The same field in 64-bit floats. Throws a RangeError that names what is wrong, and where. */
export function validateField(field: HeightfieldLike): Heightfield {
  demand('size', SIZE_RULE, field?.size);
  const { size, heights } = field;
  demandLength('heights', heights, size * size);
  for (let at = 0; at < heights.length; at++) {
    if (isHeight(heights[at])) continue;
    demand(
      `The height at x = ${at % size}, y = ${Math.floor(at / size)}`,
      { allowed: `a number between ±${LARGEST_HEIGHT}`, accepts: isHeight },
      heights[at],
    );
  }
  return { size, heights: heights instanceof Float64Array ? heights : new Float64Array(heights) };
}

function isHeight(value: unknown): value is number {
  return typeof value === 'number' && Math.abs(value) <= LARGEST_HEIGHT;
}
