import { expect, test } from 'vitest';
import { inspect } from '../../../src/terrain/index.ts';
import { verdictFor } from '../../../src/terrain/inspect/verdict.ts';
import { PROGRAMS } from '../mutants/programs.ts';
import { soundCase } from './cases.ts';
import { judgeMutants } from './mutants.ts';
import {
  fieldOf,
  loops,
  mean,
  seeded,
  squareBySquare,
  type Grid,
  type Habits,
  type Quirks,
  type Setup,
} from './programs.ts';
import { runStyle, SUBTLE_BUGS, VARIANTS } from './variants.ts';

type Program = (setup: Setup) => Grid;

const quirky =
  (quirks: Quirks, change: Partial<Setup> = {}): Program =>
  (setup) =>
    loops({ ...setup, ...change }, quirks);
const hasty =
  (habits: Habits): Program =>
  (setup) =>
    squareBySquare(setup, habits);
const centres = (average: (parents: number[]) => number) =>
  quirky({ place: (parents, offset, isCentre) => (isCentre ? average : mean)(parents) + offset });
const oneSided =
  (program: Program): Program =>
  (setup) =>
    program({ ...setup, draw: () => Math.abs(setup.draw()) });
const shrinkingEvery =
  (draws: number): Program =>
  (setup) => {
    let count = 0;
    return loops({
      ...setup,
      roughness: 0,
      draw: () => setup.draw() / 2 ** Math.floor(count++ / draws),
    });
  };
const sharingDraws: Program = (setup) => {
  let [count, last] = [0, 0];
  return loops({ ...setup, draw: () => (count++ % 8 ? last : (last = setup.draw())) });
};

test.each<[string, string, Program, RegExp?]>([
  ['missing brackets', 'parents', centres(([a, b, c, d]) => a + b + c + d / 4), /3\.25 in all/],
  [
    'a corner read twice',
    'parents',
    centres(([a, b, c]) => (a + b + c + c) / 4),
    /0\.(49|5[01]) \(bottom left\)/,
  ],
  ['a divisor of 5', 'parents', centres((parents) => mean(parents) * 0.8), /0\.80 in all/],
  ['no offset on sides', 'no-offset', quirky({ quietSides: true }), /side midpoints get no/],
  [
    'no offset on centres',
    'no-offset',
    quirky({ place: (parents, offset, isCentre) => mean(parents) + (isCentre ? 0 : offset) }),
    /centres get no/,
  ],
  [
    'no offset on the border',
    'no-offset',
    quirky({ place: (parents, offset) => mean(parents) + (parents.length < 4 ? 0 : offset) }),
    /the borders get no/,
  ],
  ['one draw for several points', 'no-offset', sharingDraws, /no draw of their own/],
  ['a scale that shrinks at each point', 'decay', shrinkingEvery(1)],
  ['a scale that shrinks every few points', 'decay', shrinkingEvery(30)],
  [
    'a whole-number scale that reaches 0',
    'decay',
    quirky({ scaleIn: (iteration) => 20 >> iteration }),
  ],
  [
    'a scale of 0 after the first iteration',
    'decay',
    quirky({ scaleIn: (iteration) => (iteration > 1 ? 0 : 50) }),
  ],
  ['a scale never reduced', 'no-decay', quirky({}, { roughness: 0 })],
  ['a scale that grows', 'no-decay', quirky({}, { roughness: -0.5 }), /offsets grow/],
  [
    'a scale that sticks',
    'no-decay',
    quirky({ scaleIn: (iteration) => Math.max(1, 16 >> iteration) }),
  ],
  ['one-sided draws', 'biased', oneSided(loops)],
  [
    'whole-number averages',
    'rounded',
    quirky({ place: (parents, offset) => Math.floor(mean(parents)) + offset }),
  ],
  ['whole-number heights', 'rounded', quirky({ store: Math.trunc })],
  ['a missing neighbour taken as 0', 'border', quirky({ edge: 'zero' })],
  ['wrapping with period size', 'border', quirky({ edge: 'wrap-by-size' })],
  ['index 0 taken for off the map', 'border', quirky({ edge: 'skip-index-0' })],
  ['an index clamped to the point itself', 'border', quirky({ edge: 'own-cell' })],
  ['two parents', 'midpoint', quirky({ twoParents: true })],
  ['recursion', 'recursion', hasty({ keepsFirst: true, beyond: 'if-set' })],
  [
    'recursion that reads unset centres',
    'recursion',
    hasty({ keepsFirst: true, beyond: 'even-unset' }),
  ],
  [
    'recursion that overwrites',
    'recursion',
    hasty({ keepsFirst: false, beyond: 'if-set', order: 'clockwise' }),
  ],
  ['a missed last iteration', 'unset', quirky({ skips: (_x, _y, half) => half === 1 })],
  ['a missed border', 'unset', quirky({ skips: (x, y) => x % 128 === 0 || y % 128 === 0 })],
  ['two parents, no offset', 'midpoint no-offset', quirky({ twoParents: true, quietSides: true })],
  ['two parents, overwritten', 'recursion', hasty({ keepsFirst: false, beyond: 'no-centres' })],
  [
    'a missed corner of the map, no decay',
    'unset no-decay',
    quirky({ skips: (x, y) => x > 64 && y > 64 }, { roughness: 0 }),
  ],
  [
    'a divisor of 5, no decay',
    'parents no-decay',
    quirky({ place: (parents, offset) => 0.8 * mean(parents) + offset }, { roughness: 0 }),
  ],
  ['three bugs', 'border biased no-decay', oneSided(quirky({ edge: 'zero' }, { roughness: 0 }))],
])('%s: %s', (_, kinds, program, words = /./) => {
  const random = seeded(3);
  const draw = () => 2 * random() - 1;
  const grid = program({
    size: 129,
    roughness: 1,
    amplitude: 50,
    corners: [90, 60, 120, 75],
    draw,
  });
  const { findings } = inspect(fieldOf(grid));
  expect(findings.map(({ kind }) => kind).join(' ')).toBe(kinds);
  expect(
    findings.map(({ title, evidence, cause }) => `${title} ${evidence} ${cause}`).join(),
  ).toMatch(words);
});

