import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import { isSamePoint } from '../../panels/grid/frame.ts';
import { store } from '../../state/store.ts';
import type { Point } from '../../terrain/heightfield.ts';

const NONE: Point[] = [];

/** The points that the reader takes for the coming step's parents. */
const guess = createStore(() => NONE);

// They last as long as their question.
store.subscribe(({ settings }, { settings: before }) => {
  const isSameQuestion = (['ask', 'step', 'size'] as const).every(
    (name) => settings[name] === before[name],
  );
  if (!isSameQuestion) guess.setState(NONE, true);
});

export function useGuess(): Point[] {
  return useStore(guess);
}

export function toggleGuess(point: Point): void {
  const points = guess.getState();
  const others = points.filter((other) => !isSamePoint(other, point));
  guess.setState(others.length < points.length ? others : [...points, point], true);
}
