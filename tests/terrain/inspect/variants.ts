// Valid variants, which must not be accused, and bugs that bend the numbers little, which must get no tick.
import { range } from 'd3-array';
import {
  DRAWS,
  fieldOf,
  loops,
  mapHeights,
  mean,
  seeded,
  toBits,
  type Grid,
  type Random,
  type Setup,
} from './programs.ts';

type Style = (setup: Setup, random: Random) => Grid;

const toUnit = (grid: Grid) => mapHeights(toBits(grid, 40), (level) => level / 2 ** 40);
const iterations = (size: number) => Math.log2(size - 1);

const windowOf =
  (locate: (size: number, random: Random) => number): Style =>
  (setup, random) => {
    const { size } = setup;
    const [left, top] = [locate(size, random), locate(size, random)];
    const whole = loops({ ...setup, size: 2 * size - 1 });
    return whole.slice(top, top + size).map((row) => row.slice(left, left + size));
  };

/** Successive random additions: old points get offsets too, after each iteration or each step. */
const adding =
  (afterEachStep: boolean): Style =>
  ({ size, roughness, amplitude, draw }) => {
    const grid = range(size).map(() => range(size).map(() => 0));
    for (let half = (size - 1) / 2, scale = amplitude; half >= 1; half /= 2) {
      for (const odds of [2, 1]) {
        scale /= 2 ** (roughness / 2);
        const points = range(0, size, half).flatMap((y) => range(0, size, half).map((x) => [x, y]));
        const countOdds = ([x, y]: number[]) => Math.sign(x & half) + Math.sign(y & half);
        for (const [x, y] of points.filter((point) => countOdds(point) === odds)) {
          const ways =
            odds === 2
              ? [
                  [1, 1],
                  [1, -1],
                ]
              : [
                  [1, 0],
                  [0, 1],
                ];
          const parents = ways.flatMap(([dx, dy]) =>
            [half, -half].map((by) => grid[y + dy * by]?.[x + dx * by]),
          );
          grid[y][x] = mean(parents.filter((parent) => parent !== undefined)) + scale * draw();
        }
        const olds = odds === 1 ? (afterEachStep ? [0, 2] : [0]) : afterEachStep ? [0] : [];
        for (const [x, y] of points)
          if (olds.includes(countOdds([x, y]))) grid[y][x] += scale * draw();
      }
    }
    return grid;
  };

export const VARIANTS: Record<string, Style> = {
  'a quarter of a larger map': windowOf((size, random) => (random() < 0.5 ? 0 : size - 1)),
  'the middle of a larger map': windowOf((size) => (size - 1) / 2),
  'any window of a larger map': windowOf((size, random) => Math.floor(size * random())),
  'random additions after each iteration': adding(false),
  'random additions after each step': adding(true),
  'a blend with a random height': (setup, random) =>
    loops(
      { ...setup, amplitude: 0.3 + 0.7 * random(), corners: [0.2, 0.7, 0.5, 0.4], draw: () => 1 },
      { place: (parents, share) => (1 - share) * mean(parents) + share * random() },
    ),
  'heights squared': (setup) => mapHeights(toUnit(loops(setup)), (height) => height ** 2),
  'a shallow sea': (setup) =>
    mapHeights(toUnit(loops(setup)), (height) => Math.max(height, 0.45 + (height - 0.45) / 10)),
  'a level sea': (setup) => mapHeights(toUnit(loops(setup)), (height) => Math.max(height, 0.45)),
  'an island': (setup) =>
    toUnit(loops(setup)).map((row, y, { length }) =>
      row.map((height, x) => height * (1 - Math.hypot(x / length - 0.5, y / length - 0.5))),
    ),
  'a mirrored border': (setup) => loops(setup, { edge: 'mirror' }),
  'every index taken modulo size − 1': (setup) => loops(setup, { edge: 'periodic' }),
  'an offset added before dividing': (setup) =>
    loops(setup, { place: (parents, offset) => mean(parents) + offset / parents.length }),
};

export const SUBTLE_BUGS: Record<string, Style> = {
  'the first sides never set': (setup) =>
    loops(setup, { skips: (x, y, half) => 2 * half + 1 === setup.size && x !== y }),
  'no offsets in the first iteration': (setup) =>
    loops(setup, {
      scaleIn: (at) => (at === 1 ? 0 : setup.amplitude / 2 ** (setup.roughness * (at - 1))),
    }),
  'whole numbers': (setup) =>
    loops({ ...setup, amplitude: 3 * (setup.size / 2) ** setup.roughness }, { store: Math.floor }),
  'a scale that shrinks by subtraction': (setup, random) => {
    const end = iterations(setup.size) + 1 + 5 * random();
    return loops(setup, { scaleIn: (at) => 10 * (end - at) });
  },
  'a scale divided by the iteration': (setup) => loops(setup, { scaleIn: (at) => 50 / at }),
  'a scale with a floor added': (setup) => loops(setup, { scaleIn: (at) => 1 + 64 / 2 ** at }),
};

export function runStyle(style: Style, seed: number) {
  const random = seeded(seed);
  const size = seed % 3 ? 65 : 129;
  const roughness = 0.5 + 1.1 * random();
  const kind = seed % 4 ? 'uniform' : 'gaussian';
  const corners = range(4).map(() => 60 * random());
  const grid = style(
    { size, roughness, amplitude: 50, corners, draw: () => DRAWS[kind](random) },
    random,
  );
  return {
    name: `seed ${seed}, size ${size}, r ${roughness.toFixed(2)}, ${kind}`,
    field: fieldOf(grid),
  };
}
