import { bisectCenter } from 'd3-array';
import { boundaries, countStopsIn } from '../../state/stops.ts';
import { iterationCount, iterationOf } from '../../terrain/schedule.ts';

/** The diamond phase's share of an iteration's width: about its share of the points. */
const DIAMOND_SHARE = 1 / 3;

/** Every iteration gets the same width, so the five points of the first are easy to hit. */
function knots(size: number): { steps: number[]; fractions: number[] } {
  const steps = boundaries(size, 'phase');
  const iterations = (steps.length - 1) / 2;
  return {
    steps,
    fractions: steps.map((_, at) => ((at >> 1) + (at % 2) * DIAMOND_SHARE) / iterations),
  };
}

/** Stops share their iteration's width evenly. */
function placeStops(size: number, stops: number[]): number[] {
  let fraction = 0;
  return stops.map((stop) =>
    stop === 0
      ? 0
      : (fraction += 1 / countStopsIn(stops, iterationOf(stop - 1)) / iterationCount(size)),
  );
}

function interpolate(from: number[], to: number[], value: number): number {
  const end = from.findIndex((knot) => knot >= value);
  if (end <= 0) return end === 0 ? to[0] : to[to.length - 1];
  return (
    to[end - 1] + ((to[end] - to[end - 1]) * (value - from[end - 1])) / (from[end] - from[end - 1])
  );
}

export function fractionAt(size: number, step: number, stops?: number[]): number {
  if (stops) return interpolate(stops, placeStops(size, stops), step);
  const { steps, fractions } = knots(size);
  return interpolate(steps, fractions, step);
}

export function stepAt(size: number, fraction: number, stops?: number[]): number {
  if (stops) return stops[bisectCenter(placeStops(size, stops), fraction)];
  const { steps, fractions } = knots(size);
  return Math.round(interpolate(fractions, steps, fraction));
}
