import { createStore } from 'zustand/vanilla';
import { attempt } from '../../state/attempt.ts';
import type { Preset } from '../../state/settings.ts';
import {
  BUILT_IN,
  placeSlides,
  SHORT,
  spellNumbers,
  type Lecture,
  type OwnNumbers,
  type Place,
  type PlacedSlide,
  type Slide,
} from '../present/lecture.ts';
import { readClass, writeClass } from './classFile.ts';

// The classes that this browser holds. Every tab shares the draft. All else here is one tab's.

const DRAFT_KEY = 'fractal-terrain:class:v1';
const UNREADABLE_KEY = `${DRAFT_KEY}:damaged`;
const OPENED_KEY = 'fractal-terrain:opened-class:v1';
const LINKED_KEY = 'fractal-terrain:linked-numbers';
const HISTORY_KEY = 'fractal-terrain:class-history';
/** In characters, of the five million that a tab can store: about a hundred built-in classes. */
const LONGEST_HISTORY = 2_000_000;

/** The id follows a slide through moves and edits, so that its row keeps the focus. */
export type DraftSlide = Slide & { id: number };
export type Draft = Lecture<DraftSlide>;

interface Edit {
  /** What was done, such as "Removed slide 3". */
  done: string;
  /** The draft on the other side of it, as its file. */
  json: string;
}

export interface Shelf {
  draft: Draft;
  /** A class from a file or a link, which stays apart from the draft. */
  opened: Lecture | null;
  /** A link's numbers, where the draft has others that they must not replace. */
  linked: OwnNumbers | null;
  undos: Edit[];
  redos: Edit[];
  /** The box that is being typed in. All that is typed there in one go is one edit. */
  typingIn: string | null;
  /** A stored draft that this page cannot read. It is kept until the teacher discards it. */
  unreadable: { text: string; cause: string } | null;
  problem: string | null;
  /** The browser refused to store the draft, so this tab holds the only copy. */
  isUnsaved: boolean;
  /** Teach is to scroll to the draft, which lies far below the plan. */
  wantsDraft: boolean;
}

const NOTHING: Shelf = {
  draft: { title: '', slides: [] },
  opened: null,
  linked: null,
  undos: [],
  redos: [],
  typingIn: null,
  unreadable: null,
  problem: null,
  isUnsaved: false,
  wantsDraft: false,
};

export const shelf = createStore<Shelf>(() => NOTHING);

const scripts = new WeakMap<Lecture, PlacedSlide[]>([
  [BUILT_IN, BUILT_IN.slides],
  [SHORT, SHORT.slides],
]);

/** The slides that a link's `class` plays. */
export function listScript({ draft, opened }: Shelf, source: Place['class']): PlacedSlide[] {
  const lecture = { 'built-in': BUILT_IN, short: SHORT, draft, opened }[source] ?? NOTHING.draft;
  const slides = scripts.get(lecture) ?? placeSlides(lecture.slides, source);
  scripts.set(lecture, slides);
  return slides;
}

/** An opened class has its own numbers. The rest are the teacher's. */
export function findNumbers(state: Shelf, source: Place['class']): OwnNumbers | undefined {
  return source === 'opened' ? state.opened?.numbers : (state.linked ?? state.draft.numbers);
}

let lastId = 0;

function identify(lecture: Lecture): Draft {
  const { title, numbers, slides } = lecture;
  return { title, numbers, slides: slides.map((slide) => ({ id: ++lastId, ...slide })) };
}

export function reportProblem(problem: string | null): void {
  shelf.setState({ problem });
}

function storeInTab(key: string, text: string | null): void {
  // What is there is out of date, so it must go even if there is no room for the new.
  attempt(() => sessionStorage.removeItem(key));
  if (text !== null) attempt(() => sessionStorage.setItem(key, text));
}

function keepHistory(all: Edit[], redos: Edit[]): Pick<Shelf, 'undos' | 'redos'> {
  let room = LONGEST_HISTORY;
  const undos = all.slice(all.findLastIndex(({ json }) => (room -= json.length) < 0) + 1);
  storeInTab(HISTORY_KEY, JSON.stringify({ undos, redos }));
  return { undos, redos };
}

function storeDraft(lecture: Lecture, json: string, also: Partial<Shelf>): void {
  const { unreadable } = { ...shelf.getState(), ...also };
  const isUnsaved = !attempt(() => {
    if (unreadable) localStorage.setItem(UNREADABLE_KEY, unreadable.text);
    localStorage.setItem(DRAFT_KEY, json);
  });
  shelf.setState({ draft: identify(lecture), isUnsaved, problem: null, typingIn: null, ...also });
}

