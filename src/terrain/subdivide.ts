import type { Heightfield } from './heightfield.ts';
import type { FullParams } from './parameters.ts';
import { passOf, sweepOf, type Sweep } from './pass.ts';
import { cornerPoints, iterationCount } from './schedule.ts';

/** Diamond-square or midpoint displacement, up to and including iteration `iterations`. */
export function subdivide(
  params: FullParams,
  iterations = iterationCount(params.size),
): Heightfield {
  const { size, corners } = params;
  const heights = new Float64Array(size * size);
  cornerPoints(size).forEach(({ x, y }, corner) => {
    heights[y * size + x] = corners[corner];
  });
  let sweep: Sweep | undefined;
  for (let iteration = 1; iteration <= iterations; iteration++) {
    sweep = sweepOf(passOf(params, heights, iteration), sweep);
  }
  sweep?.(size);
  return { size, heights };
}
