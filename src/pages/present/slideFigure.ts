import { figureAt } from '../../state/figures.ts';
import { OUTLOOK, startLayers, type Layers } from '../../state/layers.ts';
import { ALWAYS_WRITTEN, namesOnly } from '../../state/link.ts';
import {
  completePreset,
  namesIn,
  pickChanged,
  pickSettings,
  type Preset,
  type SettingName,
  type Settings,
} from '../../state/settings.ts';
import { sizeIn } from '../../state/specs.ts';
import { fitToGrid } from '../../state/stops.ts';
import { findNumbers, listScript, shelf, takeLinkedNumbers } from '../teach/shelf.ts';
import { findSlide, spellNumbers, type Place, type PlacedSlide } from './lecture.ts';

// Present has one figure. The slide is its preset, and what the teacher does are its changes.
// A link to some other terrain is held as its phrase, over which the caption stays silent.

export const figure = figureAt({ view: 'present', section: null });

const PLACE: SettingName[] = ['view', 'class', 'scene', 'beat'];
const OWN_NUMBERS: SettingName[] = ['corners', 'offsets'];
/** With any of these changed, the figure is still the one that the caption speaks of. */
const SAME_FIGURE: SettingName[] = [
  ...OUTLOOK.filter((name) => name !== 'show'),
  ...OWN_NUMBERS,
  ...(['sea', 'wireframe', 'opacity', 'speed', 'language'] as const),
];

/** What a caption may speak of: the terrain, and the chart under it. */
const SUBJECT: SettingName[] = [
  ...OWN_NUMBERS,
  ...(['size', 'amplitude', 'seed', 'numbers', 'roughness', 'roughness2'] as const),
  ...(['method', 'method2', 'edges', 'edges2', 'axis', 'slice'] as const),
];

export function slideAt(place: Place): PlacedSlide | undefined {
  return findSlide(listScript(shelf.getState(), place.class), place);
}

export function presetFor(slide: PlacedSlide): Settings {
  const { preset, place, takesNumbers } = slide;
  const own = takesNumbers && spellNumbers(findNumbers(shelf.getState(), place.class));
  const settings = completePreset({ ...preset, ...own, ...place, view: 'present' });
  return fitToGrid(settings, sizeIn(settings));
}

/** What the teacher has changed, leaving out what a slide's own playback or questions do. */
export function listChanged({ changes, phrase }: Layers, slide: PlacedSlide): SettingName[] {
  return namesIn({ ...changes, ...phrase }).filter((name) => !(slide.plays && name === 'step'));
}

/** Whether the teacher has left the caption's point, by stepping or by picking another. */
export function hasStepped(layers: Layers, slide: PlacedSlide): boolean {
  return listChanged(layers, slide).some((name) => name === 'step' || name === 'point');
}

/** Whether the teacher has made the terrain or its chart another than the caption's. */
export function hasReshaped({ changes }: Layers): boolean {
  return SUBJECT.some((name) => name in changes);
}

export function goToSlide(slide: PlacedSlide): void {
  figure.restore(startLayers(presetFor(slide)));
}

export function playSlide({ plays }: PlacedSlide): void {
  if (!plays) return;
  const { panel, step } = figure.getState().settings;
  // A landscape on its own swells by whole iterations, which reduced motion would skip altogether.
  const swells = panel === 'surface' && !matchMedia('(prefers-reduced-motion: reduce)').matches;
  if (swells && step !== null && step <= 1) figure.grow();
  else figure.play();
}

function openLink(given: Preset): void {
  const asWritten = completePreset(given);
  const slide = slideAt(asWritten);
  if (!slide) return figure.restore(startLayers(asWritten));

  // An address that the page wrote spells out its terrain, and leaves out every default.
  const isWhole = ALWAYS_WRITTEN.some((name) => name in given) || 'show' in given;
  const bringsNumbers = !isWhole && asWritten.class !== 'opened';
  if (bringsNumbers) takeLinkedNumbers(given);
  const preset = presetFor(slide);
  const wanted = isWhole ? asWritten : given;
  const ignored = [
    ...PLACE,
    ...(bringsNumbers && slide.takesNumbers ? OWN_NUMBERS : []),
    ...(!isWhole && slide.preset.ask ? (['predict'] as const) : []),
  ];
  const named = namesIn(wanted).filter((name) => !ignored.includes(name));
  const differs = slide.lines ? {} : pickChanged(pickSettings(wanted, named), preset);
  const layer = namesOnly(differs, ...SAME_FIGURE) ? 'changes' : 'phrase';
  figure.restore({ ...startLayers(preset), [layer]: differs });
  const isFirst = slide === listScript(shelf.getState(), asWritten.class)[0];
  if (isFirst && namesOnly(differs)) playSlide(slide);
}

/** The class loads after the link that names it, and may have been edited since it was left. */
export function followScript(): void {
  const { layers, settings } = figure.getState();
  if (layers.isLinked) return openLink(layers.preset);
  const slide = slideAt(settings);
  const isStale = slide && !namesOnly(pickChanged(presetFor(slide), layers.preset));
  if (isStale) goToSlide(slide);
}
