import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { generate, inspect, type HeightfieldLike } from '../../../src/terrain/index.ts';
import { EXAMPLES } from '../../../src/terrain/inspect/examples.ts';
import { rmsOffsets } from '../../../src/terrain/inspect/offsets.ts';
import {
  DRAWS,
  fieldOf,
  loops,
  mapHeights,
  mean,
  seeded,
  toBits,
  type Grid,
  type Quirks,
  type Setup,
} from './programs.ts';

const BASE = { size: 257, roughness: 1.1, amplitude: 50, seed: 1 };

function program(quirks: Quirks = {}, setup: Partial<Setup> = {}) {
  const random = seeded(1);
  const draw = () => DRAWS.uniform(random);
  return loops(
    { size: 129, roughness: 1, amplitude: 50, corners: [90, 90, 90, 90], draw, ...setup },
    quirks,
  );
}

function reference(name: string): Grid {
  const text = readFileSync(new URL(`../../reference/${name}.csv`, import.meta.url), 'utf8');
  return text
    .trim()
    .split('\n')
    .map((line) => line.split(',').map(Number));
}

const gridOf = ({ size, heights }: HeightfieldLike): Grid =>
  Array.from({ length: size }, (_, y) =>
    Array.from({ length: size }, (_, x) => heights[y * size + x]),
  );
const kindsOf = (field: HeightfieldLike, options = {}) =>
  inspect(field, options).findings.map(({ kind }) => kind);
const cut = (grid: Grid, size: number) =>
  fieldOf(grid.slice(0, size).map((row) => row.slice(0, size)));

describe('measuring', () => {
  test.each([0.2, 0.5, 1.1, 2, 3])(
    'roughness %d, amplitude and edge rule come back',
    (roughness) => {
      for (const edges of ['available', 'border', 'wrap'] as const) {
        const result = inspect(generate({ ...BASE, roughness, edges }));
        expect(result).toMatchObject({ size: 257, edges, isSound: true, caveats: [] });
        expect(Math.abs(result.roughness! - roughness)).toBeLessThan(0.05);
        expect(Math.abs(result.amplitude! / 50 - 1)).toBeLessThan(0.15);
        expect(
          result.iterations.filter(({ fitted }) => fitted).map(({ iteration }) => iteration),
        ).toEqual([4, 5, 6, 7, 8]);
        expect(result.iterations[7].largest / (50 * 2 ** (-7 * roughness))).toBeCloseTo(1, 2);
      }
    },
  );

  test.each([0.5, 2])('the original program at roughness %d is sound', (roughness) => {
    const result = inspect(fieldOf(reference(`original-129-r${roughness}-heights`)));
    expect(result).toMatchObject({ edges: 'available', findings: [] });
    expect(result.roughness).toBeCloseTo(roughness, 1);
  });

  test('a wrong border does not spoil the roughness', () => {
    expect(inspect(fieldOf(program({ edge: 'zero' }))).roughness).toBeCloseTo(1, 1);
  });

  test('any kind of array gives the same result, and progress rises to 1', () => {
    const heights = new Float32Array(generate({ ...BASE, size: 65 }).heights);
    const seen: number[] = [];
    const result = inspect(
      { size: 65, heights },
      { onProgress: (fraction) => seen.push(fraction) },
    );
    expect(result).toEqual(inspect({ size: 65, heights: Array.from(heights) }));
    expect(seen).toEqual(seen.toSorted((one, other) => one - other));
    expect(seen.at(-1)).toBe(1);
  });
});

