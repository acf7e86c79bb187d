import { createStore } from 'zustand/vanilla';
import { iterationCount, iterationOf, phaseStart, stepCount } from '../terrain/schedule.ts';
import { countStopsIn, listStops } from './stops.ts';
import { keepPoint } from './specs.ts';
import { applySettings, placedIn, store } from './store.ts';

/** How far the current step's animation has come, from 0 to 1. */
export const stepProgress = createStore<number>(() => 1);

const ANIMATION_SECONDS = 0.9;
/** Below this an animation is only a flicker. */
const SHORTEST_ANIMATION_SECONDS = 0.2;
const SLOWEST_POINT_SECONDS = 1.3;
/** A 257 grid takes 4.5 + 4 + 3 + 5 × 1.7 = 20 seconds. */
const EARLY_ITERATION_SECONDS = [4.5, 4, 3];
const LATE_ITERATION_SECONDS = 1.7;
/** A frame after a hidden tab or a stall must not swallow the show. */
const LONGEST_FRAME_SECONDS = 0.5;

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
function playStops(size: number, stops: number[], position: number, seconds: number): number {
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

let frame: number | null = null;
let lastTime: number | null = null;
let animation: { seconds: number; start?: number } = { seconds: ANIMATION_SECONDS };
let partOfPoint = 0;

function advancePlayback(seconds: number): void {
  const state = store.getState();
  // Waiting for the worker means that no octave is skipped, and no stale picture is narrated.
  if (state.work) return;
  const size = state.gridSize;
  const placed = placedIn(state);
  const stops = listStops(state.settings, size);
  const [from, played] = [placed + partOfPoint, seconds * state.settings.speed];
  const position = stops ? playStops(size, stops, from, played) : playOn(size, from, played);
  const step = Math.floor(position);
  partOfPoint = position - step;
  const playing = step < stepCount(size);
  if (step === placed && playing) return;
  const pace = secondsPerPoint(size, step - 1, stops) / state.settings.speed;
  animateStep(Math.min(ANIMATION_SECONDS, pace * 0.8));
  applySettings(
    { ...state.settings, step, point: keepPoint(state.settings), ask: null },
    { playing },
  );
}

/** The only animation loop. It stops whenever nothing moves. */
function tick(time: number): void {
  const seconds = Math.min(LONGEST_FRAME_SECONDS, (time - (lastTime ?? time)) / 1000);
  lastTime = time;
  if (stepProgress.getState() < 1) {
    animation.start ??= time;
    stepProgress.setState(Math.min(1, (time - animation.start) / 1000 / animation.seconds));
  }
  if (store.getState().playing) advancePlayback(seconds);
  const moving = store.getState().playing || stepProgress.getState() < 1;
  frame = moving ? requestAnimationFrame(tick) : null;
  if (!moving) lastTime = null;
}

export function startClock(): void {
  frame ??= requestAnimationFrame(tick);
}

export function endStepAnimation(): void {
  stepProgress.setState(1);
}

export function animateStep(seconds = ANIMATION_SECONDS): void {
  if (
    seconds < SHORTEST_ANIMATION_SECONDS ||
    matchMedia('(prefers-reduced-motion: reduce)').matches
  ) {
    return endStepAnimation();
  }
  animation = { seconds };
  stepProgress.setState(0);
  startClock();
}