/** The one way in which the draft is edited. Returns whether that was within a class's limits. */
export function editDraft(done: string, change: Partial<Lecture>, box?: string): boolean {
  const { draft, undos, typingIn } = shelf.getState();
  try {
    const changed = { ...draft, ...change };
    const [before, json] = [writeClass(draft), writeClass(changed)];
    if (json === before) return true;
    const history = box !== typingIn && keepHistory([...undos, { done, json: before }], []);
    storeDraft(changed, json, { ...history, typingIn: box ?? null });
    return true;
  } catch (error) {
    reportProblem((error as Error).message);
    return false;
  }
}

export function endTyping(): void {
  if (shelf.getState().typingIn !== null) shelf.setState({ typingIn: null });
}

export function travel(way: 'undos' | 'redos'): void {
  const { draft, undos, redos } = shelf.getState();
  const edit = shelf.getState()[way].at(-1);
  if (!edit) return;
  const back = { done: edit.done, json: writeClass(draft) };
  const history =
    way === 'undos'
      ? keepHistory(undos.slice(0, -1), [...redos, back])
      : keepHistory([...undos, back], redos.slice(0, -1));
  storeDraft(readClass(edit.json), edit.json, history);
}

export function setLinked(linked: OwnNumbers | null): void {
  storeInTab(LINKED_KEY, linked && writeClass({ ...NOTHING.draft, numbers: linked }));
  shelf.setState({ linked });
}

/** A link's corners and offsets become the class's own, unless it has others: then this tab's. */
export function takeLinkedNumbers({ corners, offsets = [] }: Preset): void {
  if (!corners && offsets.length === 0) return;
  const numbers = { corners, offsets, isOn: true };
  if (!shelf.getState().draft.numbers) editDraft('Took the numbers from a link', { numbers });
  const [own, wanted] = [shelf.getState().draft.numbers, numbers].map(spellNumbers);
  setLinked(JSON.stringify(own) === JSON.stringify(wanted) ? null : numbers);
}

export function closeOpened(): void {
  storeInTab(OPENED_KEY, null);
  shelf.setState({ opened: null });
}

/** Shows someone's class beside the draft, or says why it cannot be read. */
export async function openClass(
  source: string,
  read: () => Lecture | Promise<Lecture>,
): Promise<void> {
  try {
    const opened = await read();
    closeOpened();
    attempt(() => storeInTab(OPENED_KEY, writeClass(opened)));
    shelf.setState({ opened, problem: null });
  } catch (error) {
    reportProblem(
      `${source} could not be opened. ${(error as Error).message} Your own class is unchanged.`,
    );
  }
}

export function discardUnreadable(): void {
  const { draft } = shelf.getState();
  attempt(() => localStorage.removeItem(UNREADABLE_KEY));
  storeDraft(draft, writeClass(draft), { unreadable: null });
}

function readStored(): Pick<Shelf, 'draft' | 'unreadable'> {
  const json = localStorage.getItem(DRAFT_KEY);
  const setAside = localStorage.getItem(UNREADABLE_KEY);
  try {
    return {
      draft: identify(json ? readClass(json) : NOTHING.draft),
      unreadable: setAside ? { text: setAside, cause: '' } : null,
    };
  } catch (error) {
    const text = [...new Set([setAside, json])].filter(Boolean).join('\n');
    return {
      draft: identify(NOTHING.draft),
      unreadable: { text, cause: (error as Error).message },
    };
  }
}

/** Another tab's edit is one more in this tab's history. */
export function followOtherTab(): void {
  const { draft, undos } = shelf.getState();
  attempt(() => {
    const stored = readStored();
    const [done, json] = ['Changed the class in another tab', writeClass(draft)];
    const isSame = json === writeClass(stored.draft);
    const isNew = !isSame && (undos.at(-1)?.done !== done || shelf.getState().isUnsaved);
    const history = !isSame && keepHistory(isNew ? [...undos, { done, json }] : undos, []);
    shelf.setState({ ...stored, ...history, typingIn: null, isUnsaved: false });
  });
}

export function loadShelf(): void {
  shelf.setState(NOTHING, true);
  const readInTab = (key: string): string => sessionStorage.getItem(key) ?? '';
  attempt(() => shelf.setState(readStored()));
  attempt(() => shelf.setState({ opened: readClass(readInTab(OPENED_KEY)) }));
  attempt(() => shelf.setState({ linked: readClass(readInTab(LINKED_KEY)).numbers ?? null }));
  attempt(() => shelf.setState(JSON.parse(readInTab(HISTORY_KEY)) as Partial<Shelf>));
}

loadShelf();
addEventListener('storage', ({ key }) => key?.startsWith(DRAFT_KEY) && followOtherTab());
// A page that the browser kept frozen has missed those events.
addEventListener('pageshow', ({ persisted }) => {
  if (persisted && !shelf.getState().isUnsaved) loadShelf();
});
