import { pointAt, type Heightfield } from '../heightfield.ts';
import { indexAt } from '../schedule.ts';

/** The most digits that a map's heights have, after the point and in all. */
export interface Digits {
  decimals: number;
  significant: number;
}

const SAMPLE_SIZE = 400;
/** A few units in the last place of a 32-bit float, which many programs compute in. */
export const FLOAT_ERROR = 2 ** -22;

/** A number forgets its trailing zeros, so the reader of a file passes on the decimals `printed`. */
export function countDigits({ size, heights }: Heightfield, printed: number): Digits {
  let [decimals, significant] = [0, 0];
  for (let n = 0; n < Math.min(SAMPLE_SIZE, heights.length); n++) {
    // A large prime stride cannot fall in with rows or columns.
    const at = (n * 1000003) % heights.length;
    const isCorner = indexAt(size, pointAt(size, at)) < 0;
    if (isCorner || !heights[at]) continue;
    const [mantissa, power] = Math.abs(heights[at]).toExponential().split('e');
    const length = mantissa.replace('.', '').length;
    significant = Math.max(significant, length);
    decimals = Math.max(decimals, length - 1 - Number(power));
  }
  if (printed > decimals || decimals === 0) return { decimals: printed, significant: Infinity };
  return { decimals, significant };
}

/** The worth of a height's last digit, whether it was printed to fixed decimals or as with `%g`. */
export function findLastDigit({ decimals, significant }: Digits, height: number): number {
  const wholeDigits = Math.floor(Math.log10(Math.abs(height))) + 1;
  return 10 ** Math.max(-decimals, wholeDigits - significant);
}
