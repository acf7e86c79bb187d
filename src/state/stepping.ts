import { isSamePoint, type Point } from '../terrain/heightfield.ts';
import { slotAt, stepCount } from '../terrain/schedule.ts';
import { REVEALS } from '../terrain/snapshot.ts';
import type { FigureCore, FigureState } from './figure.ts';
import { addChanges } from './layers.ts';
import { movesByIteration, type Playback } from './playback.ts';
import { PAGES, viewIn } from './registry.ts';
import type { Preset, Settings } from './settings.ts';
import { countPlacedIn, isFinished, keepPoint, movesByOctave } from './specs.ts';
import { boundaries, listStops, stopBefore } from './stops.ts';

export type Stride = 'point' | 'phase' | 'iteration';
export type Way = 1 | -1;

export interface Stepping {
  /** Goes somewhere by hand, which ends playback and leaves nothing to undo. */
  stopAt: (patch: Preset) => void;
  seek: (step: number) => void;
  move: (direction: Way, stride?: Stride) => void;
  /** Shows how a placed point was made. Picking it again returns to the newest point. */
  pick: (point: Point) => void;
  toggleGuess: (point: Point) => void;
  togglePlay: () => void;
  /** Builds the whole terrain from its corners: by swelling, or a noise octave by octave. */
  grow: () => void;
}

const QUESTIONS = [null, ...REVEALS.slice(1)] as Settings['ask'][];

export function hasTimeline(settings: Settings): boolean {
  return viewIn(settings).hasTimeline === true && !PAGES[settings.view]?.lacksFigure;
}

/** Whether Next should put a question about the coming step, not take it. */
export function asksFirst(state: FigureState): boolean {
  const { settings } = state;
  const hasQuestions = !movesByOctave(settings) && !viewIn(settings).stops;
  return hasQuestions && settings.predict && settings.ask !== 'height' && !isFinished(state);
}

export function createStepping({ get, set, setLayers }: FigureCore, playback: Playback): Stepping {
  function stopAt(patch: Preset): void {
    playback.endAnimation();
    setLayers(addChanges(get().layers, patch), { playing: false });
  }

  function seek(step: number): void {
    stopAt({ step: Math.max(0, step), point: keepPoint(get().settings), ask: null });
  }

  function move(direction: Way, wanted: Stride = 'point'): void {
    const state = get();
    const { settings, gridSize: size } = state;
    const placed = countPlacedIn(state);
    const stride = movesByOctave(settings) ? 'iteration' : wanted;
    const stops = listStops(settings, size);
    const nextAmong = (steps: number[]): number | undefined =>
      direction > 0 ? steps.find((at) => at > placed) : steps.findLast((at) => at < placed);

    if (stops) {
      const ends = boundaries(size, 'iteration').map((step) => stopBefore(stops, step));
      const stop = nextAmong(stride === 'point' ? stops : ends);
      seek(stop ?? direction * Infinity);
      if (stride !== 'point' || movesByIteration(state)) playback.swellFrom(placed);
      else if (stop && direction > 0) playback.animateStep();
    } else if (stride !== 'point') {
      seek(nextAmong(boundaries(size, stride)) ?? placed);
      playback.swellFrom(placed, state.shown);
    } else if (direction > 0 ? asksFirst(state) : settings.ask) {
      stopAt({ ask: QUESTIONS[QUESTIONS.indexOf(settings.ask) + direction], point: null });
    } else {
      // A finished terrain explains no step, so the last one is picked until the next move.
      const last = direction > 0 && placed === stepCount(size) - 1 ? slotAt(size, placed) : null;
      stopAt({ step: Math.max(0, placed + direction), point: last && [last.x, last.y], ask: null });
      if (direction > 0 && placed < stepCount(size)) playback.animateStep();
    }
  }

  return {
    stopAt,
    seek,
    move,
    pick({ x, y }) {
      const { point } = get().settings;
      const again = point?.[0] === x && point[1] === y;
      stopAt({ point: again ? null : [x, y], ask: null });
      playback.animateStep();
    },
    toggleGuess(point) {
      const { guess } = get();
      const others = guess.filter((other) => !isSamePoint(other, point));
      set({ guess: others.length < guess.length ? others : [...guess, point] });
    },
    grow() {
      if (movesByOctave(get().settings)) {
        seek(0);
        playback.play();
      } else {
        seek(Infinity);
        playback.swellFrom(0);
      }
    },
    togglePlay() {
      if (get().playing) return playback.pause();
      if (isFinished(get())) seek(0);
      // Predicting means pausing before every step.
      move(1);
      if (!get().settings.predict && !isFinished(get())) playback.play();
    },
  };
}
