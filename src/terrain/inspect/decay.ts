import { max, sum } from 'd3-array';
import type { Tally } from './offsets.ts';
import type { Precision } from './precision.ts';
import type { Survey } from './survey.ts';

export type Spread = Pick<Tally, 'iteration' | 'count' | 'rms'>;

/** The straight line through log₂ RMS offset against iteration. */
export interface Decay {
  roughness: number;
  /** The standard error of the roughness for Gaussian draws, which scatter more than uniform. */
  error: number;
  amplitude: number;
  fitted: Spread[];
}

/** The variance that rounding a point and its four parents adds to an offset, in steps squared. */
const ROUNDING_VARIANCE = 1.25 / 12;

/** Fits the last `span` iterations, each weighted by its number of points. */
export function fitDecay(spreads: readonly Spread[], precision: Precision, span = 5): Decay | null {
  const rounding = precision.even ? ROUNDING_VARIANCE * precision.step ** 2 : 0;
  const usable = spreads.filter(({ rms }) => rms ** 2 > 2 * rounding);
  // Programs often set the first centre by hand.
  const fitted = (usable.length > 2 ? usable.slice(1) : usable).slice(-span);
  if (fitted.length < 2) return null;
  const weigh = (term: (spread: Spread) => number): number =>
    fitted.reduce((total, spread) => total + spread.count * term(spread), 0);
  const log = ({ rms }: Spread): number => Math.log2(rms ** 2 - rounding) / 2;
  const count = weigh(() => 1);
  const middle = weigh(({ iteration }) => iteration) / count;
  const leverage = weigh(({ iteration }) => (iteration - middle) ** 2);
  const roughness = weigh((spread) => (middle - spread.iteration) * log(spread)) / leverage;
  return {
    roughness,
    error: Math.LOG2E / Math.sqrt(2 * leverage),
    amplitude: Math.sqrt(3) * 2 ** (weigh(log) / count + roughness * (middle - 1)),
    fitted,
  };
}

/**
 * Whether one factor fits the sides' scales, and fits them better than a scale that is reduced by
 * subtraction or divided by the iteration's number.
 */
export function fallsByOneFactor({ clear, isUniform, precision: { step } }: Survey): boolean {
  const scales = clear.flatMap(({ iteration: x, sides }) => {
    const offsets = sides.flatMap((side) => Array.from(side.offsets, Math.abs));
    const count = offsets.length;
    // The largest of many uniform draws tells their scale far better than their RMS does.
    const scale = isUniform
      ? max(offsets)! * (1 + 1 / count)
      : Math.hypot(sides[0].rms, sides[1].rms);
    const error = (isUniform ? 2 / count + 0.001 : 0.8 / Math.sqrt(count)) + step / 2 / scale;
    return count > 0 ? { x, scale, error } : [];
  });
  /** Of the best straight line through the scales, raised to a power. Near 0, that is their logarithm. */
  const misfit = (power: number): number => {
    const total = (term: (x: number, y: number) => number): number =>
      sum(
        scales,
        ({ x, scale, error }) => term(x, scale ** power) / (power * scale ** power * error) ** 2,
      );
    const [meanX, meanY] = [total((x) => x), total((_, y) => y)].map((one) => one / total(() => 1));
    const slope = total((x, y) => (x - meanX) * (y - meanY)) / total((x) => (x - meanX) ** 2);
    return total((x, y) => (y - meanY - slope * (x - meanX)) ** 2);
  };
  return misfit(1e-3) < Math.min(16, misfit(1) - 4, misfit(-1) - 4);
}
