// @vitest-environment jsdom
import { beforeEach, expect, test } from 'vitest';
import { emptyShelf, follow, shown } from './presenting.ts';
import { click, presentFrom, pressArrow } from '../../../src/pages/present/clicker.ts';
import { BUILT_IN, SHORT } from '../../../src/pages/present/lecture.ts';
import { figure, listChanged, slideAt } from '../../../src/pages/present/slideFigure.ts';
import { addSlide, adoptClass, replaceSlides, setNumbers } from '../../../src/pages/teach/edits.ts';
import { loadShelf, openClass, shelf } from '../../../src/pages/teach/shelf.ts';
import {
  BOX_WIDTHS,
  coverCoast,
  findHalfwaySea,
  fitDimension,
} from '../../../src/terrain/measure/boxes.ts';
import { SECTIONS } from '../../../content/sections.ts';

const OWN = { corners: [10, 20, 30, 40], offsets: [7], isOn: true } as const;
const USUAL = [12, 36, 0, -24];
const changed = () => listChanged(figure.getState().layers, slideAt(shown())!);
const clickTo = (scene: number) => {
  for (let left = 99; left > 0 && shown().scene !== scene; left--) click(1);
};

beforeEach(emptyShelf);

test.each([BUILT_IN, SHORT])('$title plays in order, both ways, and stays on script', (lecture) => {
  presentFrom(lecture.source);
  for (const [way, slides] of [
    [1, lecture.slides],
    [-1, lecture.slides.toReversed()],
  ] as const) {
    for (const slide of slides) {
      expect(slideAt(shown())).toBe(slide);
      expect(changed(), slide.caption).toEqual([]);
      pressArrow(way);
    }
  }
});

test('a change lasts until the scene ends, or Back to script, and never becomes the class’s', () => {
  setNumbers(OWN);
  follow('?view=present&scene=2&beat=2');
  figure.edit({ corners: [1, 2, 3, 4], offsets: [30] });
  click(1);
  expect(shown()).toMatchObject({ beat: 15, corners: [1, 2, 3, 4], offsets: [30] });
  figure.reset();
  expect(shown()).toMatchObject({ beat: 15, corners: OWN.corners, offsets: OWN.offsets });

  figure.edit({ corners: [1, 2, 3, 4], seed: 3 });
  clickTo(3);
  expect(shown()).toMatchObject({ corners: [0, 0, 12, 0], offsets: [], seed: 923 });
  click(-1);
  click(-1);
  expect(shown()).toMatchObject({ scene: 2, corners: OWN.corners, seed: 11 });
  expect(shelf.getState().draft.numbers).toEqual(OWN);
});

test('a copy of the built-in class keeps the teacher’s numbers beside a slide from the lesson', () => {
  setNumbers(OWN);
  replaceSlides(BUILT_IN);
  addSlide({ caption: '', preset: SECTIONS.find(({ id }) => id === 'square')!.preset });
  const byHand = BUILT_IN.slides.findIndex(({ place }) => place.scene === 2);
  presentFrom('draft', byHand);
  expect(shown().corners).toEqual(OWN.corners);
  presentFrom('draft', BUILT_IN.slides.length);
  expect(shown()).toMatchObject({ corners: USUAL, offsets: [] });
});

test('someone else’s class plays with its own numbers, opened or adopted', async () => {
  setNumbers(OWN);
  const theirs = { title: '', slides: BUILT_IN.slides.filter(({ place }) => place.scene === 2) };
  await openClass('', () => theirs);
  presentFrom('opened');
  expect(shown().corners).toEqual(USUAL);
  adoptClass(theirs);
  presentFrom('draft');
  expect(shown().corners).toEqual(USUAL);
  expect(shelf.getState().draft.numbers).toEqual({ ...OWN, isOn: false });
});

