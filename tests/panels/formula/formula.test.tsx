// @vitest-environment jsdom
import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { OctaveFormula } from '../../../src/panels/formula/OctaveFormula.tsx';
import { spread } from '../../../src/panels/formula/spread.ts';
import { StepFormula } from '../../../src/panels/formula/StepFormula.tsx';
import { tidyDraws, WORKED_EXAMPLE } from '../../../src/terrain/byHand.ts';
import { createOctaves } from '../../../src/terrain/fbm.ts';
import { diamondSquare, generate } from '../../../src/terrain/index.ts';
import { resolveParams } from '../../../src/terrain/parameters.ts';
import fc from 'fast-check';

vi.stubGlobal(
  'ResizeObserver',
  class {
    observe() {}
    disconnect() {}
  },
);
afterEach(cleanup);

function show(given, index, { reveal = 'height', ...props } = {}) {
  cleanup();
  const params = resolveParams(given);
  const field = generate(params);
  const [step] = diamondSquare(params, index, field);
  const snapshot = { field, placed: index + 1, step, reveal };
  const { container } = render(
    <StepFormula
      snapshot={snapshot}
      params={params}
      axis={{ low: -50, high: 50, sea: 0 }}
      {...props}
    />,
  );
  const text = (selector) => container.querySelector(selector)?.textContent ?? '';
  const numbers = (selector) => text(selector).match(/−?\d+(\.\d+)?/g) ?? [];
  return { step, container, text, numbers };
}

const value = (text) => Number(text.replace('−', '-'));
const decimals = (text) => text.split('.')[1]?.length ?? 0;

/** The sum as a reader would copy it from the page. */
function readSum({ container, numbers }) {
  const parents = [
    ...container.querySelectorAll(
      '[data-part=average] .part-numbers .atom:not([data-role=average])',
    ),
  ].map((atom) => (atom.previousSibling?.textContent === '−' ? '−' : '') + atom.textContent);
  const [average] = numbers('[data-part=average] .part-label b');
  const [scale] = numbers('[data-part=scale] .part-label b');
  const [draw] = numbers('[data-part=draw] .part-numbers');
  const [height] = numbers('[data-part=point] .part-numbers');
  return {
    parents,
    average,
    scale,
    draw,
    height,
    sign: container.querySelector('.part-sign > [aria-hidden]').textContent,
  };
}

test('any sum has one number of decimals, rounds the engine’s numbers, and says = only if it is exact', () => {
  const terrains = fc.record({
    size: fc.constant(17),
    roughness: fc.constantFrom(0, 0.5, 1, 1.1, 2, 3),
    amplitude: fc.constantFrom(0, 0.01, 24, 50, 1e9),
    seed: fc.nat(),
    edges: fc.constantFrom('available', 'border', 'wrap'),
  });
  fc.assert(
    fc.property(terrains, fc.nat(284), (params, index) => {
      const shown = show(params, index);
      const { parents, average, scale, draw, height, sign } = readSum(shown);
      const { step } = shown;
      const texts = [...parents, average, scale, height];
      const truths = [
        ...step.parents.map((parent) => parent.height),
        step.average,
        step.scale,
        step.height,
      ];
      expect(new Set(texts.map(decimals)).size).toBe(1);
      const unit = 10 ** -decimals(height);
      texts.forEach((text, at) =>
        expect(Math.abs(value(text) - truths[at])).toBeLessThanOrEqual(0.5001 * unit),
      );
      const printed =
        parents.reduce((sum, text) => sum + value(text), 0) / parents.length +
        value(scale) * value(draw);
      expect(sign === '≈' || Math.abs(printed - value(height)) < 1e-6 * unit).toBe(true);
    }),
    { seed: 1, numRuns: 120 },
  );
});

test.each([708, 923, 5, 4_000_000_000])(
  'the worked example adds up exactly as printed, with seed %i',
  (seed) => {
    const params = resolveParams({ ...WORKED_EXAMPLE, size: 5, seed });
    for (let index = 0; index < 21; index++) {
      const { parents, average, scale, draw, height, sign } = readSum(
        show({ ...params, draws: tidyDraws(params) }, index),
      );
      expect(sign).toBe('=');
      expect(parents.reduce((sum, text) => sum + value(text), 0) / parents.length).toBe(
        value(average),
      );
      expect(value(average) + value(scale) * value(draw)).toBeCloseTo(value(height), 12);
    }
  },
);

