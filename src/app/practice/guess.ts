import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import { isSamePoint } from '../../panels/grid/frame.ts';
import type { Point } from '../../terrain/heightfield.ts';
import type { Moment } from '../../terrain/moment.ts';

const NONE: Point[] = [];

/** The points that the reader takes for the coming step's parents. */
const guesses = createStore(() => ({ about: '', points: NONE }));

const subjectOf = ({ field, placed }: Moment): string => `${field.size} ${placed}`;

export function useGuess(moment: Moment): Point[] {
  return useStore(guesses, ({ about, points }) => (about === subjectOf(moment) ? points : NONE));
}

function toggled(points: Point[], point: Point): Point[] {
  const others = points.filter((other) => !isSamePoint(other, point));
  return others.length < points.length ? others : [...points, point];
}

export function toggleGuess(moment: Moment, point: Point): void {
  const about = subjectOf(moment);
  guesses.setState((old) => ({
    about,
    points: toggled(old.about === about ? old.points : NONE, point),
  }));
}
