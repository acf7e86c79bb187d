import { navigate } from '../../state/address.ts';
import { addChanges, startLayers } from '../../state/layers.ts';
import { namesIn, pickChanged, pickSettings, type SettingName } from '../../state/settings.ts';
import { countPlacedIn, isFinished } from '../../state/specs.ts';
import { asksFirst, hasTimeline, type Way } from '../../state/stepping.ts';
import { listStops } from '../../state/stops.ts';
import { listScript, shelf } from '../teach/shelf.ts';
import { startsScene, type Place, type PlacedSlide } from './lecture.ts';
import {
  figure,
  followScript,
  goToSlide,
  hasStepped,
  playSlide,
  presetFor,
  slideAt,
} from './slideFigure.ts';

/** A caption speaks of one point and one question, wherever the teacher has stepped to. */
const SPOKEN_OF: SettingName[] = ['step', 'point', 'ask'];

/** Jumps to a slide, as it was prepared. */
export function startSlide(slide: PlacedSlide): void {
  goToSlide(slide);
  playSlide(slide);
}

export function presentFrom(source: Place['class'], at = 0): void {
  navigate('present');
  startSlide(listScript(shelf.getState(), source)[at]);
  scrollTo(0, 0);
}

/** Within a scene, what the teacher has changed stays so, unless the script now changes it. */
function turnTo(to: PlacedSlide): void {
  const { preset, changes } = figure.getState().layers;
  const next = presetFor(to);
  const scripted = [...SPOKEN_OF, ...namesIn(pickChanged(next, preset))];
  const kept = namesIn(changes).filter(
    (name) => !scripted.includes(name) && !(name === 'predict' && next.ask),
  );
  figure.restore(addChanges(startLayers(next), pickSettings(changes, kept)));
}

/** Steps and scenes alike. */
export function click(direction: Way): void {
  followScript();
  const state = figure.getState();
  const { settings } = state;
  const slides = listScript(shelf.getState(), settings.class);
  const from = slideAt(settings);
  if (!from) return;
  if (direction < 0 && settings.ask && !from.preset.ask) return figure.move(-1);
  const at = slides.indexOf(from);
  const to = slides[at + direction];
  if (!to) return;
  document.querySelector<HTMLElement>(':popover-open')?.hidePopover();

  if (startsScene(slides, direction > 0 ? at + 1 : at)) {
    goToSlide(to);
  } else {
    const placed = countPlacedIn(state);
    const next = listStops(settings, state.gridSize)?.find((stop) => stop > placed) ?? placed + 1;
    const isOneStepOn = direction > 0 && !from.lines && to.preset.step === next;
    if (isOneStepOn && asksFirst(state) && !from.preset.ask) return figure.move(1);
    figure.animateChange(() => turnTo(to));
  }
  if (direction > 0) playSlide(to);
}

/** Once the teacher has stepped by hand, an arrow steps too, as far as the timeline goes. */
export function pressArrow(direction: Way): void {
  followScript();
  const state = figure.getState();
  const slide = slideAt(state.settings);
  const isAtEnd = direction > 0 ? isFinished(state) : countPlacedIn(state) === 0;
  if (slide && hasStepped(state.layers, slide) && hasTimeline(state.settings) && !isAtEnd)
    figure.move(direction);
  else click(direction);
}
