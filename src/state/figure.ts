import { createStore, type StoreApi } from 'zustand/vanilla';
import { shallow } from 'zustand/vanilla/shallow';
import { diamondSquare } from '../terrain/diamondSquare.ts';
import type { Point } from '../terrain/heightfield.ts';
import { importedSteps } from '../terrain/importedSteps.ts';
import { indexAt, stepCount } from '../terrain/schedule.ts';
import { REVEALS, type Snapshot } from '../terrain/snapshot.ts';
import type { Step } from '../terrain/step.ts';
import { buildTerrain } from './buildTerrain.ts';
import { createEditing, type Editing, type Undo } from './editing.ts';
import { addChanges, mergeLayers, startLayers, type Layers } from './layers.ts';
import { createPlayback, type Playback } from './playback.ts';
import { viewIn, viewName } from './registry.ts';
import { cancelTerrains, isSameSpec, requestTerrains } from './requestTerrains.ts';
import { pickChanged, type Preset, type Settings } from './settings.ts';
import { countPlaced, sizeIn, specsFor, type TerrainSpec } from './specs.ts';
import { createStepping, type Stepping } from './stepping.ts';
import { fitToGrid } from './stops.ts';
import { hasSteps, type GeneratedTerrain, type ImportedTerrain, type Terrain } from './terrain.ts';

/** What a figure draws. It lags behind the settings while the worker is busy. */
export interface Shown {
  view: string;
  terrains: Terrain[];
  snapshots: Snapshot[];
  /** The zoom level that the picture dives or climbs from. */
  divesFrom?: number;
}

/** Of a figure that is asleep, or still waits for its first terrain. */
export const NOTHING_SHOWN: Shown = { view: 'steps', terrains: [], snapshots: [] };

export interface FigureState {
  layers: Layers;
  /** The layers, merged. */
  settings: Settings;
  undos: Undo[];
  /** A figure far off screen sleeps, and then holds no terrain. */
  isAwake: boolean;
  /** Of the grid that the timeline runs over. A map from a file brings its own. */
  gridSize: number;
  shown: Shown;
  work: { progress: number } | { error: string } | null;
  playing: boolean;
  /** The points that the reader takes for the coming step's parents. */
  guess: Point[];
  /** What the pointer holds. All that one hold changes is undone together. */
  held: 'point' | 'slider' | null;
}

/** What a figure's actions are made from. */
export interface FigureCore {
  get: () => FigureState;
  set: (patch: Partial<FigureState>) => void;
  /** The one way in which settings change: terrains and steps follow from them. */
  setLayers: (layers: Layers, also?: Partial<FigureState>) => void;
  stepsFrom: typeof stepsFrom;
}

/** A zustand store that changes only through its actions. */
export interface Figure
  extends Omit<StoreApi<FigureState>, 'setState'>, Playback, Stepping, Editing {
  setAwake: (isAwake: boolean) => void;
  /** Builds even a slow terrain here and now, for a caller that cannot wait for the worker. */
  wakeAtOnce: () => void;
  /** Derives the terrains again: after a failure, or when a view's own have changed. */
  refresh: () => void;
}

/** Each point is written once, so a seek either way is the generator, started at the wanted index. */
export function stepsFrom(
  terrain: GeneratedTerrain | ImportedTerrain,
  index: number,
): Generator<Step> {
  return terrain.kind === 'imported'
    ? importedSteps(terrain.field, terrain.edges, terrain.scales, index)
    : diamondSquare({ ...terrain.spec.params, draws: terrain.draws }, index, terrain.field);
}

/** A terrain as it stands at the settings’ step, with the step that the generator yields there. */
export function takeSnapshot(terrain: Terrain, settings: Settings): Snapshot {
  const { field } = terrain;
  const { ask, point } = settings;
  const placed = countPlaced(settings, field.size);
  const total = stepCount(field.size);
  if (!hasSteps(terrain) || (placed === total && !point)) {
    return { field, placed: total, step: null, reveal: 'height', isOverview: true };
  }
  const stepAt = (index: number): Step | null =>
    index >= 0 ? stepsFrom(terrain, index).next().value : null;

  if (ask)
    return { field, placed, step: stepAt(placed), reveal: REVEALS[REVEALS.indexOf(ask) - 1] };
  const index = point ? indexAt(field.size, { x: point[0], y: point[1] }) : placed - 1;
  return { field, placed, step: stepAt(index), reveal: 'height' };
}

