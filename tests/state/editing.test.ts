import { beforeEach, expect, test, vi } from 'vitest';
import '../../src/app/lists.ts';
import { readLink, writeLink } from '../../src/state/link.ts';
import { createFigure } from '../../src/state/figure.ts';

vi.stubGlobal('matchMedia', () => ({ matches: true }));

let store, change, edit, hold, setHeight, undo;
function open(link) {
  store = createFigure(readLink(link).given);
  ({ change, edit, hold, setHeight, undo } = store);
}
const terrain = () => store.getState().shown.terrains[0];
const heightAt = (x, y) => terrain().field.heights[y * terrain().field.size + x];
const settings = () => store.getState().settings;

beforeEach(() => open('?size=5'));

test('a teacher’s own example', () => {
  open('?size=3&corners=10,20,30,40&offsets=4,-2,3,-1,2');
  expect([heightAt(1, 1), heightAt(1, 2)]).toEqual([29, 35]);
});

test.each(['4,-2.5,,3', '4;-2,5;;3', '4, −2.5, , +3,,', '4,-5/2,,3'])('offsets=%s', (text) => {
  expect(readLink(`?offsets=${text}`)).toEqual({
    given: { offsets: [4, -2.5, null, 3] },
    problems: [],
  });
});

test.each([
  ['4,x,3', /place 2 must be a number.*“x”/],
  ['1,2,1e12', /place 3 must be a number/],
  ['1;1,000', /place 2 “1,000” could mean/],
  [Array(286).fill(1).join(), /286 places.*285/],
])('a bad list gets a notice that names the place', (text, problem) => {
  expect(readLink(`?size=9&offsets=${text}`)).toEqual({
    given: { size: 9 },
    problems: [expect.stringMatching(problem)],
  });
});

test('a mountain raised on the 5 × 5 is there at 257, in the link and in the zoom', () => {
  setHeight(terrain(), { x: 1, y: 3 }, 90);
  expect(heightAt(1, 3)).toBeCloseTo(90, 1);
  const raised = heightAt(1, 3);
  change({ size: 257 });
  expect(heightAt(64, 192)).toBe(raised);
  open(writeLink({ ...settings(), view: 'zoom', zoom: 1, at: [0.25, 0.75] }));
  expect(heightAt(128, 128)).toBe(raised);
});

test('on a map that wraps, a seam and the corners move as one', () => {
  change({ edges: 'wrap' });
  setHeight(terrain(), { x: 4, y: 4 }, 7);
  setHeight(terrain(), { x: 4, y: 2 }, 60);
  expect(settings().corners).toEqual([7, 7, 7, 7]);
  expect([heightAt(0, 2), heightAt(4, 2)]).toEqual([expect.closeTo(60, 1), heightAt(0, 2)]);
});

test('one Undo takes back a whole drag, or a Clear', () => {
  setHeight(terrain(), { x: 2, y: 2 }, 5);
  hold('point');
  for (const height of [6, 7, 8]) setHeight(terrain(), { x: 2, y: 2 }, height);
  hold(null);
  edit({ offsets: [] });
  expect([1, 2, 3].map(() => (undo(), settings().offsets))).toEqual([[8], [5], []]);
});

test('Undo leaves a student’s assignment and open map alone', () => {
  store = createFigure({ view: 'homework' });
  store.change({ seed: 42, size: 17 });
  store.undo();
  expect(settings()).toMatchObject({ seed: 42, size: 17 });
});
