// @vitest-environment jsdom
import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { createStore } from 'zustand/vanilla';
import { Grid } from '../../../src/panels/grid/Grid.tsx';
import { heatMap } from '../../../src/panels/heatMap.ts';
import { diamondSquare, generate } from '../../../src/terrain/index.ts';

vi.stubGlobal(
  'ResizeObserver',
  class {
    observe() {}
    disconnect() {}
  },
);
afterEach(cleanup);

const params = { size: 5, roughness: 1, amplitude: 24, seed: 8, corners: [12, 36, 0, -24] };
const field = generate(params);
const steps = [...diamondSquare(params)];
const scale = { low: -60, high: 60, sea: 0 };
const show = (placed, props = {}) =>
  render(
    <Grid
      snapshot={{ field, placed, step: steps[placed - 1], reveal: 'height' }}
      axis={scale}
      {...props}
    />,
  ).container;
const values = (container, name) =>
  [...container.querySelectorAll(`[data-${name}]`)].map((element) => element.dataset[name]);

test('a step of whole numbers leaves the other heights their decimals', () => {
  const own = { ...params, amplitude: 0, corners: [12, 36, 0, 0] };
  const whole = [...diamondSquare(own)].find(({ x, y }) => x === 0 && y === 2)!;
  const heights = generate(own).heights.with(2, 18.7);
  const { container } = render(
    <Grid
      snapshot={{
        field: { size: 5, heights },
        placed: whole.index + 1,
        step: whole,
        reveal: 'height',
      }}
      axis={scale}
    />,
  );
  expect(container.querySelector('[data-point="0,2"]')!.textContent).toBe('8');
  expect(container.querySelector('[data-point="2,0"]')!.textContent).toBe('18.7');
});

test('only placed points have a disc, and the parents are lettered', () => {
  for (const [index, step] of steps.entries()) {
    const container = show(index + 1);
    const expected = [
      '0,0',
      '4,0',
      '0,4',
      '4,4',
      ...steps.slice(0, index + 1).map(({ x, y }) => `${x},${y}`),
    ];
    expect(new Set(values(container, 'point'))).toEqual(new Set(expected));
    expect(values(container, 'parent')).toEqual(step.parents.map(({ name }) => name));
    expect(container.querySelectorAll('[data-point]:not(.grid-aside)')).toHaveLength(
      step.parents.length + 1,
    );
    expect(container.querySelectorAll('.grid-missing')).toHaveLength(4 - step.parents.length);
  }
});

test('the keyboard picks placed points only', () => {
  const onPick = vi.fn();
  show(1, { onPick });
  const grid = screen.getByRole('application');
  fireEvent.focus(grid);
  for (const key of ['Enter', 'ArrowLeft', 'Enter']) fireEvent.keyDown(grid, { key });
  expect(onPick.mock.calls).toEqual([[{ x: 2, y: 2 }]]);
  expect(grid.textContent).toContain('(1, 2): not placed yet');
});

test('the heat map colours exactly the placed points', () => {
  for (let placed = 0; placed <= steps.length; placed++) {
    const pixels = new Uint8ClampedArray(4 * 25);
    heatMap(field, scale, 5, placed)(pixels);
    const blank = [...field.heights.keys()].filter((at) => pixels[4 * at + 3] === 0);
    expect(new Set(blank)).toEqual(new Set(steps.slice(placed).map(({ x, y }) => y * 5 + x)));
  }
});

test('a new disc holds its average until the offset moves it', () => {
  const stepProgress = createStore(() => 0.5);
  const average = show(1, { stepProgress }).querySelector('.grid-average');
  expect(average.textContent).toBe('6');
  expect(average.style.getPropertyValue('--offset')).toBe('0');
  stepProgress.setState(1);
  expect(average.style.getPropertyValue('--offset')).toBe('1');
});

test.each([
  [0.5, 50],
  [3, 50],
  [1, 1e9],
])(
  'on a large grid a step’s discs show their numbers, at roughness %d and amplitude %d',
  (roughness, amplitude) => {
    const large = { size: 129, roughness, amplitude, seed: 2 };
    const whole = generate(large);
    const [step] = diamondSquare(large, 12_000, whole);
    const container = show(0, {
      snapshot: { field: whole, placed: 129 ** 2 - 4, step, reveal: 'height' },
      axis: { low: -amplitude, high: amplitude, sea: 0 },
    });
    for (const { x, y } of [step, ...step.parents])
      expect(container.querySelector(`[data-point="${x},${y}"]`).textContent).toMatch(/\d/);
  },
);
