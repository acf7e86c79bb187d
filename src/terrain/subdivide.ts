import type { Heightfield } from './heightfield.ts';
import type { FullParams } from './parameters.ts';
import { passOf, runPass } from './pass.ts';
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
  for (let iteration = 1; iteration <= iterations; iteration++) {
    runPass(passOf(params, heights, iteration));
  }
  return { size, heights };
}
