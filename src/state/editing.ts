import { MAX_BY_HAND_SIZE } from '../terrain/byHand.ts';
import { clamp } from '../terrain/clamp.ts';
import { isSamePoint, type Point } from '../terrain/heightfield.ts';
import { MAX_HEIGHT, type Corners } from '../terrain/parameters.ts';
import { cornerPoints, indexAt } from '../terrain/schedule.ts';
import type { Step } from '../terrain/step.ts';
import { decimalsFor } from '../text/numbers.ts';
import type { FigureCore, FigureState } from './figure.ts';
import { addChanges, addPhrase, OUTLOOK, startLayers, type Layers } from './layers.ts';
import type { Playback } from './playback.ts';
import { viewIn } from './registry.ts';
import { namesIn, pickChanged, pickSettings, type Preset, type Settings } from './settings.ts';
import { movesByOctave, isTidied } from './specs.ts';
import type { GeneratedTerrain } from './terrain.ts';

export interface Undo {
  layers: Layers;
  /** Taking back a setting leaves the reader at the step that they have reached since. */
  keepsOutlook: boolean;
}

export interface Editing {
  /** A change made with a control. Playback goes on. */
  change: (patch: Preset) => void;
  /** A change made by hand in a picture or the formula. */
  edit: (patch: Preset) => void;
  setHeight: (terrain: GeneratedTerrain, point: Point, height: number) => void;
  setOffset: (terrain: GeneratedTerrain, point: Point, offset: number) => void;
  hold: (held: FigureState['held']) => void;
  applyPhrase: (phrase: Preset) => void;
  /** Replaces everything, as one change that can be undone. */
  replace: (layers: Layers) => void;
  /** Replaces everything, the changes to undo included. */
  restore: (layers: Layers, undos?: Undo[]) => void;
  undo: () => void;
  reset: () => void;
}

const MOST_UNDOS = 100;

/** A null `corner` is all four, as on a map that wraps. */
export function withCorner(corners: Corners, corner: number | null, height: number): Corners {
  const [a, b, c, d] = corners.map((old, at) => ((corner ?? at) === at ? height : old));
  return [a, b, c, d];
}

/** Another size is the same land, with more or less detail between the same points. */
function keepLandAt(size: number, settings: Settings): Preset {
  const [x, y] = settings.point?.map((at) => (at * (size - 1)) / (settings.size - 1)) ?? [];
  const chosenFor = settings.tidied ?? settings.size;
  const isCarried = isTidied(settings) && chosenFor <= MAX_BY_HAND_SIZE && chosenFor !== size;
  return {
    point: Number.isInteger(x) && Number.isInteger(y) ? [x, y] : null,
    tidied: isCarried ? chosenFor : null,
  };
}

export function createEditing(core: FigureCore, playback: Playback): Editing {
  const { get, set, setLayers, stepsFrom } = core;
  let hasHoldChanged = false;

  function listUndos(keepsOutlook: boolean): Undo[] {
    const { layers, undos, held } = get();
    const isUnderWay = hasHoldChanged;
    hasHoldChanged = held !== null;
    return isUnderWay ? undos : [...undos, { layers, keepsOutlook }].slice(-MOST_UNDOS);
  }

  function change(wanted: Preset, playing = get().playing && !wanted.predict): void {
    const { layers, settings, undos } = get();
    const patch = pickChanged(wanted, settings);
    if (namesIn(patch).length === 0) return;
    const isOutlook = namesIn(patch).every((name) => OUTLOOK.includes(name));
    const { size } = patch;
    setLayers(addChanges(layers, size ? { ...keepLandAt(size, settings), ...patch } : patch), {
      playing,
      undos: isOutlook ? undos : listUndos(!size),
    });
  }

  function edit(patch: Preset): void {
    playback.endAnimation();
    change(patch, false);
  }

  function restore(layers: Layers, undos: Undo[] = []): void {
    playback.endAnimation();
    setLayers(layers, { undos, playing: false });
  }

  function replace(layers: Layers): void {
    const isSame = JSON.stringify(layers) === JSON.stringify(get().layers);
    restore(layers, isSame ? get().undos : listUndos(false));
  }

  /** A seam's copy follows its original, so that is the point to move. */
  function findStep(terrain: GeneratedTerrain, point: Point): Step {
    const [step] = stepsFrom(terrain, indexAt(terrain.field.size, point));
    return step.copyOf ? findStep(terrain, step.copyOf) : step;
  }

  function setOffset(terrain: GeneratedTerrain, point: Point, offset: number): void {
    const { index } = findStep(terrain, point);
    const old = get().settings.offsets;
    const offsets = Array.from(
      { length: Math.max(old.length, index + 1) },
      (_, at) => old[at] ?? null,
    );
    // Twelve digits keep floating-point dust out of the link.
    offsets[index] = clamp(Number(offset.toPrecision(12)), -MAX_HEIGHT, MAX_HEIGHT);
    edit({ offsets });
  }

  function setHeight(terrain: GeneratedTerrain, point: Point, height: number): void {
    const { size, edges } = terrain.spec.params;
    const corner = cornerPoints(size).findIndex((other) => isSamePoint(point, other));
    if (corner >= 0) {
      const allowed = clamp(height, -MAX_HEIGHT, MAX_HEIGHT);
      const { corners } = get().settings;
      return edit({ corners: withCorner(corners, edges === 'wrap' ? null : corner, allowed) });
    }
    const { average, scale } = findStep(terrain, point);
    // One decimal more than the formula prints: the height then reads as wanted, in a short link.
    setOffset(terrain, point, Number((height - average).toFixed(decimalsFor(scale) + 1)));
  }

  return {
    change: (patch) => change(patch),
    edit,
    setHeight,
    setOffset,
    replace,
    restore,
    hold(held) {
      hasHoldChanged = false;
      set({ held });
    },
    applyPhrase(phrase) {
      const { layers, settings } = get();
      // A noise is worked at the reader's own point, through every phrase.
      const point = movesByOctave(settings) && { point: settings.point };
      replace(addPhrase(layers, { ...point, ...phrase }));
    },
    undo() {
      const { undos, settings } = get();
      const last = undos.at(-1);
      if (!last || viewIn(settings).takesFiles) return;
      const outlook = last.keepsOutlook ? pickSettings(settings, OUTLOOK) : {};
      restore(addChanges(last.layers, outlook), undos.slice(0, -1));
    },
    reset: () => replace(startLayers(get().layers.preset)),
  };
}