/** A snapshot that has not changed keeps its identity, so that its 3D picture is not drawn again. */
function show(terrains: Terrain[], settings: Settings, before: Shown): Shown {
  const snapshots = terrains.map((terrain, at) => {
    const snapshot = takeSnapshot(terrain, settings);
    const old = before.terrains[at] === terrain ? before.snapshots[at] : null;
    const isSame =
      old &&
      shallow({ ...old, step: old.step?.index }, { ...snapshot, step: snapshot.step?.index });
    return isSame ? old : snapshot;
  });
  return { view: viewName(settings), terrains, snapshots };
}

function isSameQuestion(one: Settings, other: Settings): boolean {
  return one.ask === other.ask && one.step === other.step && one.size === other.size;
}

/** One figure: a section's, a slide's, an embed's, or a view's on its own. It shares no state. */
export function createFigure(preset: Preset, isAwake = true): Figure {
  const store = createStore<FigureState>()(() => ({}) as FigureState);
  const { getState: get, setState: set } = store;
  /** What the worker is building for this figure. */
  let awaited: TerrainSpec[] | null = null;

  function showLate(terrains: Terrain[]): Shown {
    return show(terrains, get().settings, NOTHING_SHOWN);
  }

  function settle(patch: Partial<FigureState>): void {
    awaited = null;
    set(patch);
  }

  function build(settings: Settings, own: Terrain[], before: Shown): Partial<FigureState> {
    const specs = specsFor(settings);
    if (isSameSpec(specs, awaited)) return {};
    const built = requestTerrains(store, specs, before.terrains, {
      onProgress: (progress) => set({ work: { progress } }),
      onDraft: (drafts) => set({ shown: showLate(drafts) }),
      onResult: (terrains) => settle({ work: null, shown: showLate(terrains) }),
      onError: (error) => settle({ work: { error }, playing: false }),
    });
    awaited = 'terrains' in built ? null : specs;
    if ('terrains' in built)
      return { work: null, shown: show([...own, ...built.terrains], settings, before) };
    const shown = built.drafts ? show(built.drafts, settings, before) : before;
    return { work: { progress: 0 }, shown };
  }

  function release(): Partial<FigureState> {
    awaited = null;
    cancelTerrains(store);
    return { work: null, shown: NOTHING_SHOWN, playing: false };
  }

  function setLayers(wanted: Layers, also: Partial<FigureState> = {}): void {
    const before = { ...get(), ...also };
    const merged = mergeLayers(wanted);
    const own = viewIn(merged).ownTerrains?.(merged) ?? [];
    const gridSize = own[0]?.field.size ?? sizeIn(merged);
    const settings = fitToGrid(merged, gridSize);
    const keepsGuess = before.guess.length === 0 || isSameQuestion(settings, before.settings);
    set({
      ...also,
      layers: addChanges(wanted, pickChanged(settings, merged)),
      settings,
      gridSize,
      guess: keepsGuess ? before.guess : [],
      ...(before.isAwake ? build(settings, own, before.shown) : release()),
    });
  }

  const core = { get, set, setLayers, stepsFrom };
  const playback = createPlayback(core);
  const stepping = createStepping(core, playback);
  const fresh = { undos: [], shown: NOTHING_SHOWN, playing: false, guess: [], held: null };
  setLayers(startLayers(preset), { ...fresh, isAwake });
  const initial = get();

  return {
    getState: get,
    // What the prerendered page shows, and so what React hydrates.
    getInitialState: () => initial,
    subscribe: store.subscribe,
    ...playback,
    ...stepping,
    ...createEditing(core, playback),
    setAwake(wakes) {
      if (wakes !== get().isAwake) setLayers(get().layers, { isAwake: wakes });
    },
    wakeAtOnce() {
      const terrains = specsFor(get().settings).map((spec) => buildTerrain(spec));
      setLayers(get().layers, { isAwake: true, shown: { ...NOTHING_SHOWN, terrains } });
    },
    refresh: () => setLayers(get().layers),
  };
}
