import { SCENES, type Scene } from '../../../content/scenes.ts';
import type { StagePart } from '../../stage/parts.ts';
import type { Preset, Settings } from '../../state/settings.ts';
import type { Corners, Offsets } from '../../terrain/parameters.ts';

/** What a slide does besides showing its figure or its lines. */
export interface Cues {
  /** Starts playback. */
  plays?: boolean;
  /** Shows a QR code for the lesson. */
  shares?: boolean;
  /** Covers whatever the view marks as `data-answer`. */
  hidesAnswer?: boolean;
  /** Shows the class's own corners and offsets, if it has any. */
  takesNumbers?: boolean;
  /** Sets the lines as a listing. */
  isCode?: boolean;
}

/** One press of the clicker. */
export interface Slide extends Cues {
  /** Neighbours with the same title are one scene. A slide without one stands alone. */
  scene?: string;
  caption: string;
  /** A text slide shows these in place of a figure. */
  lines?: string[];
  preset: Preset;
  /** What its figure shows, if not everything. */
  parts?: readonly StagePart[];
}

export interface OwnNumbers {
  /** Without them, each slide and sheet keeps its usual ones. */
  corners?: Corners;
  offsets: Offsets;
  /** Switched off, they are still kept. */
  isOn: boolean;
}

/** A class, under a name that JavaScript allows. */
export interface Lecture<Item extends Slide = Slide> {
  title: string;
  numbers?: OwnNumbers;
  slides: Item[];
}

export type Place = Pick<Settings, 'class' | 'scene' | 'beat'>;
export type PlacedSlide = Slide & { place: Place };

/** A row of a built-in class's plan. */
export interface PlannedScene {
  scene: Scene;
  minutes: number;
  slides: PlacedSlide[];
}

export type BuiltInName = 'built-in' | 'short';
export type BuiltIn = Lecture<PlacedSlide> & { source: BuiltInName; plan: PlannedScene[] };

function listSlides(script: Scene, source: BuiltInName): PlacedSlide[] {
  let sofar: Preset & Pick<Slide, 'parts'> = { ...script.preset, parts: [] };
  let lastBeat = 0;
  return script.slides.map((slide) => {
    const { say, lines, scene = script.number, beat = ++lastBeat, ask, ...rest } = slide;
    const { plays, shares, hidesAnswer, isCode, laterLines = [], ...changed } = rest;
    const common = { scene: script.title, caption: say, place: { class: source, scene, beat } };
    const more = source === 'short' ? [] : laterLines;
    if (lines) return { ...common, lines: [...lines, ...more], isCode, preset: {} };
    sofar = { ...sofar, ...changed };
    const { parts, ...preset } = sofar;
    return {
      ...common,
      preset: ask ? { ...preset, predict: true, ask } : preset,
      parts,
      plays,
      shares,
      hidesAnswer,
      takesNumbers: script.takesNumbers,
    };
  });
}

function planClass(source: BuiltInName): BuiltIn {
  const plan = SCENES.flatMap((scene) => {
    const share: Scene['short'] = source === 'short' ? scene.short : scene;
    if (!share) return [];
    const all = listSlides(scene, source);
    const slides = all.filter(({ place }) => !share.skips?.includes(place.beat));
    return { scene, minutes: share.minutes, slides };
  });
  const minutes = plan.reduce((sum, row) => sum + row.minutes, 0);
  const slides = plan.flatMap((row) => row.slides);
  return { title: `Diamond-square in ${minutes} minutes`, source, slides, plan };
}

export const BUILT_IN = planClass('built-in');
export const SHORT = planClass('short');

/** The settings that a class's own numbers stand for. */
export function spellNumbers(numbers?: OwnNumbers): Preset {
  if (!numbers?.isOn) return {};
  const { corners, offsets } = numbers;
  return { ...(corners && { corners }), ...(offsets.length > 0 && { offsets }) };
}

export function startsScene(slides: Slide[], at: number): boolean {
  return !slides[at].scene || slides[at].scene !== slides[at - 1]?.scene;
}

/** Numbers a teacher's scenes and slides in the order in which they are played. */
export function placeSlides(slides: Slide[], source: Place['class']): PlacedSlide[] {
  let [scene, beat] = [0, 0];
  return slides.map((slide, at) => {
    [scene, beat] = startsScene(slides, at) ? [scene + 1, 1] : [scene, beat + 1];
    return { ...slide, place: { class: source, scene, beat } };
  });
}

/** A place beyond the end of a scene, or of the class, is that end. */
export function findSlide(
  slides: PlacedSlide[],
  { scene, beat }: Pick<Place, 'scene' | 'beat'>,
): PlacedSlide | undefined {
  const inScene = slides.filter(({ place }) => place.scene === scene);
  return inScene.find(({ place }) => place.beat === beat) ?? inScene.at(-1) ?? slides.at(-1);
}
