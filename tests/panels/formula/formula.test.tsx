// @vitest-environment jsdom
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { createStore } from 'zustand/vanilla';
import { OnWorking } from '../../../src/panels/formula/Board.tsx';
import { BlendFormula, RampFormula } from '../../../src/panels/formula/CellFormula.tsx';
import { CornerFormula } from '../../../src/panels/formula/CornerFormula.tsx';
import { OctaveFormula } from '../../../src/panels/formula/OctaveFormula.tsx';
import { ShortSum } from '../../../src/panels/formula/ShortSum.tsx';
import { spread } from '../../../src/panels/formula/spread.ts';
import { StepFormula } from '../../../src/panels/formula/StepFormula.tsx';
import { Summary } from '../../../src/panels/formula/Summary.tsx';
import { writeDocument } from '../../../src/stage/share/latex.ts';
import { tidyDraws, WORKED_EXAMPLE } from '../../../src/terrain/byHand.ts';
import { createOctaves } from '../../../src/terrain/fbm.ts';
import { diamondSquare, generate } from '../../../src/terrain/index.ts';
import { explainPerlin } from '../../../src/terrain/noises/perlinCell.ts';
import { resolveParams } from '../../../src/terrain/parameters.ts';
import { stepNumbers } from '../../../src/text/stepNumbers.ts';
import { copyMaths, judgeLines, nameValues } from './printed.ts';

const LAPTOP = { width: 690, height: 225, em: 15 };
const PHONE = { width: 300, height: 320, em: 16 };
let box = LAPTOP;
vi.mock('../../../src/ui/useBox.ts', async () => {
  const { useRef } = await import('react');
  return { useBox: () => [useRef(null), box] };
});
afterEach(() => {
  cleanup();
  box = LAPTOP;
});

const AXIS = { low: -50, high: 50, sea: 0 };
const PARAMS = { size: 9, roughness: 1.3, amplitude: 20, seed: 1, corners: [1, -2.5, 0, 7] };
const boxes = fc.record({
  width: fc.integer({ min: 200, max: 1200 }),
  height: fc.integer({ min: 70, max: 400 }),
  em: fc.constantFrom(12, 14, 16, 24),
});

function draw(element) {
  cleanup();
  return render(element).container;
}

function show(given, index, { reveal = 'height', ...props } = {}) {
  const params = resolveParams(given);
  const field = generate(params);
  const [step] = diamondSquare(params, index, field);
  const snapshot = { field, placed: index + 1, step, reveal };
  const container = draw(<StepFormula {...{ snapshot, params }} axis={AXIS} {...props} />);
  return { step, snapshot, container, known: nameValues(step, params) };
}

function readLines(container) {
  const copy = (selector) => copyMaths([...container.querySelectorAll(selector)]);
  const rows = ['.part-symbols', '.part-numbers'].map((row) => copy(row).join(''));
  return [...rows, ...copy('.stack-line')].filter(Boolean);
}

const squeeze = (container) => readLines(container).map((line) => line.replaceAll(' ', ''));

test('every line of a step is true as printed, in any box, and at least 14 px high', () => {
  const terrains = fc.record({
    size: fc.constant(17),
    roughness: fc.constantFrom(0, 0.5, 1, 1.1, 2, 3),
    amplitude: fc.constantFrom(0, 0.01, 24, 50, 99, 1e9),
    seed: fc.nat(),
    edges: fc.constantFrom('available', 'border', 'wrap'),
    corners: fc.constantFrom([0, 0, 0, 0], [12, 12, 12, 12]),
    offsets: fc.constantFrom([], [-4, 7.25]),
  });
  const details = fc.constantFrom('offset', 'draw', 'roughness');
  const forms = new Set();
  fc.assert(
    fc.property(terrains, fc.nat(284), details, boxes, (params, index, detail, room) => {
      box = room;
      const { container, known } = show(params, index, { detail });
      const lines = readLines(container);
      const { faults, checked } = judgeLines(lines, known);
      expect(faults).toEqual([]);
      expect(checked).toBeGreaterThanOrEqual(lines.length);
      const { style, dataset } = container.querySelector('.formula');
      expect(parseFloat(style.getPropertyValue('--maths')) * box.em).toBeGreaterThan(13.999);
      forms.add(dataset.form);
    }),
    { seed: 1, numRuns: 400 },
  );
  expect(forms).toEqual(new Set(['row', 'stack']));
});

test.each([
  '27.1 ≈ (0.0 + 0.0) ÷ 2',
  '24 = (36 + 48 + 12) ÷ 3',
  '−5.74124 ≈ −4.22043 + 4.41942 × (−0.344)',
  '30.7 ≈ 20.4 + 10.2',
  '0.33 = 1 ÷ 3',
  '23.3 × 0.44',
])('that check refuses %s', (line) => {
  expect(judgeLines([line], {}).faults).toHaveLength(1);
});

