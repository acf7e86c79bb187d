import { createStore } from 'zustand/vanilla';
import type { Moment } from '../terrain/moment.ts';
import { isPlaced, stepCount } from '../terrain/schedule.ts';
import { isSameMoment, momentOf } from './moments.ts';
import { placedOf, recipesFor, type Recipe } from './recipes.ts';
import {
  completePreset,
  exhibitOf,
  isSupplied,
  type Exhibit,
  type Preset,
  type Settings,
} from './settings.ts';
import {
  cancelTerrains,
  isSameRecipe,
  requestTerrains,
  terrainOf,
  type Terrain,
} from './terrains.ts';

/** What the stage draws. It lags behind the settings while the worker is busy. */
export interface Shown {
  exhibit: Exhibit;
  terrains: Terrain[];
  moments: Moment[];
}

export interface State {
  settings: Settings;
  shown: Shown;
  work: { progress: number } | { error: string } | null;
  /** Terrains that come from a file, not from the settings. */
  supplied: { land: Terrain[]; inspect: Terrain[] };
  playing: boolean;
  /** Whether the stage follows the section being read. */
  following: boolean;
  section: string | null;
  notices: string[];
}

/** A moment that has not changed keeps its identity, so that its 3D picture is not drawn again. */
function shownOf(terrains: Terrain[], settings: Settings, before?: Shown): Shown {
  const moments = terrains.map((terrain, at) => {
    const moment = momentOf(terrain, settings);
    const old = before?.terrains[at] === terrain ? before.moments[at] : null;
    return old && isSameMoment(old, moment) ? old : moment;
  });
  return { exhibit: exhibitOf(settings), terrains, moments };
}

/** The finished default landscape, large. It is also what the prerendered page shows. */
export const OPENING: Preset = { panel: 'surface' };

function initialState(): State {
  const settings = completePreset(OPENING);
  return {
    settings,
    shown: shownOf(
      recipesFor(settings).map((recipe) => terrainOf(recipe)),
      settings,
    ),
    work: null,
    supplied: { land: [], inspect: [] },
    playing: false,
    following: true,
    section: null,
    notices: [],
  };
}

export const store = createStore<State>(initialState);

/** The size of the grid that the timeline runs over. */
export function timelineSize({ settings, supplied }: Pick<State, 'settings' | 'supplied'>): number {
  const exhibit = exhibitOf(settings);
  return isSupplied(exhibit) ? (supplied[exhibit][0]?.field.size ?? settings.size) : settings.size;
}

export function placedIn(state: State): number {
  return placedOf(state.settings, timelineSize(state));
}

/** Drops a step, a picked point or a question that does not fit the grid. */
function fitted(settings: Settings, size: number): Settings {
  const step = settings.step !== null && settings.step < stepCount(size) ? settings.step : null;
  const { point, ask, predict } = settings;
  return {
    ...settings,
    step,
    point: point && isPlaced(size, { x: point[0], y: point[1] }, step ?? Infinity) ? point : null,
    ask: predict && step !== null ? ask : null,
  };
}

let awaited: Recipe[] | null = null;

/** The one way in which settings change: terrains and steps are derived from them here. */
export function applySettings(wanted: Settings, also: Partial<State> = {}): void {
  const state = { ...store.getState(), ...also };
  const settings = fitted(wanted, timelineSize({ ...state, settings: wanted }));
  const exhibit = exhibitOf(settings);
  const recipes = recipesFor(settings);
  if (isSameRecipe(recipes, awaited)) return store.setState({ ...also, settings });

  const settle = (result: Partial<State>): void => {
    awaited = null;
    store.setState(result);
  };
  if (isSupplied(exhibit)) {
    cancelTerrains();
    return settle({
      ...also,
      settings,
      work: null,
      shown: shownOf(state.supplied[exhibit], settings, state.shown),
    });
  }
  const terrains = requestTerrains(recipes, state.shown.terrains, {
    onProgress: (progress) => store.setState({ work: { progress } }),
    onResult: (made) => settle({ work: null, shown: shownOf(made, store.getState().settings) }),
    onError: (error) => settle({ work: { error }, playing: false }),
  });
  if (terrains)
    return settle({
      ...also,
      settings,
      work: null,
      shown: shownOf(terrains, settings, state.shown),
    });
  awaited = recipes;
  store.setState({ ...also, settings, work: { progress: 0 } });
}

/** A change made by the reader, after which the stage stays put. */
export function change(patch: Preset, also: Partial<State> = {}): void {
  const { settings, playing } = store.getState();
  // Predicting means pausing before every step.
  applySettings(
    { ...settings, ...patch },
    { following: false, playing: playing && !patch.predict, ...also },
  );
}

/** Replaces every setting but those that are the reader's own preference. */
export function setStage(preset: Preset, also: Partial<State> = {}): void {
  const { view, speed, predict } = store.getState().settings;
  applySettings(completePreset({ view, speed, predict, ...preset }), { playing: false, ...also });
}

export function supply(exhibit: 'land' | 'inspect', terrains: Terrain[], patch: Preset = {}): void {
  const { settings, supplied } = store.getState();
  applySettings({ ...settings, ...patch }, { supplied: { ...supplied, [exhibit]: terrains } });
}

export function retryWork(): void {
  applySettings(store.getState().settings);
}

export function notify(...notices: string[]): void {
  store.setState({ notices });
}
