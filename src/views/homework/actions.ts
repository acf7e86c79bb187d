import { checkFileCount } from '../../files/limits.ts';
import { compareNames } from '../../files/marking.ts';
import { findCurrentFigure, navigate, visit } from '../../state/address.ts';
import { assignmentIn, writeAssignmentLink } from '../../state/assignmentLink.ts';
import { createJobRunner, type JobHandlers } from '../../state/jobs.ts';
import { viewName } from '../../state/registry.ts';
import type { Preset, Settings } from '../../state/settings.ts';
import { drawTicket, toInspect } from '../../state/tickets.ts';
import type { Point } from '../../terrain/heightfield.ts';
import { indexAt } from '../../terrain/schedule.ts';
import type { Batch, MarkedBatch } from './markFiles.ts';
import { findEntry, handedIn, listEntries, TABLE, type Entry } from './state.ts';

const runner = createJobRunner<Batch, MarkedBatch>(
  () => import('./markFiles.worker.ts?worker&inline'),
);
/** Opening a row must not cancel a class that is still being marked. */
const [HANDING_IN, OPENING] = [{}, {}];
/** Handed in, and not marked yet. Files that come meanwhile join them. */
let waiting: File[] = [];
let pastes = 0;

export const prepareMarking = runner.prepare;

const readSettings = (): Settings => findCurrentFigure().getState().settings;

function stopAtPoint({ x, y }: Partial<Point> = {}): Preset {
  const step = x === undefined ? null : indexAt(readSettings().size, { x, y: y! }) + 1;
  return { step, ask: null, point: null };
}

/** Goes to the step that places a point, or with none to the finished map. */
export function showPoint(point?: Point): void {
  findCurrentFigure().stopAt(stopAtPoint(point));
}

/** Goes to the table, or with null to the assignment. */
export function showPage(file: typeof TABLE | null): void {
  if (readSettings().file !== file) visit({ file, ...stopAtPoint() });
}

export function openRow({ ticket, row }: Entry): void {
  handedIn.setState({ lastRow: ticket });
  visit({ file: ticket, ...stopAtPoint(row) });
}

function mark(batch: Batch, owner: object, onResult: JobHandlers<MarkedBatch>['onResult']): void {
  handedIn.setState({ job: { progress: 0 } });
  const handlers: JobHandlers<MarkedBatch> = {
    onProgress: (progress) => handedIn.setState({ job: { progress } }),
    onError(error, mayPass) {
      const retry = mayPass ? (): void => mark(batch, owner, onResult) : undefined;
      handedIn.setState({ job: { error, retry } });
    },
    onResult(result) {
      handedIn.setState({ job: null });
      onResult(result);
    },
  };
  runner.run(batch, handlers, owner);
}

function reportUnreadable({ row, isMap, file }: Entry): void {
  const error = `${row.file} could not be marked. ${row.message}`;
  handedIn.setState({ job: { error, inspectable: isMap ? file : undefined } });
}

/** Marks the open row's file again, since only one map is held. */
export function loadOpenRow(): void {
  const entry = findEntry(readSettings());
  if (!entry || handedIn.getState().map?.ticket === entry.ticket) return;
  const { file, ticket } = entry;
  mark({ files: [file], assignment: assignmentIn(readSettings()) }, OPENING, ({ marks, map }) => {
    if (!map) return reportUnreadable({ ...entry, ...marks[0] });
    handedIn.setState({ map: { ...map, ticket } });
    findCurrentFigure().refresh();
  });
}

/** A folder that is dropped again brings only what is new in it. */
function isSameFile(one: File, other: File): boolean {
  return (['name', 'size', 'lastModified'] as const).every((key) => one[key] === other[key]);
}

/** The rows that these files do not replace. */
function listKept(settings: Settings, files: File[]): ReturnType<typeof listEntries> {
  return listEntries(settings).filter((old) => !files.some((file) => isSameFile(file, old.file)));
}

function addRows(settings: Settings, files: File[], { marks, map }: MarkedBatch): void {
  const link = writeAssignmentLink(assignmentIn(settings));
  const isOfClass = files.length > 1 || listEntries(settings).some((entry) => entry.isOfClass);
  const added = files.map((file, at) => ({ ...marks[at], file, isOfClass, ticket: drawTicket() }));
  if (!isOfClass && !map) return reportUnreadable(added[0]);
  const entries = listKept(settings, files);
  for (const entry of added) {
    const name = entry.file.name || `Pasted text ${++pastes}`;
    const earlier = entries.filter(({ file }) => file.name === name).length;
    entries.push({
      ...entry,
      row: { ...entry.row, file: earlier ? `${name} (${earlier + 1})` : name },
    });
  }
  entries.sort((one, other) => compareNames(one.row.file, other.row.file));
  const { ticket } = added[0];
  handedIn.setState(({ tables }) => ({
    tables: { ...tables, [link]: entries },
    lastRow: files.length === 1 ? ticket : null,
    ...(map && !isOfClass && { map: { ...map, ticket } }),
  }));
  // The reader may have gone elsewhere meanwhile.
  if (viewName(readSettings()) !== 'homework' || listEntries(readSettings()) !== entries) return;
  if (isOfClass) showPage(TABLE);
  else openRow(added[0]);
}

export function handInFiles(given: File[]): void {
  const settings = readSettings();
  const files = [
    ...waiting,
    ...given.filter((file) => !waiting.some((old) => isSameFile(file, old))),
  ];
  try {
    checkFileCount(given.length);
    const kept = listKept(settings, files);
    checkFileCount(kept.length + files.length);
  } catch (error) {
    return handedIn.setState({ job: { error: (error as Error).message } });
  }
  if (files.length === 0) return handedIn.setState({ job: { error: 'That folder holds no map.' } });
  waiting = files;
  mark({ files, assignment: assignmentIn(settings) }, HANDING_IN, (batch) => {
    waiting = [];
    addRows(settings, files, batch);
  });
}

/** Stops the work, or dismisses its error. */
export function stopMarking(): void {
  waiting = [];
  for (const owner of [HANDING_IN, OPENING]) runner.cancel(owner);
  handedIn.setState({ job: null });
}

export function clearTable(): void {
  stopMarking();
  const link = writeAssignmentLink(assignmentIn(readSettings()));
  showPage(null);
  handedIn.setState(({ tables }) => ({ tables: { ...tables, [link]: undefined }, map: null }));
}

export function inspectFile(file: File): void {
  handedIn.setState({ job: null });
  toInspect.push(file);
  navigate('inspect');
}