test('a narrow box has three equations: the average, the offset, their sum', () => {
  box = PHONE;
  const params = resolveParams({ ...WORKED_EXAMPLE, size: 5, seed: 708 });
  const { container, snapshot } = show({ ...params, draws: tidyDraws(params) }, 12, {
    detail: 'draw',
  });
  expect(squeeze(container)).toEqual([
    'average=((N+E+S+W)÷4)',
    '=((24+12−12+0)÷4)=6',
    'offset=scale×draw',
    '=10×0.6=6',
    'P=6+6=12',
  ]);
  expect(draw(<ShortSum snapshot={snapshot} />).textContent).toBe('average 6 + offset 6 = 12');
  expect(draw(<ShortSum snapshot={{ ...snapshot, reveal: 'average' }} />).textContent).toBe(
    'average 6 + offset ? = ?',
  );
});

test.each([708, 923, 5, 4_000_000_000])('the worked example is exact, with seed %i', (seed) => {
  const params = resolveParams({ ...WORKED_EXAMPLE, size: 5, seed });
  for (let index = 0; index < 21; index++) {
    const { container } = show({ ...params, draws: tidyDraws(params) }, index);
    expect(container.textContent).not.toContain('≈');
  }
});

test('without offsets a sum is exact, however many digits its draw has', () => {
  const params = { size: 3, roughness: 1.1, amplitude: 0, seed: 923, corners: [0, 0, 12, 0] };
  expect(squeeze(show(params, 0).container)[1]).toMatch(/^3=/);
  expect(show({ ...params, amplitude: 1e-4 }, 0).container.textContent).toContain('≈');
});

test('a prediction finds no answer in the formula, its notes or its number line', () => {
  const { average, scale, draw: drawn, offset, height } = stepNumbers(show(PARAMS, 8).step);
  const hidden = {
    place: [average, scale, drawn, offset, height],
    parents: [average, scale, drawn, offset, height],
    average: [scale, drawn, offset, height],
    range: [drawn, offset, height],
  };
  for (box of [LAPTOP, PHONE]) {
    for (const [reveal, answers] of Object.entries(hidden)) {
      const { container } = show(PARAMS, 8, { reveal });
      expect(answers.filter(({ text }) => container.textContent.includes(text))).toEqual([]);
      expect(container.querySelector('[data-mark=result]')).toBeNull();
    }
  }
});

test.each([
  ['offset', /scale|draw|amplitude|roughness|power/i],
  ['draw', /amplitude|roughness|power/i],
])('at the detail “%s”, nothing names a later term', (detail, later) => {
  const params = resolveParams(PARAMS);
  for (box of [LAPTOP, PHONE]) {
    const texts = [
      ...['place', 'parents', 'average', 'range', 'height'].map(
        (reveal) => show(PARAMS, 8, { detail, reveal }).container.innerHTML,
      ),
      show({ ...PARAMS, offsets: [-4] }, 0, { detail }).container.innerHTML,
      show(PARAMS, 8, { detail, isWhole: true }).container.innerHTML,
      draw(<Summary {...{ params, detail }} scales={[20, 8]} />).innerHTML,
    ];
    for (const text of texts) expect(text).not.toMatch(later);
    expect(show(PARAMS, 8).container.innerHTML).toMatch(later);
  }
});

test('the summary and the corners are true as printed', () => {
  const { known, snapshot } = show(PARAMS, 8);
  for (box of [LAPTOP, PHONE]) {
    const summary = draw(<Summary params={resolveParams(PARAMS)} scales={[20, 8]} />);
    expect(judgeLines(readLines(summary), known)).toMatchObject({ faults: [] });
  }
  const corners = draw(<CornerFormula field={snapshot.field} axis={AXIS} />);
  expect(squeeze(corners)).toEqual(['A=1', 'B=−2.5', 'C=0', 'D=7']);
});

test('an offset that was set by hand, or measured, stands in place of scale × draw', () => {
  expect(squeeze(show({ ...PARAMS, offsets: [-4] }, 0).container)).toEqual([
    'X=((A+B+C+D)÷4)+offset',
    expect.stringMatching(/\+\(−4\)$/),
  ]);
  expect(squeeze(show(PARAMS, 0, { params: undefined }).container)[0]).toMatch(/offset$/);
});

test('notes are true of a draw set by hand, and of roughness 0', () => {
  const editor = { setOffset() {}, moved: [] };
  const { snapshot } = show(PARAMS, 0);
  const formula = (step) => (
    <StepFormula
      snapshot={{ ...snapshot, step }}
      params={resolveParams(PARAMS)}
      axis={AXIS}
      editor={editor}
    />
  );
  cleanup();
  const { container, rerender } = render(formula(snapshot.step));
  fireEvent.keyDown(screen.getByRole('spinbutton', { name: 'Draw' }), { key: 'ArrowUp' });
  rerender(formula({ ...snapshot.step, isSetByHand: true }));
  expect(container.querySelector('[data-note=draw]').textContent).toMatch(/^draw Set by hand/);
  for (const detail of ['draw', 'roughness']) {
    const { textContent } = show({ ...PARAMS, roughness: 0 }, 8, { detail }).container;
    expect(textContent).not.toMatch(/shrinks|multiplies/);
  }
});

