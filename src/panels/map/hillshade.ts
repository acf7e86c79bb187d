import type { Heightfield } from '../../terrain/heightfield.ts';
import type { HeightAxis } from '../../terrain/snapshot.ts';
import { RAMP, rampByte } from '../palette.ts';
import type { PaintPixels } from '../Raster.tsx';

export interface Lighting {
  /** The light's compass bearing, in degrees. */
  bearing?: number;
  /** Colours by height. Without it the picture is grey. */
  axis?: HeightAxis;
  /** Shades the borders as if the map were tiled. */
  tiled?: boolean;
}

/** A low sun, which is what makes small bumps stand out. */
const ELEVATION = (28 * Math.PI) / 180;
const STEEPNESS = 0.36;

/** The root mean square difference between neighbours along the rows. */
function typicalSlope({ size, heights }: Heightfield): number {
  let sum = 0;
  for (let y = 0; y < size; y++) {
    for (let at = y * size + 1; at < (y + 1) * size; at++)
      sum += (heights[at] - heights[at - 1]) ** 2;
  }
  return Math.sqrt(sum / (size * (size - 1)));
}

/** Slopes are scaled to the field's typical one, so that smooth and rough terrains both read. */
export function hillshade(
  field: Heightfield,
  { bearing = 315, axis, tiled }: Lighting = {},
): PaintPixels {
  const { size, heights } = field;
  const slope = typicalSlope(field);
  const angle = (bearing * Math.PI) / 180;
  const sunX = Math.sin(angle) * Math.cos(ELEVATION);
  const sunY = -Math.cos(angle) * Math.cos(ELEVATION);
  const sunZ = Math.sin(ELEVATION);
  const gain = slope > 0 ? STEEPNESS / slope : 0;
  const last = size - 1;
  return (pixels) => {
    for (let y = 0; y < size; y++) {
      const above = y > 0 ? y - 1 : tiled ? last - 1 : 0;
      const below = Math.min(last, y + 1);
      const gainY = tiled || (y > 0 && y < last) ? gain / 2 : gain;
      for (let x = 0; x < size; x++) {
        const left = x > 0 ? x - 1 : tiled ? last - 1 : 0;
        const gainX = tiled || (x > 0 && x < last) ? gain / 2 : gain;
        const riseX =
          (heights[y * size + Math.min(last, x + 1)] - heights[y * size + left]) * gainX;
        const riseY = (heights[below * size + x] - heights[above * size + x]) * gainY;
        const light =
          (sunZ - riseX * sunX - riseY * sunY) / Math.sqrt(1 + riseX * riseX + riseY * riseY);
        const at = y * size + x;
        if (axis) {
          const colour = rampByte(heights[at], axis);
          const shade = 1 + (heights[at] < axis.sea ? 0.15 : 0.55) * (light - sunZ);
          for (let channel = 0; channel < 3; channel++)
            pixels[4 * at + channel] = RAMP[colour + channel] * shade;
        } else {
          pixels[4 * at] = pixels[4 * at + 1] = pixels[4 * at + 2] = 52 + 205 * light;
        }
        pixels[4 * at + 3] = 255;
      }
    }
  };
}
