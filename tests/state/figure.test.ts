import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { SECTIONS } from '../../content/sections.ts';
import '../../src/app/lists.ts';
import { createFigure, stepsFrom, NOTHING_SHOWN } from '../../src/state/figure.ts';
import { isChanged } from '../../src/state/layers.ts';
import { readLink, writeLink } from '../../src/state/link.ts';
import { portableDraws } from '../../src/terrain/portable.ts';
import { generate } from '../../src/terrain/index.ts';
import { readProse } from '../content/readProse.tsx';

vi.stubGlobal('matchMedia', () => ({ matches: true }));

const presetOf = (id) => SECTIONS.find((section) => section.id === id)!.preset;
const terrainOf = (figure) => figure.getState().shown.terrains[0];

test('a phrase takes back the phrase before it, but never the reader’s own change', () => {
  const { change, applyPhrase, getState } = createFigure(presetOf('zoom'));
  change({ roughness: 0.8 });
  applyPhrase({ zoom: 16, roughness: 2 });
  applyPhrase({ zoom: 3 });
  expect(getState().settings).toMatchObject({ zoom: 3, roughness: 0.8 });
  applyPhrase({ zoom: 16, roughness: 2 });
  change({ roughness: 1.5 });
  applyPhrase({ zoom: 3 });
  expect(getState().settings.roughness).toBe(1.5);
});

test.each(SECTIONS)(
  'each phrase of $id gives one picture, whatever came before',
  ({ id, preset }) => {
    const phrases = Object.values(readProse(id).phrases);
    for (const phrase of phrases) {
      const alone = createFigure(preset, false);
      alone.applyPhrase(phrase);
      for (const earlier of phrases) {
        const figure = createFigure(preset, false);
        figure.applyPhrase(earlier);
        figure.move(1);
        figure.applyPhrase(phrase);
        expect(figure.getState().settings).toEqual(alone.getState().settings);
      }
    }
  },
);

test('Undo takes back every change, phrase and Reset in order, and Reset returns to the preset', () => {
  const action = fc.oneof(
    fc.record({ change: fc.record({ seed: fc.nat(99) }) }),
    fc.record({ edit: fc.record({ amplitude: fc.nat(99) }) }),
    fc.record({ change: fc.record({ size: fc.constantFrom(3, 5, 17) }) }),
    fc.record({ applyPhrase: fc.record({ roughness: fc.nat(3), step: fc.nat(4) }) }),
    fc.constant({ reset: null }),
  );
  fc.assert(
    fc.property(fc.array(action), (actions) => {
      const figure = createFigure(presetOf('square'));
      const before = [];
      for (const one of actions) {
        const { settings, undos } = figure.getState();
        const [[name, argument]] = Object.entries(one);
        figure[name](argument);
        if (figure.getState().undos.length > undos.length) before.push(settings);
        else expect(figure.getState().settings).toEqual(settings);
      }
      for (const settings of before.toReversed()) {
        figure.undo();
        expect(figure.getState().settings).toEqual(settings);
      }
      figure.move(1);
      figure.reset();
      expect(isChanged(figure.getState().layers)).toBe(false);
    }),
    { seed: 19 },
  );
});

test('undoing a change leaves the reader at the step that they have reached since', () => {
  const { edit, move, undo, getState } = createFigure(presetOf('diamond'));
  edit({ corners: [1, 2, 3, 4] });
  move(1);
  undo();
  expect(getState().settings).toMatchObject({ corners: [12, 36, 0, -24], step: 2 });
});

test('a larger grid has the same heights and the same picked point, with detail between', () => {
  const figure = createFigure({ ...presetOf('idea'), step: null });
  figure.setHeight(terrainOf(figure), { x: 2, y: 2 }, 30);
  figure.setHeight(terrainOf(figure), { x: 1, y: 3 }, -40);
  figure.pick({ x: 2, y: 2 });
  const small = [...terrainOf(figure).field.heights];
  figure.change({ size: 257 });
  const { settings } = figure.getState();
  expect(settings.point).toEqual([128, 128]);
  expect(settings.offsets.filter((offset) => offset !== null)).toHaveLength(2);
  // Its link holds them too.
  for (const large of [figure, createFigure(readLink(writeLink(settings)).given)]) {
    const { heights } = terrainOf(large).field;
    expect(small.map((_, at) => heights[64 * (257 * Math.floor(at / 5) + (at % 5))])).toEqual(
      small.map((height) => expect.closeTo(height, 9)),
    );
  }
});

test('a sleeping figure holds no terrain, stops playing, and wakes as it was', () => {
  vi.stubGlobal('requestAnimationFrame', () => 0);
  const figure = createFigure(presetOf('square'));
  figure.edit({ offsets: [3] });
  const { shown } = figure.getState();
  figure.play();
  figure.setAwake(false);
  expect(figure.getState()).toMatchObject({ playing: false, shown: { terrains: [] } });
  figure.setAwake(true);
  expect(figure.getState().shown).toEqual(shown);
});

test('the stack honours portable draws', () => {
  const params = { size: 129, roughness: 1.1, amplitude: 50, seed: 923 };
  const figure = createFigure(readLink('?view=stack&numbers=portable').given);
  expect(terrainOf(figure).field).toEqual(generate({ ...params, draws: portableDraws(params) }));
});

test('between whole numbers, a larger grid has the seed’s own draws', () => {
  const figure = createFigure({ ...presetOf('idea'), step: null });
  figure.change({ size: 17 });
  const drawsOf = (one) => [...stepsFrom(terrainOf(one), 21)].map(({ draw }) => draw);
  expect(drawsOf(figure)).toEqual(drawsOf(createFigure({ size: 17, seed: 708 })));
  figure.change({ size: 5 });
  expect(figure.getState().settings.tidied).toBeNull();
});

test('a sleeping figure that is moved by a phase, or grown, still shows nothing', () => {
  const { move, grow, getState } = createFigure(presetOf('diamond'), false);
  move(1, 'phase');
  expect(getState().shown).toBe(NOTHING_SHOWN);
  grow();
  expect(getState().shown).toBe(NOTHING_SHOWN);
});
