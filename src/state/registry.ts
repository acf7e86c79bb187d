import type { ComponentType, ReactNode } from 'react';
import type { Ground } from '../files/writers/mesh.ts';
import type { ControlName, Preset, Settings } from './settings.ts';
import type { TerrainSpec } from './specs.ts';
import type { Shown } from './figure.ts';
import type { Terrain } from './terrain.ts';

/** How Download offers one of a view's terrains. What is left out follows from the terrain. */
export interface Offer {
  /** What tells it from the view's other terrains. */
  label?: string;
  /** Its files' name, without the extension. */
  stem?: string;
  /** How far its mesh stretches. */
  ground?: Ground;
  isAllLand?: boolean;
  note?: string;
}

export interface Drawing {
  /** In Download, and in its file's name. */
  label: string;
  node: ReactNode;
  /** The names of a chart's series, where its own caption does not give them. */
  keys?: string[];
}

/** The parts of a view that Download draws anew, whichever of them a screen shows. */
export interface Drawings {
  /** A line or a map, in place of the grid. */
  picture?: Drawing;
  formula?: ReactNode;
  charts?: Drawing[];
  surface?: ReactNode;
  /** The reader is looking at the surface, and not at a flat picture. */
  isSurfaceMain?: boolean;
}

/** A hook that draws a view's parts, for the terrain at one place in `shown`. */
export type UseDrawings = (shown: Shown, at: number) => Drawings;

export type PanelTab = readonly [panel: Settings['panel'], label: string];

/** A timeline that stops at only some of the map's steps. It has no phases, and asks no questions. */
export interface Stops {
  /** What one is called, as in "Point 3 of 63". */
  noun: string;
  /** The step counts in order, from 0. */
  list: (size: number) => number[];
  narrate: (shown: Shown) => string;
}

/** What a figure can show. This is all that the rest of the product knows of a view. */
export interface View {
  title: string;
  Component: ComponentType<{ shown: Shown }>;
  /** What it opens on, where that differs from the defaults. Links rely on it, so it stays. */
  opensOn?: Preset;
  /** The terrains to build for it. */
  specs?: (settings: Settings) => TerrainSpec[];
  /** The terrains that it keeps itself, such as files. Call the figure's `refresh` when they change. */
  ownTerrains?: (settings: Settings) => Terrain[];
  /** What it shows is the reader's own file, which no Undo or Reset may take away. */
  takesFiles?: boolean;
  hasTimeline?: boolean;
  stops?: Stops;
  /** A larger `size` counts as this one. */
  largestSize?: number;
  offersPredict?: boolean;
  /** Only those that have an effect on it. */
  controls: ControlName[];
  tabs?: PanelTab[];
  /** A projector has room to enlarge more of the panels. */
  presentedTabs?: PanelTab[];
  /** One for each terrain. */
  offers?: (terrains: Terrain[]) => Offer[];
  loadDrawings: () => Promise<{ useDrawings: UseDrawings }>;
}

/** What surrounds a figure, or many. */
export interface Page {
  title: string;
  Component: ComponentType<{ nav: ReactNode }>;
  /** It shows no figure, so keys step nothing. */
  lacksFigure?: boolean;
  /** The fragments that name a part of it with a figure of its own. */
  sections?: readonly string[];
  /** Its figure's preset is the bare link, marked `isLinked`, until the page has loaded and read it. */
  readsOwnLink?: boolean;
  /** The settings for a link that names no more than a place on this page, or else null. */
  presetFor?: (given: Preset, section: string | null) => Preset | null;
  /** What it adds to the foot of Settings, on every page. */
  InSettings?: ComponentType;
}

// Views and pages import the store, so the store cannot import them. app/lists.ts hands them in.
export const VIEWS: Record<string, View> = {};
export const PAGES: Record<string, Page> = {};

export function register(pages: typeof PAGES, views: typeof VIEWS): void {
  Object.assign(PAGES, pages);
  Object.assign(VIEWS, views);
}

/** A link's `view` names a page, whose figure shows what `show` names, or a view on its own. */
export function viewName({ view, show }: Pick<Settings, 'view' | 'show'>): string {
  return view in VIEWS ? view : show;
}

export function viewIn(settings: Pick<Settings, 'view' | 'show'>): View {
  return VIEWS[viewName(settings)];
}