test.each(Object.entries(VARIANTS))('%s is not accused', (_, style) => {
  for (let seed = 0; seed < 6; seed++) {
    const { name, field } = runStyle(style, seed);
    expect(verdictFor(inspect(field)), name).not.toBe('faulty');
  }
});

test.each(Object.entries(SUBTLE_BUGS))('%s gets no tick', (_, style) => {
  for (const seed of [1, 2, 3, 5]) {
    const { name, field } = runStyle(style, seed);
    expect(inspect(field).isSound, name).toBe(false);
  }
});

test('one-sided draws under a sea are at most biased', () => {
  const shallow: typeof VARIANTS.x = (setup, random) =>
    VARIANTS['a shallow sea']({ ...setup, draw: random }, random);
  for (let seed = 0; seed < 6; seed++) {
    const { findings } = inspect(runStyle(shallow, seed).field);
    expect(findings.filter(({ kind }) => kind !== 'biased')).toEqual([]);
  }
});

test('no sound program is accused', { timeout: 120_000 }, () => {
  for (let seed = 0; seed < 96; seed++) {
    const { name, field } = soundCase(seed, [65, 65, 129]);
    expect(inspect(field).findings, name).toEqual([]);
  }
});

test(
  'a mutant gets a tick only if it is still valid, and a finding only if not',
  { timeout: 120_000 },
  () => {
    const judged = [...judgeMutants(PROGRAMS[0], 1)];
    expect(judged.length).toBeGreaterThan(100);
    for (const { description, isValid, inspection } of judged) {
      const { isSound, findings, caveats, roughness } = inspection;
      expect(isValid ? findings.length > 0 : isSound, description).toBe(false);
      expect(isSound || findings.length + caveats.length > 0, description).toBe(true);
      if (roughness !== null && roughness < 0.05) {
        expect(
          findings.map(({ kind }) => kind),
          description,
        ).toContain('no-decay');
      }
      for (const { title, evidence, cause, points } of findings) {
        expect(title + evidence + cause, description).not.toMatch(/NaN|undefined|Infinity/);
        expect(points.length, description).toBeLessThanOrEqual(200);
      }
    }
  },
);
