import { attempt } from './attempt.ts';
import { createFigure, type Figure, type FigureState } from './figure.ts';
import { addChanges, isChanged, startLayers } from './layers.ts';
import { completeLink, namesOnly } from './link.ts';
import { PAGES } from './registry.ts';
import { DEFAULTS, namesIn, SETTINGS, type Preset } from './settings.ts';

// The tab's figures, one for each place. They outlast a reload in the tab's own storage.

export interface Place {
  /** A page, or a view on its own. */
  view: string;
  /** Null is the lesson's opening, or any other page. */
  section: string | null;
}

/**
 * A link, row or file that is opened in a figure starts a new edition of it, and the one before is
 * kept for Back. This names the current edition of each figure that has had more than one.
 */
export type Editions = Record<string, string | undefined>;

type Kept = Pick<FigureState, 'layers' | 'undos'>;

const KEY = 'fractal-terrain:figure:';

const figures = new Map<string, Figure>();
const places = new Map<Figure, Place>();
/** By storage key. It stands in for storage that is blocked. */
const kept = new Map<string, Kept>();
const unsaved = new Set<string>();
let editions: Editions = {};
let onChange = (): void => {};

function nameOf({ view, section }: Place): string {
  return `${view}#${section ?? ''}`;
}

function keyFor(place: Place): string {
  return `${KEY}${nameOf(place)}@${editions[nameOf(place)] ?? ''}`;
}

/** A later release may have been put on the host since it was kept. */
function isValid(preset: Preset): boolean {
  return namesIn(preset).every(
    (name) => preset[name] === DEFAULTS[name] || SETTINGS[name].rule.accepts(preset[name]),
  );
}

function findKept(place: Place): Kept | undefined {
  const key = keyFor(place);
  if (kept.has(key)) return kept.get(key);
  attempt(() => {
    const stored = JSON.parse(sessionStorage.getItem(key) ?? '') as Kept;
    const all = [stored, ...stored.undos].map(({ layers }) => layers);
    if (all.flatMap(({ preset, changes, phrase }) => [preset, changes, phrase]).every(isValid))
      kept.set(key, stored);
  });
  return kept.get(key);
}

export function isKept(place: Place): boolean {
  return findKept(place) !== undefined;
}

function keep(figure: Figure): void {
  const { layers, undos } = figure.getState();
  const key = keyFor(findPlace(figure));
  kept.set(key, { layers, undos });
  unsaved.add(key);
  onChange();
}

function recall(figure: Figure): void {
  const { layers, undos } = findKept(findPlace(figure)) ?? figure.getInitialState();
  if (layers !== figure.getState().layers) figure.restore(layers, undos);
}

export function figureAt({ view, section }: Place): Figure {
  const known = figures.get(nameOf({ view, section }));
  if (known) return known;
  const preset = { ...PAGES[view]?.presetFor?.({ view }, section), view };
  // The opening is prerendered. Every other figure is woken when it is about to be seen.
  const figure = createFigure(preset, view === DEFAULTS.view && section === null);
  figures.set(nameOf({ view, section }), figure);
  places.set(figure, { view, section });
  recall(figure);
  figure.subscribe(({ layers, undos }, before) => {
    if (layers !== before.layers || undos !== before.undos) keep(figure);
  });
  return figure;
}

export function findPlace(figure: Figure): Place {
  return places.get(figure) ?? { view: figure.getState().settings.view, section: null };
}

export function watchFigures(listener: () => void): void {
  onChange = listener;
}

export function saveFigures(): void {
  for (const key of unsaved)
    attempt(() => sessionStorage.setItem(key, JSON.stringify(kept.get(key))));
  unsaved.clear();
}

/** For a page that the browser kept frozen while its tab went on without it. */
export function forgetKept(): void {
  kept.clear();
}

export function readEditions(): Editions {
  return editions;
}

export function returnToEditions(wanted: Editions): void {
  editions = wanted;
  for (const figure of figures.values()) recall(figure);
}

export function startEdition(place: Place): void {
  const figure = figureAt(place);
  editions = { ...editions, [nameOf(place)]: Math.random().toString(36).slice(2) };
  keep(figure);
}

/** Gives a figure all the settings that a link stands for. */
export function openLink(place: Place, given: Preset): void {
  const figure = figureAt(place);
  const settings = completeLink({ ...given, view: place.view }, place.section);
  startEdition(place);
  const page = PAGES[place.view];
  if (page?.readsOwnLink)
    return figure.restore({ ...startLayers({ ...given, view: place.view }), isLinked: true });
  // Reset returns a section to its own example, and any other figure to its link.
  if (page?.sections) {
    const start = startLayers(figure.getInitialState().layers.preset);
    return figure.replace({ ...addChanges(start, settings), isLinked: !namesOnly(given, 'view') });
  }
  const hasWork = !page && isChanged(figure.getState().layers);
  (hasWork ? figure.replace : figure.restore)(startLayers(settings));
}
