// Each corner of a cell has a ramp: a plane through the corner, tilted by its gradient. Perlin noise
// fades the four together, first down and then across. A row's points in a cell share the first part.
import type { Point } from '../heightfield.ts';
import type { Noise } from '../methods.ts';
import { gradientAt, gradientsOfLayer, type Gradients } from './gradients.ts';

/** How much a cell's far side counts, `way` of the way across it. The near side has the rest. */
export function fade(way: number): number {
  return way * way * way * (way * (way * 6 - 15) + 10);
}

function blend(near: number, far: number, share: number): number {
  return near + share * (far - near);
}

/** Adds `weight` times the noise to a row of points that lie `gap` apart, from `start` rightwards. */
export function addPerlinRow(
  row: Float64Array,
  weight: number,
  gradients: Gradients,
  start: Point,
  gap: number,
): void {
  const top = Math.floor(start.y);
  const y = start.y - top;
  const down = fade(y);
  // Faded down, the two ramps on each side of the cell leave a height and a slope along the row.
  let leftHeight = 0;
  let leftSlope = 0;
  let rightHeight = 0;
  let rightSlope = 0;
  // Two cells early, so that the first point works out both sides of its cell.
  let left = Math.floor(start.x) - 2;
  for (let n = 0, x = start.x - left; n < row.length; n++, x += gap) {
    if (x >= 1) {
      const crossed = x | 0;
      left += crossed;
      x -= crossed;
      if (crossed === 1) {
        leftHeight = rightHeight;
        leftSlope = rightSlope;
      } else {
        const a = gradientAt(gradients, left, top);
        const d = gradientAt(gradients, left, top + 1);
        leftHeight = weight * blend(a.y * y, d.y * (y - 1), down);
        leftSlope = weight * blend(a.x, d.x, down);
      }
      const b = gradientAt(gradients, left + 1, top);
      const c = gradientAt(gradients, left + 1, top + 1);
      rightHeight = weight * blend(b.y * y, c.y * (y - 1), down);
      rightSlope = weight * blend(b.x, c.x, down);
    }
    row[n] += blend(leftHeight + leftSlope * x, rightHeight + rightSlope * (x - 1), fade(x));
  }
}

/** The seed picks a layer of Perlin's volume. All are equally strong. */
export function perlin(random: () => number): Noise {
  const gradients = gradientsOfLayer(Math.floor(random() * 256));
  const point = new Float64Array(1);
  const noise: Noise = (x, y) => {
    point[0] = 0;
    addPerlinRow(point, 1, gradients, { x, y }, 1);
    return point[0];
  };
  noise.gradients = gradients;
  return noise;
}
