import { createStore, type StoreApi } from 'zustand/vanilla';
import { iterationCount, stepCount } from '../terrain/schedule.ts';
import type { Snapshot } from '../terrain/snapshot.ts';
import { timeSwell } from '../terrain/swell.ts';
import { keepTicking } from './clock.ts';
import type { FigureCore, FigureState, Shown } from './figure.ts';
import { addChanges } from './layers.ts';
import { playOn, playStops, secondsPerPoint, timeDive } from './pace.ts';
import { needsDraft } from './partialSum.ts';
import { isSameSpec } from './requestTerrains.ts';
import { countPlacedIn, keepPoint, movesByOctave } from './specs.ts';
import { boundaries, listStops, stopBefore } from './stops.ts';
import type { Terrain } from './terrain.ts';

export interface Playback {
  /** How far the current step's animation has come, from 0 to 1. Panels follow it without React. */
  stepProgress: StoreApi<number>;
  /** The same for a swell or a dive, which moves a whole picture. `shown` says where from. */
  swellProgress: StoreApi<number>;
  animateStep: (seconds?: number) => void;
  /** Swells to the current step from another count of placed points. A noise needs what showed `before`. */
  swellFrom: (placed: number, before?: Shown) => void;
  /** Makes a change, and moves the picture there in the way that fits: a step, a swell or a dive. */
  animateChange: (change: () => void) => void;
  endAnimation: () => void;
  play: () => void;
  pause: () => void;
}

const ANIMATION_SECONDS = 1.2;
/** Below this an animation is only a flicker. */
const SHORTEST_ANIMATION_SECONDS = 0.2;

/** Whether the timeline stops at nothing but the ends of iterations. */
export function movesByIteration({ settings, gridSize }: FigureState): boolean {
  return listStops(settings, gridSize)?.length === iterationCount(gridSize) + 1;
}

/** Whether two terrains differ at most in how far they have come. */
function isSameLand(one: Terrain, other: Terrain | undefined): boolean {
  return one.kind === 'octaves' && other?.kind === 'octaves'
    ? isSameSpec({ ...one.spec, count: 0 }, { ...other.spec, count: 0 })
    : one === other;
}

/** What a picture needs to move to its step from the count `from`, where it showed `was`. */
function findOrigin(terrain: Terrain, from: number, was?: Terrain): Partial<Snapshot> {
  if (terrain.kind === 'imported')
    return { swell: { from, rule: { edges: terrain.edges, method: 'diamond-square' } } };
  if (terrain.kind !== 'octaves') return { swell: { from, rule: terrain.spec.params } };
  // One octave alone has its own axis, and a large noise has already shown its draft.
  const isSum = !terrain.spec.isAlone && !needsDraft(terrain.spec);
  return isSum && isSameLand(terrain, was) ? { earlier: was?.field } : {};
}

/** Whether a change is a move by whole phases or iterations, over the same terrains. */
function isWholeMove(before: FigureState, after: FigureState): boolean {
  const { settings, gridSize: size, shown } = after;
  if (!shown.terrains.every((terrain, at) => isSameLand(terrain, before.shown.terrains[at])))
    return false;
  if (movesByIteration(after) || movesByOctave(settings)) return true;
  if (settings.point || settings.ask || size !== before.gridSize) return false;
  const [from, to] = [before, after].map(countPlacedIn);
  const stops = listStops(settings, size);
  if (to === (stops?.find((stop) => stop > from) ?? from + 1) || to === from - 1) return false;
  const ends = boundaries(size, 'iteration').map((end) => (stops ? stopBefore(stops, end) : end));
  const phases = boundaries(size, 'phase');
  return ends.includes(to) || (phases.includes(from) && phases.includes(to));
}

export function createPlayback({ get, set, setLayers }: FigureCore): Playback {
  const stepProgress = createStore<number>(() => 1);
  const swellProgress = createStore<number>(() => 1);
  /** A swell or a dive belongs to one `shown`, so that any change to the figure ends it. */
  let animation: { seconds: number; start?: number; shown?: Shown } | null = null;
  let partOfPoint = 0;

  function advance(seconds: number): void {
    const state = get();
    // Waiting for the worker means that no octave is skipped, and no stale picture is narrated.
    if (state.work) return;
    const { settings, gridSize: size } = state;
    const placed = countPlacedIn(state);
    const stops = listStops(settings, size);
    const [from, played] = [placed + partOfPoint, seconds * settings.speed];
    const position = stops ? playStops(size, stops, from, played) : playOn(size, from, played);
    const step = Math.floor(position);
    partOfPoint = position - step;
    const playing = step < stepCount(size);
    if (step === placed && playing) return;
    const pace = secondsPerPoint(size, step - 1, stops) / settings.speed;
    const patch = { step, point: keepPoint(settings), ask: null };
    setLayers(addChanges(state.layers, patch), { playing });
    if (movesByIteration(state)) swellFrom(placed, state.shown, pace * 0.9);
    else animateStep(Math.min(ANIMATION_SECONDS, pace * 0.8));
  }

  function tick(time: number, seconds: number): boolean {
    if (animation) {
      animation.start ??= time;
      const { start, shown } = animation;
      const progress = (time - start) / 1000 / animation.seconds;
      if (progress >= 1 || (shown && shown !== get().shown)) endAnimation();
      else (shown ? swellProgress : stepProgress).setState(progress);
    }
    if (get().playing) advance(seconds);
    return get().playing || animation !== null;
  }

  function endAnimation(): void {
    animation = null;
    stepProgress.setState(1);
    swellProgress.setState(1);
  }

  function animate(seconds: number, shown?: Shown): void {
    endAnimation();
    if (shown) set({ shown });
    if (seconds < SHORTEST_ANIMATION_SECONDS) return;
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    animation = { seconds, shown };
    (shown ? swellProgress : stepProgress).setState(0);
    keepTicking(tick);
  }

  function animateStep(seconds = ANIMATION_SECONDS): void {
    animate(seconds);
  }

  function swellFrom(from: number, before = get().shown, longestSeconds = Infinity): void {
    const state = get();
    const { shown, settings } = state;
    const to = countPlacedIn(state);
    if (from === to || !state.isAwake) return;
    if (state.work) {
      // It starts when the worker's terrains arrive, unless the reader has gone on.
      return keepTicking(() => {
        const { work, settings: now } = get();
        if (!work && now === settings) swellFrom(from, before, longestSeconds);
        return work !== null && 'progress' in work && now === settings;
      });
    }
    const snapshots = shown.terrains.map((terrain, at) => ({
      ...shown.snapshots[at],
      ...findOrigin(terrain, from, before.terrains[at]),
    }));
    animate(Math.min(longestSeconds, timeSwell(from, to)), { ...shown, snapshots });
  }

  function animateChange(change: () => void): void {
    const before = get();
    change();
    const after = get();
    const [was, is] = [before, after].map(({ shown }) => shown.terrains[0]);
    if (was?.kind === 'zoomed' && is?.kind === 'zoomed') {
      const [from, to] = [was.spec.level, is.spec.level];
      if (from !== to) animate(timeDive(from, to), { ...after.shown, divesFrom: from });
    } else if (isWholeMove(before, after)) {
      swellFrom(countPlacedIn(before), before.shown);
    } else if (after.shown.snapshots[0]?.step) {
      animateStep();
    }
  }

  return {
    stepProgress,
    swellProgress,
    animateStep,
    swellFrom,
    animateChange,
    endAnimation,
    play() {
      set({ playing: true });
      keepTicking(tick);
    },
    pause: () => set({ playing: false }),
  };
}
