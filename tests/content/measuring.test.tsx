import { range } from 'd3-array';
import { expect, test } from 'vitest';
import '../../src/app/lists.ts';
import { DEFAULTS, type Preset } from '../../src/state/settings.ts';
import { subdividedPicture } from '../../src/state/specs.ts';
import { generate } from '../../src/terrain/generate.ts';
import { coverCoast, findHalfwaySea, fitDimension } from '../../src/terrain/measure/boxes.ts';
import { measureDifferences } from '../../src/terrain/measure/differences.ts';
import { fitExponent } from '../../src/terrain/measure/powerLaw.ts';
import { flipWalks } from '../../src/terrain/measure/walks.ts';
import { readProse } from './readProse.tsx';

const SEEDS = [DEFAULTS.seed, ...range(80_001, 80_006)];

/** What a phrase shows to a reader who had turned the offsets off and raised a corner. */
function fieldAfter(phrase: Preset, seed: number) {
  return generate(
    subdividedPicture({ ...DEFAULTS, seed, amplitude: 0, corners: [0, 0, 400, 0], ...phrase }),
  );
}

const why = readProse('why');
const dimension = readProse('dimension');

test.each(SEEDS)('what “why” says holds for seed %i', (seed) => {
  const { phrases, quoted } = why;
  const { spreads } = flipWalks(seed);
  expect(spreads[phrases['100 flips'].flips!] / quoted(/about (\d+) after 100 flips/)).toBeCloseTo(
    1,
    1,
  );
  expect(spreads[phrases['400'].flips!] / quoted(/only (\d+) after 400/)).toBeCloseTo(1, 1);
  expect(spreads[200] / spreads[400]).toBeCloseTo(quoted(/≈([\d.]+) of the spread/), 1);

  const slope = (phrase: string) =>
    fitExponent(measureDifferences(fieldAfter(phrases[phrase], seed)))!;
  for (const phrase of ['0.3', '0.7'])
    expect(Math.abs(slope(phrase) - Number(phrase))).toBeLessThan(0.13);
  // The text gives one digit, and seeds differ by up to 0.05.
  expect(Math.abs(slope('0.7') - quoted(/at 0.7 it reads about (\d\.\d)/))).toBeLessThan(0.06);
  expect(slope('at 2')).toBeCloseTo(quoted(/stopped at (\d)/), 1);
});

test('“why” leaves the word dimension to the section that explains it', () => {
  expect(why.text).not.toMatch(/dimension/i);
});

test.each(SEEDS)('what “dimension” says holds for seed %i', (seed) => {
  const { phrases, quoted } = dimension;
  const measure = (phrase: string) => {
    const field = fieldAfter(phrases[phrase], seed);
    return fitDimension(coverCoast(field, findHalfwaySea(field)))!;
  };
  expect(Math.abs(measure('smaller') - quoted(/dimension is about ([\d.]+)/))).toBeLessThan(0.13);
  // One map's coast is short at this roughness, so seeds differ by up to 0.1.
  expect(Math.abs(measure('at 1') - quoted(/still reads about (\d\.\d)/))).toBeLessThan(0.12);
  expect(dimension.text).toContain('nearly triples');
  expect(Math.round(2 ** measure('smaller'))).toBe(3);
  expect(
    Math.abs(measure('the coast is a plain line') - quoted(/line of dimension (\d)/)),
  ).toBeLessThan(0.1);
});

test('the default that “dimension” quotes is the real one', () => {
  expect(dimension.phrases[`Our default of ${DEFAULTS.roughness}`].roughness).toBe(
    DEFAULTS.roughness,
  );
});
