import { expect, test, vi } from 'vitest';
import '../../src/app/lists.ts';
import { CORE_ROUTE, SECTIONS } from '../../content/sections.ts';
import { BUILT_IN } from '../../src/pages/present/lecture.ts';
import { readLink, writeLink } from '../../src/state/link.ts';
import { completePreset } from '../../src/state/settings.ts';
import { listScales } from '../../src/state/terrain.ts';
import { generate, generateWindow } from '../../src/terrain/index.ts';
import { measureRange } from '../../src/terrain/heightfield.ts';
import { readProse } from './readProse.tsx';

vi.stubGlobal('matchMedia', () => ({ matches: true }));

const stepAfter = (id, phrase?) => readProse(id).shownAfter(phrase).snapshots[0].step;

test('the figures in the prose are what the formula gives by hand', () => {
  const { quoted } = readProse('roughness');
  expect(quoted(/At 0.5, the scale keeps (\d+)%/)).toBe(Math.round(100 / Math.SQRT2));
  expect(quoted(/At 2 it keeps only (\d+)%/)).toBe(100 / 4);
  expect(quoted(/still move a point by (\d+\.\d+)/)).toBeCloseTo(50 / Math.SQRT2 ** 7, 2);
  expect(quoted(/moves a point by (\d+\.\d+)/)).toBeCloseTo(50 / 4 ** 7, 5);
});

test('the numbers that the text gives are those of the figure beside it', () => {
  const tiles = readProse('tiles');
  expect(stepAfter('tiles', 'a map without offsets, and with one corner at 12')).toMatchObject({
    x: 1,
    y: 0,
    height: tiles.quoted(/comes out at (\d+)/),
  });
  expect(stepAfter('tiles', 'just the two neighbours along the border').height).toBe(
    tiles.quoted(/which gives (\d+)/),
  );
  const scale = readProse('scale');
  const scales = listScales(scale.shownAfter().terrains[0]);
  expect(scale.text).toContain(`halves: ${scales.slice(0, 4).join(', ')}.`);
});

test('the line starts with unequal, whole ends, and every sum on it is whole', () => {
  expect(stepAfter('line')).toMatchObject({ parents: [{ height: 30 }, { height: 10 }] });
  const { heights } = readProse('line').shownAfter('all four pieces').terrains[0].field;
  expect(heights.slice(0, 9).every((height) => Math.abs(height - Math.round(height)) < 1e-9)).toBe(
    true,
  );
});

test('diamond, square and border go forward through one example', () => {
  const shown = ['idea', 'diamond', 'square', 'borders'].map((id) => readProse(id).shownAfter());
  for (const { terrains } of shown) expect(terrains[0].field).toEqual(shown[0].terrains[0].field);
  const [diamond, square, border] = shown.slice(1).map(({ snapshots }) => snapshots[0].step);
  expect(
    [diamond, square, border].map(({ phase, parents }) => [
      phase,
      parents.map(({ name }) => name).join(''),
    ]),
  ).toEqual([
    ['diamond', 'ABCD'],
    ['square', 'NESW'],
    ['square', 'NSW'],
  ]);
  expect(square.index).toBeGreaterThan(diamond.index);
  // “The very next point”.
  expect(border.index).toBe(square.index + 1);
});

test('the bilinear surface is one', () => {
  const { size, heights } = readProse('tiles').shownAfter('the bilinear surface').terrains[0].field;
  heights.forEach((height, at) =>
    expect(height).toBeCloseTo((40 * (at % size) * Math.floor(at / size)) / (size - 1) ** 2, 9),
  );
});

test('a single offset makes a spike, and a dive finds it as sharp or sharper', () => {
  const { shownAfter } = readProse('artefacts');
  // On a cone, the first step from the tip falls as far as the second. On a round top it falls less.
  for (const phrase of ['even a single offset', 'stays sharp however closely you look']) {
    const { size, heights } = shownAfter(phrase).terrains[0].field;
    const tip = (size * size - 1) / 2;
    const bend = (away) => Math.abs(2 * heights[tip] - heights[tip - away] - heights[tip + away]);
    expect(bend(2), phrase).toBeGreaterThan(bend(4) - bend(2));
  }
});

test('each thing has one name, and nothing is shown before it is taught', () => {
  for (const { id } of SECTIONS)
    expect(readProse(id).text, id).not.toMatch(/nudge|\bstage\b|chance|\breach\b/i);
  const route = CORE_ROUTE.map(({ id }) => id);
  for (const id of route) expect(readProse(id).text, id).not.toMatch(/noise|bilinear/i);
  for (const { id, parts } of CORE_ROUTE.slice(0, route.indexOf('scale')))
    expect(parts, id).not.toContain('roughness');
  expect(route.at(-1)).toBe('summary');
  const { text, shownAfter } = readProse('zoom');
  expect(text).toContain('is a fractal');
  expect(shownAfter().terrains[0].spec.params.roughness).toBeLessThan(1);
});

test('averages never go beyond what they are given', () => {
  const { heights } = generate({
    size: 33,
    roughness: 1,
    amplitude: 0,
    seed: 1,
    corners: [0, 0, 40, 0],
  });
  expect(measureRange(heights)).toEqual({ low: 0, high: 40 });
});

/** How sharply a window's middle row bends, in units of the window's width. */
function bumpiness(roughness, level) {
  let sum = 0;
  for (let seed = 0; seed < 20; seed++) {
    // Not the centre: an early point is a spike at every depth.
    const at = Math.round(32 * (2 ** level - 1) * (0.11 + 0.037 * seed));
    const { heights } = generateWindow({ size: 33, roughness, amplitude: 1, seed }, level, {
      x: at,
      y: at,
    });
    for (let x = 4; x < 29; x++)
      sum += (heights[16 * 33 + x - 4] + heights[16 * 33 + x + 4] - 2 * heights[16 * 33 + x]) ** 2;
  }
  return Math.sqrt(sum) * 2 ** level;
}

test('close up, 0.5 grows jagged, 1 looks alike and 2 flattens', () => {
  const change = (roughness) => bumpiness(roughness, 16) / bumpiness(roughness, 2);
  // Over 14 halvings, theory gives 2^(14 × (1 − r)): 128, 1 and 0.00006. But averaging bends the
  // ground around each earlier offset too, which leaves 0.01 to 0.02 at roughness 2, by the seeds.
  expect(change(0.5)).toBeGreaterThan(50);
  expect(Math.abs(Math.log2(change(1)))).toBeLessThan(1);
  expect(change(2)).toBeLessThan(0.05);
});

test('every section, phrase and slide is a valid link', () => {
  const phrases = SECTIONS.flatMap(({ id, preset }) =>
    Object.values(readProse(id).phrases).map((phrase) => ({ preset: { ...preset, ...phrase } })),
  );
  for (const { preset } of [...SECTIONS, ...phrases, ...BUILT_IN.slides])
    expect(readLink(writeLink(completePreset(preset))).problems).toEqual([]);
});