test('the arrow keys reach every term, and each has its note', () => {
  for (box of [LAPTOP, PHONE]) {
    const { container } = show(PARAMS, 0);
    expect(container.querySelectorAll('[tabindex="0"]')).toHaveLength(1);
    screen.getByRole('group').focus();
    const notes = Array.from({ length: 9 }, () => {
      fireEvent.keyDown(document.activeElement, { key: 'ArrowRight' });
      const id = document.activeElement.getAttribute('aria-describedby');
      return document.getElementById(id).firstChild.textContent;
    });
    expect(new Set(notes)).toEqual(
      new Set('A,B,C,D,average,draw,new height,offset,scale'.split(',')),
    );
  }
});

test('a step lights its parents, its average and its offset in turn, and then rests', () => {
  const stepProgress = createStore(() => 0);
  const { dataset } = show(PARAMS, 0, { stepProgress }).container.querySelector('.formula');
  const moments = [0.05, 0.5, 0.8, 1].map((now) => {
    act(() => stepProgress.setState(now));
    return dataset.moment;
  });
  expect(moments).toEqual(['parents', 'average', 'offset', undefined]);
});

test('the LaTeX of a step is the same from any box', () => {
  const params = {
    size: 3,
    roughness: 1,
    amplitude: 8,
    seed: 1,
    offsets: [-4],
    corners: [1, -3, 6, 8],
  };
  const [wide, narrow] = [LAPTOP, PHONE].map((room) => {
    box = room;
    const { snapshot } = show(params, 0);
    const report = vi.fn();
    draw(
      <OnWorking value={report}>
        <StepFormula snapshot={snapshot} params={resolveParams(params)} axis={AXIS} />
      </OnWorking>,
    );
    return writeDocument([report.mock.lastCall![1]], { offset: '1,2,3' });
  });
  expect(narrow).toBe(wide);
  expect(wide).toContain('\\dfrac{1-3+6+8}{4}');
  expect(wide).toContain('(\\textcolor{terrain-offset}{-4})');
  expect(wide).toContain('\\definecolor{terrain-offset}{RGB}{1,2,3}');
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

test('a noise’s sum and Perlin’s working are true as printed, and end on the map’s own numbers', () => {
  const points = fc.record({ x: fc.nat(16), y: fc.nat(16) });
  fc.assert(
    fc.property(fc.nat(), points, boxes, (seed, point, room) => {
      box = room;
      const params = resolveParams({ ...PARAMS, size: 17, seed, method: 'perlin' });
      const octaves = createOctaves(params);
      const last = octaves.at(-1);
      const cell = explainPerlin(last, point);
      const h = generate(params).heights[point.y * 17 + point.x];
      const sum = draw(<OctaveFormula {...{ octaves, point }} roughness={1.3} count={4} />);
      const judged = judgeLines(readLines(sum), { h, weight: last.weight });
      expect(judged.faults).toEqual([]);
      expect(judged.checked).toBeGreaterThan(0);
      for (const Formula of [RampFormula, BlendFormula]) {
        const { faults, checked } = judgeLines(readLines(draw(<Formula cell={cell} />)), {});
        expect(faults).toEqual([]);
        expect(checked).toBeGreaterThanOrEqual(2);
      }
      const [noise] = readLines(document.body)
        .join()
        .match(/−?\d\.\d\d(?!\d)/g)
        .slice(-1);
      expect(Math.abs(noise.replace('−', '-') - last.noise(point.x, point.y))).toBeLessThan(0.008);
    }),
    { seed: 1, numRuns: 60 },
  );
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

test('the type holds still while stepping, though the numbers gain and lose digits', () => {
  const params = resolveParams({ size: 65, roughness: 0.83, amplitude: 71, seed: 40961 });
  const field = generate(params);
  const { container, rerender } = render(<i />);
  const sizes = [...diamondSquare(params, 2000, field)].slice(0, 60).map((step) => {
    const snapshot = { field, placed: step.index + 1, step, reveal: 'height' };
    rerender(<StepFormula {...{ snapshot, params }} axis={AXIS} />);
    return parseFloat(container.querySelector('.formula').style.getPropertyValue('--maths'));
  });
  // It may shrink to the longest sum, and then stays.
  expect(sizes).toEqual(sizes.toSorted((one, other) => other - one));
  expect(sizes.at(-1)).toBeGreaterThanOrEqual(1);
});
