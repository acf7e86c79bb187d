import { range } from 'd3-array';
import { indexAt, iterationCount, phaseStart, stepCount } from '../terrain/schedule.ts';
import { viewIn } from './registry.ts';
import type { Settings } from './settings.ts';
import { isPointPlaced } from './specs.ts';

/** Every step count at which a phase, or an iteration, begins or ends. */
export function boundaries(size: number, stride: 'phase' | 'iteration'): number[] {
  const starts = range(1, iterationCount(size) + 1).flatMap((iteration) =>
    stride === 'phase'
      ? [phaseStart(iteration), phaseStart(iteration, 'square')]
      : phaseStart(iteration),
  );
  return [...starts, stepCount(size)];
}

/** Undefined for a view that stops at every step. */
export function listStops(settings: Settings, size: number): number[] | undefined {
  return viewIn(settings).stops?.list(size);
}

/** The last stop that `step` has reached. */
export function stopBefore(stops: number[], step: number): number {
  return stops.findLast((stop) => stop <= step) ?? 0;
}

export function countStopsIn(stops: number[], iteration: number): number {
  const [start, end] = [phaseStart(iteration), phaseStart(iteration + 1)];
  return stops.filter((stop) => stop > start && stop <= end).length;
}

/** Takes the step back to a stop, and drops a picked point that no stop places. */
function fitToStops(settings: Settings, size: number): Settings {
  const stops = listStops(settings, size);
  if (!stops) return settings;
  const { step, point } = settings;
  const pickedAt = point ? indexAt(size, { x: point[0], y: point[1] }) + 1 : 0;
  return {
    ...settings,
    step: step !== null && step < stepCount(size) ? stopBefore(stops, step) : null,
    point: pickedAt > 0 && stops.includes(pickedAt) ? point : null,
    ask: null,
  };
}

/** Drops a step, a picked point or a question that does not fit the grid. */
export function fitToGrid(wanted: Settings, size: number): Settings {
  const settings = fitToStops(wanted, size);
  const step = settings.step !== null && settings.step < stepCount(size) ? settings.step : null;
  const { point, ask, predict } = settings;
  return {
    ...settings,
    step,
    point: isPointPlaced(settings, size) ? point : null,
    ask: predict && step !== null ? ask : null,
  };
}