describe('rounding', () => {
  test.each([3, 5, 9, 17, 33, 65, 257])('16 bits at size %d are never a fault', (size) => {
    for (const roughness of [0.2, 1.1, 2, 3]) {
      for (const corners of [
        [0, 0, 0, 0],
        [0, 1e4, -300, 12],
        [6e8, -7e8, 6e8, 4e8],
      ] as const) {
        const grid = toBits(gridOf(generate({ ...BASE, size, roughness, corners })), 16);
        expect(kindsOf(fieldOf(grid))).toEqual([]);
        expect(kindsOf(fieldOf(mapHeights(grid, (height) => height / 65535)))).toEqual([]);
      }
    }
  });

  test('32-bit floats far from zero are never a fault', () => {
    const { heights } = generate({ ...BASE, size: 65, corners: [4e8, 4e8, 4e8, 4e8] });
    expect(kindsOf({ size: 65, heights: new Float32Array(heights) })).toEqual([]);
  });

  test('iterations lost in 16 bits are a caveat, and are not fitted', () => {
    const result = inspect(fieldOf(toBits(gridOf(generate({ ...BASE, roughness: 3 })), 16)));
    expect(result.caveats.join()).toMatch(/8 are lost in the rounding/);
    expect(result.iterations[7].fitted).toBe(false);
  });

  test('8 bits are sound, with a note, and leave the roughness right', () => {
    const result = inspect(fieldOf(toBits(gridOf(generate(BASE)), 8)));
    expect(result.isSound).toBe(true);
    expect(result.caveats.join()).toContain('lost in the rounding');
    expect(Math.abs(result.roughness! - 1.1)).toBeLessThan(0.05);
  });

  test('unrounded corners do not make whole numbers look one-sided', () => {
    const setup = { size: 65, roughness: 0.2, amplitude: 7, corners: [443.3, -210.6, 95.1, 1.5] };
    expect(kindsOf(fieldOf(toBits(program({ store: Math.floor }, setup), 16)))).toEqual([]);
  });

  test('8 bits are no finding while the offsets stay above them', () => {
    expect(kindsOf(fieldOf(toBits(program({}, { roughness: 0.4 }), 8)))).toEqual([]);
  });
});

describe('other terrain', () => {
  const land = fieldOf(reference('jacksboro-257'));

  test('real land has the known RMS offsets', () => {
    const rms = rmsOffsets(land);
    expect(rms.map((value) => Number(value.toFixed(1)))).toEqual([
      170.5, 147.6, 132.5, 104.5, 71.5, 39.8, 17.3, 6.6,
    ]);
    expect(inspect(land).iterations.map((iteration) => iteration.rms)).toEqual(rms);
  });

  test('real land, noises and formulas are only not diamond-square', () => {
    const random = seeded(1);
    const plot = (height: (x: number, y: number) => number) =>
      fieldOf(program().map((row, y) => row.map((_, x) => height(x - 64, y - 64))));
    const noises = (['perlin', 'simplex'] as const).flatMap((method) =>
      [0.2, 1.1, 3].map((roughness) => generate({ ...BASE, size: 129, roughness, method })),
    );
    const fields = [
      land,
      fieldOf(toBits(gridOf(land), 8)),
      ...noises,
      ...noises.map((noise) => fieldOf(toBits(gridOf(noise), 8))),
      plot(random),
      plot((x, y) => x * x + y * y),
      plot((x, y) => Math.sin(x / 13) * Math.cos(y / 21)),
    ];
    expect(fields.map((field) => kindsOf(field))).toEqual(fields.map(() => ['not-diamond-square']));
  });
});

describe('evidence', () => {
  test('a fault on two borders is named and marked there', () => {
    const [{ evidence, points }] = inspect(
      fieldOf(program({ edge: 'zero-on-far-sides' })),
    ).findings;
    expect(evidence).toContain('right and bottom borders');
    expect(points.filter(({ x, y }) => x !== 128 && y !== 128)).toEqual([]);
  });

  test('the marks are the points that were never set', () => {
    const grid = program({ skips: (x, y) => x > 96 && y > 96 });
    const [{ kind, points }] = inspect(fieldOf(grid)).findings;
    expect(kind).toBe('unset');
    expect(new Set(points.map(({ x, y }) => grid[y][x]))).toEqual(new Set([0]));
  });

  test('a program that sets only the corners leaves points unset', () => {
    expect(kindsOf(fieldOf(program({ skips: () => true })))).toEqual(['unset']);
  });

  test('two separate faults get two findings', () => {
    expect(kindsOf(fieldOf(program({ edge: 'zero' }, { draw: seeded(2) })))).toEqual([
      'border',
      'biased',
    ]);
  });

  test.each(EXAMPLES)('the $kind example has that fault alone', ({ kind, make }) => {
    for (const seed of [0, 1, 2]) expect(kindsOf(make(seed))).toEqual([kind]);
    expect(make(1).heights[500]).not.toBe(make(2).heights[500]);
  });
});