test('a link’s numbers are saved with the class, but never over others', () => {
  follow('?view=present&scene=2&corners=10,20,30,40&offsets=7');
  expect(changed()).toEqual([]);
  expect(follow('?view=present&scene=2&corners=1,2,3,4').corners).toEqual([1, 2, 3, 4]);
  loadShelf();
  expect(follow('?view=present&scene=1').corners).toEqual([1, 2, 3, 4]);
  sessionStorage.clear();
  loadShelf();
  expect(follow('?view=present&scene=2')).toMatchObject({ corners: OWN.corners, offsets: [7] });
});

test('an address that the page wrote sets no numbers', () => {
  follow('?view=present&size=5&roughness=1&amplitude=48&seed=11&step=0&corners=1,2,3,4&scene=2');
  expect(shown().corners).toEqual([1, 2, 3, 4]);
  expect(shelf.getState()).toMatchObject({ draft: { numbers: undefined }, linked: null });
});

test('a link to a slide may enlarge a panel, and any other terrain is marked as no slide’s', () => {
  expect(follow('?view=present&scene=2&beat=3&panel=surface')).toMatchObject({ size: 5, step: 2 });
  expect(figure.getState().layers).toMatchObject({ changes: { panel: 'surface' }, phrase: {} });
  expect(follow('?view=present&scene=2&beat=3&size=33')).toMatchObject({ size: 33, step: null });
  expect(figure.getState().layers.phrase).toMatchObject({ size: 33 });
  click(1);
  expect(shown()).toMatchObject({ size: 5, beat: 16 });
});

test('an arrow steps only after stepping by hand, and never does nothing', () => {
  follow('?view=present&scene=5&beat=6');
  figure.change({ panel: 'surface' });
  pressArrow(1);
  expect(shown().beat).toBe(8);

  follow('?view=present&scene=3');
  figure.move(1);
  pressArrow(1);
  expect(shown()).toMatchObject({ beat: 1, step: 3 });
  figure.seek(Infinity);
  pressArrow(1);
  expect(shown()).toMatchObject({ beat: 2, step: 2 });
});

test('the questions keep to their point, wherever the teacher has been', () => {
  follow('?view=present&scene=8');
  for (let step = 0; step < 5; step++) figure.move(1);
  figure.change({ predict: false });
  click(1);
  expect(shown()).toMatchObject({ step: 7, predict: true, ask: 'average' });
});

test('with Predict on, a click asks before it takes a scripted step', () => {
  follow('?view=present&scene=2&beat=7&predict=1');
  click(1);
  expect(shown()).toMatchObject({ beat: 7, step: 6, ask: 'parents' });
  for (let question = 0; question < 4; question++) click(1);
  expect(shown()).toMatchObject({ beat: 8, step: 7, ask: null });
});

test('a first slide that plays does so, from Teach and from a link', () => {
  addSlide({ caption: '', preset: { size: 9, step: 1 }, plays: true });
  presentFrom('draft');
  expect(figure.getState().playing).toBe(true);
  figure.pause();
  follow('?view=present&class=draft');
  expect(figure.getState().playing).toBe(true);
  figure.pause();
});

test('the numbers in the captions are those of the figures under them', () => {
  const at = (place: string) => {
    const { caption } = slideAt(follow(`?view=present&${place}`))!;
    const [{ field, step }] = figure.getState().shown.snapshots;
    const numbers = caption.match(/−?\d+(\.\d+)?/g)?.map((text) => Number(text.replace('−', '-')));
    return { field, step: step!, numbers };
  };
  const range = at('scene=8&beat=4');
  const { average, scale } = range.step;
  expect(range.numbers).toEqual([average - scale, average + scale]);
  const answer = at('scene=8&beat=5');
  expect(answer.numbers![0]).toBeCloseTo(answer.step.offset);
  for (const beat of [5, 7]) {
    const { numbers, step } = at(`scene=2&beat=${beat}`);
    expect(numbers).toContain(step.scale);
  }
  const { field, numbers } = at('scene=12&beat=3');
  const dimension = fitDimension(coverCoast(field, findHalfwaySea(field), BOX_WIDTHS))!;
  expect(Math.abs(dimension - numbers!.at(-1)!)).toBeLessThan(0.1);
});
