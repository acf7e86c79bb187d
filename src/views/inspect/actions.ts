import { findCurrentFigure, visit } from '../../state/address.ts';
import { createJobRunner } from '../../state/jobs.ts';
import { viewName } from '../../state/registry.ts';
import { DEFAULTS, type Preset } from '../../state/settings.ts';
import { drawTicket, toInspect } from '../../state/tickets.ts';
import type { InspectedSource, Source } from './inspectSource.ts';
import { findMap, inspecting, isSameMap, type InspectedMap, type MapId } from './state.ts';

/** At most 34 MB each. */
const FILES_KEPT = 3;
const FROM_THE_END: Preset = { step: null, point: null, ask: null };

const runner = createJobRunner<Source, InspectedSource>(
  () => import('./inspectSource.worker.ts?worker&inline'),
);

function keep(map: InspectedMap): void {
  const maps = [map, ...inspecting.getState().maps];
  const files = maps.filter(({ example }) => example === null).slice(0, FILES_KEPT);
  const examples = maps.filter(({ example }) => example !== null).slice(0, 1);
  inspecting.setState({ maps: [...files, ...examples], job: null });
}

export function showMap(map: InspectedMap, patch = FROM_THE_END): void {
  const { terrain, example, file } = map;
  // An example that the address already names has its entry in the history.
  const show = isSameMap(map, findCurrentFigure().getState().settings)
    ? findCurrentFigure().stopAt
    : visit;
  show({ ...patch, example, file, size: terrain.field.size });
}

function open(source: Source, id: MapId, name: string, patch?: Preset): void {
  inspecting.setState({ job: { name, progress: 0 } });
  runner.run(source, {
    onProgress: (progress) => inspecting.setState({ job: { name, progress } }),
    onError: (error, mayPass) => {
      const retry = mayPass ? (): void => open(source, id, name, patch) : undefined;
      inspecting.setState({ job: { name, error, retry } });
    },
    onResult: (inspected) => {
      const map = { ...id, ...inspected, name };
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

let pastes = 0;

export function openFiles(files: File[]): void {
  if (files.length > 1) {
    runner.cancel();
    const error = 'Bring one map at a time. Check my code takes a class’s homework.';
    return inspecting.setState({ job: { name: `${files.length} files`, error } });
  }
  const [file] = files;
  const name = file.name || `Pasted text ${++pastes}`;
  open(file, { example: null, seed: readSeed(), file: drawTicket() }, name);
}

export function readSeed(): number {
  return findCurrentFigure().getState().settings.seed;
}

export function openExample(example: number, patch?: Preset): void {
  const seed = readSeed();
  open({ example, seed }, { example, seed, file: null }, `Example ${example}`, patch);
}

export function closeMap(): void {
  dropJob();
  visit({ ...FROM_THE_END, example: null, file: null, size: DEFAULTS.size });
}

export function answer(map: InspectedMap, guess: InspectedMap['guess']): void {
  inspecting.setState(({ maps }) => ({
    maps: maps.map((kept) => (kept === map ? { ...map, guess } : kept)),
  }));
}

/** Builds the example that the settings name, unless this tab holds it. */
function followSettings(): void {
  const { settings } = findCurrentFigure().getState();
  dropJob();
  if (viewName(settings) === 'inspect' && settings.example !== null && !findMap(settings)) {
    openExample(settings.example, {});
  }
}

/** Returns how to stop, which also stops the work. */
export function connectInspecting(): () => void {
  runner.prepare();
  followSettings();
  if (toInspect.length > 0) openFiles(toInspect.splice(0));
  const unsubscribe = findCurrentFigure().subscribe(({ settings }, before) => {
    if (!isSameMap(settings, before.settings)) followSettings();
  });
  return () => {
    unsubscribe();
    dropJob();
  };
}