describe('what cannot be told', () => {
  test('a cropped map is not accused of its cut borders, and gets no tick', () => {
    const part = cut(program({}, { size: 257, roughness: 2 }), 129);
    expect(inspect(part)).toMatchObject({ findings: [], isSound: false });
    expect(inspect(part, { judgeBorders: false })).toMatchObject({
      edges: null,
      findings: [],
      isSound: false,
    });
  });

  test('the top and left borders of a cropped map are its own', () => {
    expect(kindsOf(cut(program({ edge: 'zero' }), 65), { judgeBorders: false })).toEqual([
      'border',
    ]);
    expect(kindsOf(cut(program({ edge: 'wrap' }), 65), { judgeBorders: false })).toEqual([]);
  });

  test('an edge rule is named only where it is the program’s', () => {
    for (let seed = 0; seed < 40; seed++) {
      const { edges } = inspect(generate({ ...BASE, size: 33, roughness: 0.5, seed }));
      expect([null, 'available']).toContain(edges);
    }
  });

  test('a single wrong point withholds the tick', () => {
    const grid = program();
    grid[41][41] += 4;
    expect(inspect(fieldOf(grid))).toMatchObject({ findings: [], isSound: false });
  });

  test('a first iteration that the later scales cannot explain withholds the tick', () => {
    const withCentre = (centre: number) => inspect(fieldOf(program({ centre })));
    expect(withCentre(90 + 49).isSound).toBe(true);
    expect(withCentre(90 + 53)).toMatchObject({ findings: [], isSound: false });
    expect(withCentre(90 + 53).caveats[0]).toContain('iteration 1 is 53');
  });

  test('noise that could hide a test of > 0 withholds the tick', () => {
    for (let seed = 0; seed < 12; seed++) {
      const random = seeded(seed);
      const rough = { size: 65, roughness: 0.4, draw: () => DRAWS.gaussian(random) };
      expect(inspect(fieldOf(program({ edge: 'skip-index-0' }, rough))).isSound).toBe(false);
    }
  });

  test('offsets that grow with the height are no fault of the border', () => {
    const place = (parents: number[], offset: number) => mean(parents) * (1 + offset / 60);
    const { findings, caveats } = inspect(fieldOf(program({ place })));
    expect(findings).toEqual([]);
    expect(caveats[0]).toContain('depends on the height');
  });

  test.each([1, 4, 7])('a map that lost its first %d rows is not accused', (lost) => {
    const result = inspect(cut(program({}, { size: 257 }).slice(lost), 129), {
      judgeBorders: false,
    });
    expect(result.findings).toEqual([]);
    // Four rows leave the last two iterations in step, and so raise no suspicion.
    expect(result.caveats.join()).toContain(lost === 4 ? 'cropped' : 'out of step');
  });

  test('cropping does not excuse real land or a fault', () => {
    const options = { judgeBorders: false };
    expect(kindsOf(cut(reference('jacksboro-257'), 129), options)).toEqual(['not-diamond-square']);
    expect(kindsOf(fieldOf(program({ twoParents: true })), options)).toEqual(['midpoint']);
  });

  test.each([3, 5, 9, 17, 33])('size %d is said to be too small', (size) => {
    for (let seed = 0; seed < 20; seed++) {
      const { findings, caveats } = inspect(generate({ ...BASE, size, seed, roughness: 0.2 }));
      expect(findings).toEqual([]);
      expect(caveats.join()).toContain('too small');
    }
  });

  test('a map with no noise has no roughness', () => {
    for (const corners of [
      [5, 5, 5, 5],
      [0, 0, 12, 12],
      [0, 0, 40, 0],
      [7, -40, 7, 7],
    ] as const) {
      for (const size of [65, 129, 257]) {
        const result = inspect(generate({ ...BASE, size, amplitude: 0, corners, edges: 'border' }));
        expect(result).toMatchObject({ roughness: null, amplitude: null, findings: [] });
        expect(result.caveats).toEqual([
          expect.stringMatching(/no noise to judge|nothing to measure/),
        ]);
      }
    }
  });

  test('a sea is clamping, not points left unset', () => {
    const result = inspect(fieldOf(mapHeights(program(), (height) => Math.max(height, 95))));
    expect(result.findings).toEqual([]);
    expect(result.caveats.join()).toContain('cut off at 95');
  });
});

test.each([
  [{ size: 64, heights: new Float64Array(4096) }, /size must be one of 3, .*4097, but is 64/],
  [{ size: 8193, heights: [] }, /but is 8193/],
  [{ size: 3, heights: [1, 2] }, /heights must hold 9 numbers, but holds 2/],
  [{ size: 3 }, /holds none/],
  [{ size: 3, heights: [0, 0, 0, 0, 0, NaN, 0, 0, 0] }, /x = 2, y = 1 .* but is NaN/],
  [{ size: 3, heights: [0, '1', 0, 0, 0, 0, 0, 0, 0] }, /x = 1, y = 0 .* but is "1"/],
])('an invalid field is refused with its cause: %#', (field, message) => {
  expect(() => inspect(field as HeightfieldLike)).toThrow(RangeError);
  expect(() => inspect(field as HeightfieldLike)).toThrow(message);
});
