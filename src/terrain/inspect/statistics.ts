import { sum } from 'd3-array';

/** A measured value and its standard error, which is infinite when nothing could be measured. */
export interface Estimate {
  value: number;
  error: number;
}

const UNKNOWN: Estimate = { value: 0, error: Infinity };

/** Standard errors from zero. Dozens of tests run on every map, so a finding needs many. */
export const CERTAINTY = { finding: 5, doubt: 3.9 };

/** True when an effect is both too big to be harmless and `certainty` standard errors from zero. */
export function exceeds({ value, error }: Estimate, harmless: number, certainty: number): boolean {
  return Math.abs(value) > Math.max(harmless, certainty * error);
}

export function difference(one: Estimate, other: Estimate): Estimate {
  return { value: one.value - other.value, error: Math.hypot(one.error, other.error) };
}

/** One estimate from several, each weighted by its precision. */
export function pool(estimates: readonly Estimate[]): Estimate {
  const weigh = ({ error }: Estimate): number => 1 / (error * error + 1e-24);
  const weights = sum(estimates, weigh);
  const total = sum(estimates, (estimate) => weigh(estimate) * estimate.value);
  return weights > 0 ? { value: total / weights, error: weights ** -0.5 } : UNKNOWN;
}

export function concatenate(parts: readonly Float64Array[]): Float64Array {
  const whole = new Float64Array(sum(parts, ({ length }) => length));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

export function computeMean(values: Float64Array): number {
  let total = 0;
  for (let at = 0; at < values.length; at++) total += values[at];
  return total / (values.length || 1);
}

function dot(left: Float64Array, right: Float64Array): number {
  let total = 0;
  for (let at = 0; at < left.length; at++) total += left[at] * right[at];
  return total;
}

export function computeRms(values: Float64Array): number {
  return Math.sqrt(dot(values, values) / (values.length || 1));
}

export function centred(values: Float64Array): Float64Array {
  const mean = computeMean(values);
  const result = new Float64Array(values.length);
  for (let at = 0; at < values.length; at++) result[at] = values[at] - mean;
  return result;
}

/** A spread measured on few values is often too small, so their errors are widened. */
function standardError(spread: number, freedom: number): number {
  return freedom > 0 ? (spread / Math.sqrt(freedom)) * (1 + 12 / freedom) : Infinity;
}

export function estimateMean(values: Float64Array): Estimate {
  if (values.length < 8) return UNKNOWN;
  return {
    value: computeMean(values),
    error: standardError(computeRms(centred(values)), values.length - 1),
  };
}

export interface Fit {
  slopes: Estimate[];
  /** The RMS of what the causes and the mean leave unexplained. */
  scatter: number;
}

/** Least-squares slopes of `outcome` on each of `causes`, with an intercept. */
export function regress(outcome: Float64Array, causes: readonly Float64Array[]): Fit {
  const freedom = outcome.length - causes.length - 1;
  if (freedom < 8) return { slopes: causes.map(() => UNKNOWN), scatter: computeRms(outcome) };
  const columns = [...causes, outcome].map(centred);
  const matrix = columns.map((row) => columns.map((column) => dot(row, column)));
  const last = causes.length;
  const scales = matrix.map((row, index) => row[index]);
  // Sweeping each cause leaves the slopes in the last column and their variances on the diagonal.
  const swept = causes.map((_, index) => {
    const pivot = matrix[index][index];
    if (!(pivot > 1e-10 * scales[index])) return false;
    const pivotRow = matrix[index];
    pivotRow[index] = 1;
    for (let column = 0; column <= last; column++) pivotRow[column] /= pivot;
    for (const row of matrix) {
      if (row === pivotRow) continue;
      const factor = row[index];
      row[index] = 0;
      for (let column = 0; column <= last; column++) row[column] -= factor * pivotRow[column];
    }
    return true;
  });
  const unexplained = Math.max(0, matrix[last][last]);
  const slopes = swept.map((isKnown, index) =>
    isKnown
      ? {
          value: matrix[index][last],
          error: standardError(Math.sqrt(unexplained * matrix[index][index]), freedom),
        }
      : UNKNOWN,
  );
  return { slopes, scatter: Math.sqrt(unexplained / freedom) };
}
