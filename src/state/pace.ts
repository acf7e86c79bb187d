import { iterationCount, iterationOf, phaseStart, stepCount } from '../terrain/schedule.ts';
import { countStopsIn } from './stops.ts';

const SLOWEST_POINT_SECONDS = 1.3;
/** A 257 grid takes 4.5 + 4 + 3 + 5 × 1.7 = 20 seconds. */
const EARLY_ITERATION_SECONDS = [4.5, 4, 3];
const LATE_ITERATION_SECONDS = 1.7;

/** An iteration's time is shared among its points, or among those that are `stops`. */
export function secondsPerPoint(size: number, index: number, stops?: number[]): number {
  const iteration = iterationOf(index);
  const leisure = Math.max(1, 8 / iterationCount(size));
  const seconds = leisure * (EARLY_ITERATION_SECONDS[iteration - 1] ?? LATE_ITERATION_SECONDS);
  const points = stops
    ? countStopsIn(stops, iteration)
    : phaseStart(iteration + 1) - phaseStart(iteration);
  return Math.min(SLOWEST_POINT_SECONDS, seconds / points);
}

/** Where playback is after `seconds` more. Positions are fractional step counts. */
export function playOn(size: number, position: number, seconds: number): number {
  while (seconds > 0 && position < stepCount(size)) {
    const pace = secondsPerPoint(size, Math.floor(position));
    const end = phaseStart(iterationOf(Math.floor(position)) + 1);
    if (position + seconds / pace < end) return position + seconds / pace;
    seconds -= (end - position) * pace;
    position = end;
  }
  return position;
}

/** The same from stop to stop. The fraction is the part of the wait for the next that is over. */
export function playStops(
  size: number,
  stops: number[],
  position: number,
  seconds: number,
): number {
  let step = Math.floor(position);
  let waited = position - step;
  for (const stop of stops.filter((at) => at > position)) {
    const pace = secondsPerPoint(size, stop - 1, stops);
    if (waited + seconds / pace < 1) return step + waited + seconds / pace;
    seconds -= (1 - waited) * pace;
    [step, waited] = [stop, 0];
  }
  return stepCount(size);
}

/** In seconds: a little over one for a single level of the zoom, and nine for all sixteen. */
export function timeDive(from: number, to: number): number {
  return 1.3 * Math.abs(to - from) ** 0.7;
}
