import type { Heightfield } from '../terrain/heightfield.ts';
import type { HeightScale } from '../terrain/moment.ts';
import { indexAt, iterationCount, phaseStart, stepCount } from '../terrain/schedule.ts';
import { RAMP, rampByte } from './palette.ts';
import type { Painter } from './Raster.tsx';

const RAMP_WORDS = new Uint32Array(RAMP.buffer);

/** Colours the `side` × `side` lattice of a field. Points not yet placed stay transparent. */
export function heatMap(
  { size, heights }: Heightfield,
  scale: HeightScale,
  side: number,
  placed = Infinity,
): Painter {
  const stride = (size - 1) / (side - 1);
  const isComplete = placed >= stepCount(side);
  const coarseIsComplete = placed >= phaseStart(iterationCount(side));
  return (pixels) => {
    const words = new Uint32Array(pixels.buffer);
    for (let y = 0; y < side; y++) {
      for (let x = 0; x < side; x++) {
        const isPlaced =
          isComplete ||
          (coarseIsComplete && ((x | y) & 1) === 0) ||
          indexAt(side, { x, y }) < placed;
        if (isPlaced)
          words[y * side + x] = RAMP_WORDS[rampByte(heights[(y * size + x) * stride], scale) >> 2];
      }
    }
  };
}
