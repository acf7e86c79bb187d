import type { ComponentType, ReactNode } from 'react';
import type { Ground } from '../files/writers/mesh.ts';
import type { ControlName, Preset, SettingName, Settings } from './settings.ts';
import type { TerrainSpec } from './specs.ts';
import type { Shown } from './store.ts';
import type { Terrain } from './terrain.ts';

/** How Download offers one of a view's terrains. What is left out follows from the terrain. */
export interface Offer {
  label: string;
  /** The accessible names of the panels that may show it, best first. */
  panels: string[];
  /** Its files' name, without the extension. */
  stem?: string;
  /** How far its mesh stretches. */
  ground?: Ground;
  isAllLand?: boolean;
  note?: string;
}

export type PanelTab = readonly [panel: Settings['panel'], label: string];

/** A timeline that stops at only some of the map's steps. It has no phases, and asks no questions. */
export interface Stops {
  /** What one is called, as in "Point 3 of 63". */
  noun: string;
  /** The step counts in order, from 0. */
  list: (size: number) => number[];
  narrate: (shown: Shown) => string;
}

/** What a link's `view` can name. */
interface Destination {
  title: string;
  /** The settings that come along when a reader goes to it, if not those of their landscape. */
  inherits?: SettingName[];
}

/** What the stage can hold. This is all that the rest of the product knows of a view. */
export interface View extends Destination {
  Component: ComponentType<{ shown: Shown }>;
  /** What it opens on, where that differs from the defaults. Links rely on it, so it stays. */
  opensOn?: Preset;
  /** The navigation brings a reader back to the settings that they left it with. */
  resumes?: boolean;
  /** The terrains to build for it. */
  specs?: (settings: Settings) => TerrainSpec[];
  /** The terrains that it keeps itself, such as files. Call `refreshTerrains` when they change. */
  ownTerrains?: (settings: Settings) => Terrain[];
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
  offers: (terrains: Terrain[]) => Offer[];
}

/** What surrounds the stage. */
export interface Page extends Destination {
  Component: ComponentType<{ nav: ReactNode }>;
  hasStage: boolean;
  /** The settings for a link that names no more than a place on this page, or else null. */
  presetFor?: (given: Preset, section: string | null) => Preset | null;
  /** An address for Share to offer instead of the page's own. */
  handOut?: (settings: Settings) => string | null;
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

/** An assignment or a class takes none of the reader's numbers, and gives them none of its own. */
export function isScripted(view: string): boolean {
  return (PAGES[view] ?? VIEWS[view]).inherits?.length === 0;
}

/** A link's `view` names a page, whose stage holds what `show` names, or a view on its own. */
export function viewName({ view, show }: Pick<Settings, 'view' | 'show'>): string {
  return view in VIEWS ? view : show;
}

export function viewIn(settings: Pick<Settings, 'view' | 'show'>): View {
  return VIEWS[viewName(settings)];
}
