import type { Point } from '../terrain/heightfield.ts';
import { REVEALS } from '../terrain/moment.ts';
import { iterationCount, phaseStart, stepCount } from '../terrain/schedule.ts';
import { endStory, startClock, tellStory } from './clock.ts';
import { recipesFor } from './recipes.ts';
import { exhibitOf, type Settings } from './settings.ts';
import { change, placedIn, store, timelineSize, type State } from './store.ts';

export type Stride = 'point' | 'phase' | 'iteration';
export type Direction = 1 | -1;

const QUESTIONS = [null, ...REVEALS.slice(1)] as Settings['ask'][];

export function hasTimeline(settings: Settings): boolean {
  const stepped = ['steps', 'compare', 'land', 'inspect'].includes(exhibitOf(settings));
  return stepped && settings.view !== 'worksheet';
}

/** A noise has no single points to place: its smallest step is a whole octave. */
export function movesByOctave(settings: Settings): boolean {
  const recipes = recipesFor(settings);
  return recipes.length > 0 && recipes.every((recipe) => recipe.octaves);
}

/** Every step count at which a phase, or an iteration, begins or ends. */
export function boundaries(size: number, stride: 'phase' | 'iteration'): number[] {
  const iterations = Array.from({ length: iterationCount(size) }, (_, index) => index + 1);
  const starts = iterations.flatMap((iteration) =>
    stride === 'phase'
      ? [phaseStart(iteration), phaseStart(iteration, 'square')]
      : phaseStart(iteration),
  );
  return [...starts, stepCount(size)];
}

export function seek(step: number): void {
  endStory();
  change({ step: Math.max(0, step), point: null, ask: null }, { playing: false });
}

/** Whether Next should put a question about the coming step, not take it. */
export function asksFirst(state: State): boolean {
  const { settings } = state;
  const finished = placedIn(state) === stepCount(timelineSize(state));
  return settings.predict && settings.ask !== 'height' && !finished && !movesByOctave(settings);
}

export function move(direction: Direction, wanted: Stride = 'point'): void {
  const state = store.getState();
  const { settings } = state;
  const placed = placedIn(state);
  const size = timelineSize(state);
  const stride = movesByOctave(settings) ? 'iteration' : wanted;

  if (stride !== 'point') {
    const stops = boundaries(size, stride);
    const stop =
      direction > 0 ? stops.find((at) => at > placed) : stops.findLast((at) => at < placed);
    seek(stop ?? placed);
  } else if (direction > 0 ? asksFirst(state) : settings.ask) {
    endStory();
    const ask = QUESTIONS[QUESTIONS.indexOf(settings.ask) + direction];
    change({ ask, point: null }, { playing: false });
  } else {
    seek(placed + direction);
    if (direction > 0 && placed < stepCount(size)) tellStory();
  }
}

/** Shows how a placed point was made. Picking it again returns to the newest point. */
export function pick({ x, y }: Point): void {
  const { point } = store.getState().settings;
  const again = point?.[0] === x && point[1] === y;
  change({ point: again ? null : [x, y], ask: null }, { playing: false });
  tellStory();
}

export function play(): void {
  store.setState({ playing: true });
  startClock();
}

export function togglePlay(): void {
  const state = store.getState();
  if (state.playing) return store.setState({ playing: false });
  if (placedIn(state) === stepCount(timelineSize(state))) seek(0);
  // Predicting means pausing before every step.
  move(1);
  const after = store.getState();
  const isOver = placedIn(after) === stepCount(timelineSize(after));
  if (!after.settings.predict && !isOver) play();
}
