import { createStore } from 'zustand/vanilla';
import { attempt } from './attempt.ts';
import type { Figure } from './figure.ts';
import {
  figureAt,
  findPlace,
  forgetKept,
  isKept,
  openLink,
  readEditions,
  returnToEditions,
  saveFigures,
  startEdition,
  watchFigures,
  type Editions,
  type Place,
} from './figures.ts';
import { isChanged } from './layers.ts';
import { readLink, writeLink } from './link.ts';
import { PAGES } from './registry.ts';
import { DEFAULTS, type Preset } from './settings.ts';

// History holds places, and figures hold settings. Only a link from outside is interpreted.

interface Whereabouts extends Place {
  /** Of a link from outside, if it names no section. */
  fragment: string;
  /** What was wrong with that link. */
  notices: string[];
}

/** What marks a history entry as the page's own. */
type Entry = Place & { editions: Editions };

/** What the next page in this tab needs to know of this one. */
interface Handover {
  entry: Entry;
  lastSection: string | null;
  /** What the address was before it was last written. */
  staleAddress: string;
}

export const whereabouts = createStore<Whereabouts>(() => ({
  view: DEFAULTS.view,
  section: null,
  fragment: '',
  notices: [],
}));

/** Writing the address costs more than a step, so it waits until input rests for this long. */
const REST_MS = 350;
/** Playback never rests, so the address catches up with it this often. */
const PLAYING_MS = 1000;
const HANDOVER_KEY = 'fractal-terrain:tab';

let timer: number | undefined;
let writtenQuery = '';
let staleAddress = '';
/** Where the navigation's link to the lesson leads. */
let lastSection: string | null = null;

export function findCurrentFigure(): Figure {
  return figureAt(whereabouts.getState());
}

/** A section's figure needs no settings in its address until they are changed. */
export function writeAddress(figure: Figure): string {
  const { view, section } = findPlace(figure);
  const { layers, settings } = figure.getState();
  const isImplied = PAGES[view]?.sections && !layers.isLinked && !isChanged(layers);
  return (isImplied ? location.pathname : writeLink(settings)) + (section ? `#${section}` : '');
}

function write(
  how: 'replaceState' | 'pushState' = 'replaceState',
  address = writeAddress(findCurrentFigure()),
): void {
  clearTimeout(timer);
  timer = undefined;
  const { view, section } = whereabouts.getState();
  const entry: Entry = { view, section, editions: readEditions() };
  if (new URL(address, location.href).href !== location.href) staleAddress = location.href;
  attempt(() => history[how](entry, '', address));
  writtenQuery = location.search;
  const handover: Handover = { entry, lastSection, staleAddress };
  attempt(() => sessionStorage.setItem(HANDOVER_KEY, JSON.stringify(handover)));
  saveFigures();
}

function writeAtRest(): void {
  const { playing } = findCurrentFigure().getState();
  if (timer && playing) return;
  clearTimeout(timer);
  timer = window.setTimeout(() => write(), playing ? PLAYING_MS : REST_MS);
}

function arrive({ view, section }: Place, rest: Partial<Whereabouts> = {}): void {
  const left = whereabouts.getState();
  if (PAGES[view]?.sections) lastSection = section;
  // The lesson wakes its own figures, as they near the screen.
  if (view !== left.view) figureAt(left).setAwake(false);
  if (view !== left.view || section === null) figureAt({ view, section }).setAwake(true);
  whereabouts.setState({ view, section, ...rest });
}

function pushEntry(go: () => void): void {
  write();
  go();
  write('pushState');
  // Once more at rest, in case a flood of these was refused.
  writeAtRest();
}

/** Opens a page, or a view on its own, as the reader left it, or with the settings handed over. */
export function navigate(view: string, wanted?: string, handed?: Preset): void {
  const place = { view, section: PAGES[view]?.sections ? (wanted ?? lastSection) : null };
  pushEntry(() => {
    if (handed) openLink(place, handed);
    arrive(place, { fragment: '', notices: [] });
  });
}

/** Shows another of a view's own files or rows, so that Back finds the one before. */
export function visit(patch: Preset): void {
  pushEntry(() => {
    startEdition(whereabouts.getState());
    findCurrentFigure().stopAt(patch);
  });
}

/** The reader has scrolled to a section. */
export function reachSection(section: string | null): void {
  lastSection = section;
  whereabouts.setState({ section });
  writeAtRest();
}

function readAddress(): void {
  const entry = history.state as Entry | null;
  const fragment = location.hash.slice(1);
  if (entry?.editions) returnToEditions(entry.editions);
  // Where storage is blocked, the address is all that is left of a figure after a reload.
  if (entry?.editions && (isKept(entry) || !location.search)) {
    arrive(entry, { fragment: '', notices: [] });
    return writeAtRest();
  }
  const { given, problems } = readLink(location.search);
  const view = given.view ?? DEFAULTS.view;
  const section = PAGES[view]?.sections?.includes(fragment) ? fragment : null;
  openLink({ view, section }, given);
  const notices = problems.map((problem) => `In this link: ${problem}`);
  arrive({ view, section }, { fragment: section ? '' : fragment, notices });
  // The address stays as it was typed until something changes, but the entry is now the page's own.
  write('replaceState', location.href);
}

function onPopState(): void {
  const { view } = whereabouts.getState();
  const section = location.hash.slice(1);
  const isJump = history.state === null && location.search === writtenQuery;
  // The query still holds the settings of the section that was left.
  if (isJump && PAGES[view]?.sections?.includes(section)) {
    reachSection(section);
    write();
  } else readAddress();
}

function takeOver(): void {
  const handover = JSON.parse(sessionStorage.getItem(HANDOVER_KEY) ?? '') as Handover;
  lastSection = handover.lastSection;
  returnToEditions(handover.entry.editions);
  // If the address is written while a reload is under way, Chromium drops the entry's state.
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (!history.state && arrival.type === 'reload' && location.href === handover.staleAddress)
    history.replaceState(handover.entry, '');
}

/** Keeps the address and the figures in step, both ways. */
export function connectAddress(): void {
  attempt(takeOver);
  watchFigures(writeAtRest);
  readAddress();
  addEventListener('popstate', onPopState);
  addEventListener('pagehide', () => timer && write('replaceState', location.href));
  addEventListener('pageshow', ({ persisted }) => {
    if (!persisted) return;
    forgetKept();
    readAddress();
  });
  // The reader may be on the way to the address bar, or to another tab.
  addEventListener('blur', () => timer && write());
}
