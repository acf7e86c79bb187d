// @vitest-environment jsdom
import { cleanup, render } from '@testing-library/react';
import type { ComponentProps } from 'react';
import { expect, test } from 'vitest';
import { createStore } from 'zustand';
import type { Projection } from '../../../src/panels/surface/framing.ts';
import { Markers } from '../../../src/panels/surface/Markers.tsx';
import { movingHeight } from '../../../src/panels/surface/stepAnimation.ts';
import type { Snapshot, Reveal } from '../../../src/terrain/snapshot.ts';
import { momentAt } from './moments.ts';

const box = { width: 340, height: 300, em: 14 };
const project: Projection = ({ x, y }, height) => ({ x: 10 + 20 * x, y: 80 + 8 * y - height });

function draw(snapshot: Snapshot, more: Partial<ComponentProps<typeof Markers>> = {}) {
  cleanup();
  const stepProgress = createStore(() => 1);
  return render(<Markers {...{ snapshot, stepProgress, project, box }} {...more} />).container;
}
const names = (drawn: Element) =>
  [...drawn.querySelectorAll('[data-marker]')].map((each) => each.getAttribute('data-marker'));
const texts = (drawn: Element) =>
  [...drawn.querySelectorAll('text')].map((each) => each.textContent);

test('the point goes to the average and then moves by its offset', () => {
  const snapshot = momentAt(5, 6);
  const { average, offset } = snapshot.step!;
  expect(movingHeight(snapshot, 0.52)).toBeCloseTo(average, 10);
  expect(movingHeight(snapshot, 1)).toBeCloseTo(average + offset, 10);
});

test('an older point, or one still to be guessed, leaves the mesh alone', () => {
  expect(movingHeight({ ...momentAt(5, 6), placed: 12 }, 0.6)).toBeNull();
  expect(movingHeight(momentAt(5, 6, 'range'), 0.6)).toBeNull();
});

test.each<[Reveal, string[]]>([
  ['place', ['parents', 'average', 'scale', 'height']],
  ['parents', ['average', 'scale', 'height']],
  ['average', ['scale', 'height']],
  ['range', ['height']],
])('at "%s", nothing drawn depends on %j', (reveal, secrets) => {
  const decoys = { parents: [], average: 999, axis: 999, height: 999 };
  for (let index = 0; index < 21; index++) {
    const snapshot = momentAt(5, index, reveal);
    const swapped = Object.entries(decoys).filter(([key]) => secrets.includes(key));
    const step = { ...snapshot.step!, ...Object.fromEntries(swapped), offset: 999, draw: 999 };
    const picture = draw(snapshot).innerHTML;
    expect(draw({ ...snapshot, step }).innerHTML).toBe(picture);
    expect(picture).not.toContain('NaN');
    expect(texts(draw(snapshot)).at(-1)).toBe('?');
  }
});

test('a border point shows its three parents and its range', () => {
  expect(texts(draw(momentAt(5, 1)))).toEqual(['E', 'S', 'W', '±50', 'P']);
});

test('labels stay inside the panel and off one another on the densest lattice', () => {
  for (let index = 77; index < 285; index++) {
    const places = [...draw(momentAt(17, index)).querySelectorAll('[transform]')].map((label) =>
      label
        .getAttribute('transform')!
        .match(/[-\d.]+/g)!
        .map(Number),
    );
    expect(places.length).toBeGreaterThan(4);
    for (const [order, [x, y]] of places.entries()) {
      expect(Math.min(x, y, box.width - x, box.height - y)).toBeGreaterThan(box.em / 2);
      for (const [otherX, otherY] of places.slice(0, order)) {
        expect(Math.hypot(x - otherX, y - otherY)).toBeGreaterThan(box.em);
      }
    }
  }
});

test('the lattice, not the size, decides between the whole step and a pin', () => {
  expect(names(draw(momentAt(33, 284)))).toContain('range');
  expect(names(draw(momentAt(33, 285)))).toEqual(['pin']);
  expect(names(draw(momentAt(33, 1084)))).toEqual(['pin']);
});

test('a mark waits until its point is placed', () => {
  const snapshot = { ...momentAt(5, 0), step: null };
  expect(names(draw(snapshot, { marks: [{ x: 2, y: 2 }] }))).toEqual(['marks']);
  expect(names(draw(snapshot, { marks: [{ x: 1, y: 1 }] }))).toEqual([]);
});