test('without noise a sum is exact, however many digits its draw has', () => {
  const params = { size: 3, roughness: 1.1, amplitude: 0, seed: 923, corners: [0, 0, 12, 0] };
  expect(readSum(show(params, 0))).toMatchObject({ height: '3', sign: '=' });
  expect(readSum(show({ ...params, amplitude: 1e-4 }, 0)).sign).toBe('≈');
});

const PARAMS = { size: 9, roughness: 1.3, amplitude: 20, seed: 1, corners: [1, -2.5, 0, 7] };

test('a prediction finds no answer in the formula, its notes or its number line', () => {
  const { average, scale, draw, height } = readSum(show(PARAMS, 8));
  const hidden = {
    place: [average, scale, draw, height],
    parents: [average, scale, draw, height],
    average: [scale, draw, height],
    range: [draw, height],
  };
  for (const [reveal, answers] of Object.entries(hidden)) {
    const { container } = show(PARAMS, 8, { reveal });
    expect(answers.filter((answer) => container.textContent.includes(answer))).toEqual([]);
    expect(container.querySelector('[data-mark=result]')).toBeNull();
  }
});

test('an offset that was set by hand, or measured, stands in place of scale × draw', () => {
  for (const shown of [
    show({ ...PARAMS, offsets: [-4] }, 0).text('.equation'),
    show(PARAMS, 0, { params: undefined }).text('.equation'),
  ]) {
    expect(shown).toContain('offset');
    expect(shown).not.toContain('amplitude ×');
  }
  expect(
    show({ ...PARAMS, offsets: [-4] }, 0)
      .numbers('[data-part=offset] .part-numbers')
      .map(value),
  ).toEqual([-4]);
});

test('a number can be typed or moved with the arrow keys, and bad text changes nothing', () => {
  const editor = { setRoughness: vi.fn(), setDragging() {}, moved: [] };
  show(PARAMS, 8, { editor });
  const roughness = screen.getByRole('spinbutton', { name: 'Roughness' });
  const type = (text, key) => {
    fireEvent.keyDown(roughness, { key: 'Enter' });
    fireEvent.change(screen.getByRole('textbox'), { target: { value: text } });
    fireEvent.keyDown(screen.getByRole('textbox'), { key });
  };
  fireEvent.keyDown(roughness, { key: 'ArrowUp' });
  type('0,5', 'Enter');
  type('35', 'Enter');
  expect(screen.getByRole('alert').textContent).toBe('Roughness must be a number from 0 to 3.');
  expect(editor.setRoughness.mock.calls).toEqual([[1.35], [0.5]]);
});

test('the last octave’s sum is the height on the map', () => {
  const params = resolveParams({ ...PARAMS, method: 'simplex' });
  const { container } = render(
    <OctaveFormula
      octaves={createOctaves(params)}
      roughness={params.roughness}
      count={3}
      point={{ x: 3, y: 5 }}
    />,
  );
  const height = container.querySelector('[data-part=point] .part-numbers').textContent;
  expect(value(height)).toBeCloseTo(generate(params).heights[5 * 9 + 3], decimals(height));
});

test('labels that are spread keep their order, stay in the room and never touch', () => {
  const label = fc.record({
    at: fc.integer({ min: 0, max: 400 }),
    width: fc.integer({ min: 1, max: 80 }),
  });
  fc.assert(
    fc.property(fc.array(label, { maxLength: 5 }), (labels) => {
      labels.sort((one, other) => one.at - other.at);
      const centres = spread(
        labels.map(({ at }) => at),
        labels.map(({ width }) => width),
        400,
      );
      const edges = [
        0,
        ...labels.flatMap(({ width }, at) => [centres[at] - width / 2, centres[at] + width / 2]),
        400,
      ];
      expect(edges).toEqual(edges.toSorted((one, other) => one - other));
    }),
    { seed: 1 },
  );
});
