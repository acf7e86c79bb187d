import { createStore } from 'zustand/vanilla';
import { assignmentIn, writeAssignmentLink } from '../../state/assignmentLink.ts';
import type { Settings } from '../../state/settings.ts';
import type { Mark, MarkedMap } from './markFiles.ts';

/** The `file` setting that shows the table. Any other is a row's ticket. */
export const TABLE = 0;

export interface Entry extends Mark {
  ticket: number;
  file: File;
  /** Whether it came together with others. */
  isOfClass: boolean;
}

interface HandedIn {
  /** By the link of the assignment that they were marked against. */
  tables: Record<string, Entry[] | undefined>;
  /** Only the last to be opened is held. */
  map: (MarkedMap & { ticket: number }) | null;
  /** The ticket of the row that was last opened or added. */
  lastRow: number | null;
  job: { progress: number } | { error: string; retry?: () => void; inspectable?: File } | null;
}

export const handedIn = createStore<HandedIn>(() => ({
  tables: {},
  map: null,
  lastRow: null,
  job: null,
}));

const NO_ENTRIES: Entry[] = [];

export function listEntries(settings: Settings, { tables } = handedIn.getState()): Entry[] {
  return tables[writeAssignmentLink(assignmentIn(settings))] ?? NO_ENTRIES;
}

/** The row that the settings name. */
export function findEntry(settings: Settings): Entry | undefined {
  return listEntries(settings).find(({ ticket }) => ticket === settings.file);
}
