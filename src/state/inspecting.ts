import { createStore } from 'zustand/vanilla';
import { checkFileSize } from '../files/limits.ts';
import type { FindingKind } from '../terrain/inspect/inspection.ts';
import type { Examined, Source } from './examine.ts';
import { createJobRunner } from './jobs.ts';
import { recoveredTerrain } from './recovered.ts';
import { DEFAULTS, exhibitOf, type Preset, type Settings } from './settings.ts';
import { store, supply } from './store.ts';
import type { Terrain } from './terrains.ts';

/** How a link names a map: an example by its number and seed, or a file by its ticket. */
export type MapId = Pick<Settings, 'example' | 'seed' | 'file'>;

export interface InspectedMap extends MapId, Omit<Examined, 'field' | 'range'> {
  name: string;
  terrain: Terrain;
  /** For an example: what the student answered, or 'none' if they asked to be told. */
  guess?: FindingKind | 'none';
}

interface Inspecting {
  /** Newest first: the last few files, and the last example. */
  maps: InspectedMap[];
  job:
    | { name: string; progress: number }
    | { name: string; error: string; retry?: () => void }
    | null;
}

/** At most 34 MB each. */
const FILES_KEPT = 3;
const TICKETS = 1e9;
const FROM_THE_END: Preset = { step: null, point: null, ask: null };

export const inspecting = createStore<Inspecting>(() => ({ maps: [], job: null }));

const runner = createJobRunner<Source, Examined>(() => import('./examine.worker.ts?worker&inline'));

function isSameMap(one: MapId, other: MapId): boolean {
  const isSameSeed = one.example === null || one.seed === other.seed;
  return one.file === other.file && one.example === other.example && isSameSeed;
}

export function mapOf(
  terrain: Terrain | undefined,
  { maps }: Inspecting,
): InspectedMap | undefined {
  return maps.find((map) => map.terrain === terrain);
}

function keep(map: InspectedMap): void {
  const maps = [map, ...inspecting.getState().maps];
  const files = maps.filter(({ example }) => example === null).slice(0, FILES_KEPT);
  const examples = maps.filter(({ example }) => example !== null).slice(0, 1);
  inspecting.setState({ maps: [...files, ...examples], job: null });
}

export function showMap({ terrain, example, file }: InspectedMap, patch = FROM_THE_END): void {
  supply('inspect', [terrain], { ...patch, example, file, size: terrain.field.size });
}

function open(source: Source, id: MapId, name: string, patch?: Preset): void {
  inspecting.setState({ job: { name, progress: 0 } });
  runner.run(source, {
    onProgress: (progress) => inspecting.setState({ job: { name, progress } }),
    onError: (error, mayPass) => {
      const retry = mayPass ? (): void => open(source, id, name, patch) : undefined;
      inspecting.setState({ job: { name, error, retry } });
    },
    onResult: ({ field, range, ...report }) => {
      const { edges, iterations } = report.inspection;
      const terrain = recoveredTerrain({ field, range }, edges ?? 'available', iterations);
      const map = { ...id, ...report, name, terrain };
      keep(map);
      showMap(map, patch);
    },
  });
}

/** Stops the work, or dismisses its error. The map in view stays. */
export function dropJob(): void {
  runner.cancel();
  inspecting.setState({ job: null });
}

export function refuse(name: string, error: string): void {
  runner.cancel();
  inspecting.setState({ job: { name, error } });
}

export function openFile(file: Blob, fileName = ''): void {
  const name = fileName || 'Pasted text';
  try {
    checkFileSize(file.size);
  } catch (error) {
    return refuse(name, (error as Error).message);
  }
  const ticket = Math.floor(TICKETS * Math.random());
  open({ file, name: fileName }, { example: null, seed: readersSeed(), file: ticket }, name);
}

export function readersSeed(): number {
  return store.getState().settings.seed;
}

export function openExample(example: number, patch?: Preset): void {
  const seed = readersSeed();
  open({ example, seed }, { example, seed, file: null }, `Example ${example}`, patch);
}

export function closeMap(): void {
  dropJob();
  supply('inspect', [], {
    ...FROM_THE_END,
    example: null,
    file: null,
    size: DEFAULTS.size,
  });
}

export function answer(map: InspectedMap, guess: InspectedMap['guess']): void {
  inspecting.setState(({ maps }) => ({
    maps: maps.map((kept) => (kept === map ? { ...map, guess } : kept)),
  }));
}

/** Puts the map that the settings name on the stage, or none if this tab does not hold it. */
function followSettings(): void {
  const { settings, supplied } = store.getState();
  dropJob();
  // Away from Inspect the stage holds no map, whose size could cut short a step in the history.
  const isInView = exhibitOf(settings) === 'inspect';
  const map = inspecting.getState().maps.find((kept) => isInView && isSameMap(kept, settings));
  if (supplied.inspect[0] !== map?.terrain) supply('inspect', map ? [map.terrain] : []);
  if (isInView && !map && settings.example !== null) openExample(settings.example, {});
}

let isConnected = false;

/** Lasts beyond the view, so that Back and Forward swap the map before anything is drawn. */
export function connectInspecting(): void {
  if (isConnected) return;
  isConnected = true;
  runner.prepare();
  followSettings();
  store.subscribe(({ settings }, { settings: before }) => {
    if (settings.view !== before.view || !isSameMap(settings, before)) followSettings();
  });
}
