import type { Tally } from './offsets.ts';
import type { Precision } from './precision.ts';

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
  const sum = (term: (spread: Spread) => number): number =>
    fitted.reduce((total, spread) => total + spread.count * term(spread), 0);
  const log = ({ rms }: Spread): number => Math.log2(rms ** 2 - rounding) / 2;
  const count = sum(() => 1);
  const middle = sum(({ iteration }) => iteration) / count;
  const leverage = sum(({ iteration }) => (iteration - middle) ** 2);
  const roughness = sum((spread) => (middle - spread.iteration) * log(spread)) / leverage;
  return {
    roughness,
    error: Math.LOG2E / Math.sqrt(2 * leverage),
    amplitude: Math.sqrt(3) * 2 ** (sum(log) / count + roughness * (middle - 1)),
    fitted,
  };
}
