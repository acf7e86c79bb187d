import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Point } from '../terrain/heightfield.ts';
import { stepCount } from '../terrain/schedule.ts';
import type { Snapshot } from '../terrain/snapshot.ts';
import { buildTerrain } from './buildTerrain.ts';
import { viewIn, viewName } from './registry.ts';
import { isSameSpec, requestTerrains } from './requestTerrains.ts';
import { DEFAULTS, type Preset, type Settings } from './settings.ts';
import { isSameSnapshot, takeSnapshot } from './snapshots.ts';
import {
  countPlaced,
  isPointPlaced,
  sizeIn,
  specsFor,
  steppedSpec,
  type TerrainSpec,
} from './specs.ts';
import { fitToStops } from './stops.ts';
import type { Terrain } from './terrain.ts';

/** What the stage draws. It lags behind the settings while the worker is busy. */
export interface Shown {
  view: string;
  terrains: Terrain[];
  snapshots: Snapshot[];
}

export interface State {
  settings: Settings;
  /** Of the grid that the timeline runs over. A map from a file brings its own. */
  gridSize: number;
  shown: Shown;
  work: { progress: number } | { error: string } | null;
  playing: boolean;
  /** The points that the reader takes for the coming step's parents. */
  guess: Point[];
  /** What each change made by hand replaced, the latest last. */
  undos: Preset[];
  isDragging: boolean;
  /** Whether a setting's slider is held. */
  isSliding: boolean;
  /** Whether the stage follows the section being read. */
  following: boolean;
  section: string | null;
  /** A seed that the reader has chosen. It goes with them from section to section. */
  readersSeed: number | null;
  /** Counts the changes within a view that Back should undo. */
  milestone: number;
  notices: string[];
}

/** A snapshot that has not changed keeps its identity, so that its 3D picture is not drawn again. */
function show(terrains: Terrain[], settings: Settings, before?: Shown): Shown {
  const snapshots = terrains.map((terrain, at) => {
    const snapshot = takeSnapshot(terrain, settings);
    const old = before?.terrains[at] === terrain ? before.snapshots[at] : null;
    return old && isSameSnapshot(old, snapshot) ? old : snapshot;
  });
  return { view: viewName(settings), terrains, snapshots };
}

/** The finished default landscape, large. It is also what the prerendered page shows. */
export const OPENING: Preset = { panel: 'surface' };

const writable = createStore<State>(() => {
  const settings = { ...DEFAULTS, ...OPENING };
  return {
    settings,
    gridSize: settings.size,
    shown: show([buildTerrain(steppedSpec(settings))], settings),
    work: null,
    playing: false,
    guess: [],
    undos: [],
    isDragging: false,
    isSliding: false,
    following: true,
    section: null,
    readersSeed: null,
    milestone: 0,
    notices: [],
  };
});

/** Read-only. It changes through the actions in actions.ts, stepping.ts, editing.ts and reading.ts. */
export const store: Omit<StoreApi<State>, 'setState'> = writable;

/** For actions only, as is `applySettings`. The linter keeps both inside this folder. */
export const patchState: (patch: Partial<State>) => void = writable.setState;

export function placedIn({ settings, gridSize }: State): number {
  return countPlaced(settings, gridSize);
}

export function isFinished(state: State): boolean {
  return placedIn(state) === stepCount(state.gridSize);
}

/** Drops a step, a picked point or a question that does not fit the grid. */
function fitToGrid(settings: Settings, size: number): Settings {
  const step = settings.step !== null && settings.step < stepCount(size) ? settings.step : null;
  const { point, ask, predict } = settings;
  return {
    ...settings,
    step,
    point: isPointPlaced(settings, size) ? point : null,
    ask: predict && step !== null ? ask : null,
  };
}

function isSameQuestion(one: Settings, other: Settings): boolean {
  return one.ask === other.ask && one.step === other.step && one.size === other.size;
}

let awaited: TerrainSpec[] | null = null;

function settle(patch: Partial<State>): void {
  awaited = null;
  patchState(patch);
}

/** The one way in which settings change: terrains and steps are derived from them here. */
export function applySettings(wanted: Settings, also: Partial<State> = {}): void {
  const before = store.getState();
  const own = viewIn(wanted).ownTerrains?.(wanted) ?? [];
  const gridSize = own[0]?.field.size ?? sizeIn(wanted);
  const settings = fitToGrid(fitToStops(wanted, gridSize), gridSize);
  const keepsGuess = before.guess.length === 0 || isSameQuestion(settings, before.settings);
  const patch = { ...also, settings, gridSize, guess: keepsGuess ? before.guess : [] };

  const specs = specsFor(settings);
  if (isSameSpec(specs, awaited)) return patchState(patch);
  const built = requestTerrains(specs, before.shown.terrains, {
    onProgress: (progress) => patchState({ work: { progress } }),
    onDraft: (drafts) => patchState({ shown: show(drafts, store.getState().settings) }),
    onResult: (late) => settle({ work: null, shown: show(late, store.getState().settings) }),
    onError: (error) => settle({ work: { error }, playing: false }),
  });
  if ('terrains' in built) {
    settle({
      ...patch,
      work: null,
      shown: show([...own, ...built.terrains], settings, before.shown),
    });
  } else {
    awaited = specs;
    const shown = built.drafts ? show(built.drafts, settings, before.shown) : before.shown;
    patchState({ ...patch, shown, work: { progress: 0 } });
  }
}
