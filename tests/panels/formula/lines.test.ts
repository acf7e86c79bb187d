import fc from 'fast-check';
import { runInThisContext } from 'node:vm';
import { expect, test } from 'vitest';
import { plainOf } from '../../../src/panels/formula/maths.ts';
import { stepLines } from '../../../src/panels/formula/stepLines.ts';
import { stepNotes } from '../../../src/panels/formula/stepNotes.ts';
import { diamondSquare } from '../../../src/terrain/index.ts';
import { narrate } from '../../../src/text/narration.ts';

const stepOf = (params, index) => diamondSquare(params, index).next().value;
const plain = (step, reveal = 'height') =>
  stepLines(step, reveal, false).map(([left, right]) => plainOf([left ?? '', right]).trim());
// The JavaScript engine is the oracle for what a line says.
const evaluate = (text) => runInThisContext(text.replaceAll('−', '-').replaceAll('×', '*'));

test('a border step divides by 3', () => {
  const [rule, numbers, sum] = plain(
    stepOf({ size: 3, roughness: 1, amplitude: 0, seed: 1, corners: [0, 0, 12, 0] }, 3),
  );
  expect(rule).toBe('P = (N + S + W) / 3 + scale × draw');
  expect(numbers).toContain('(0 + 12 + 3) / 3 + 0 ×');
  expect(sum).toBe('= 5 + 0 = 5');
});

const anyStep = fc
  .record({
    size: fc.constant(65),
    roughness: fc.constantFrom(0, 0.5, 1, 1.1, 2, 3),
    amplitude: fc.constantFrom(0, 0.001, 1, 48, 1e6),
    seed: fc.nat(),
    corners: fc.constantFrom([0, 0, 0, 0], [12, 36, 0, -24], [1000.5, 1000, 1000, 1000]),
    edges: fc.constantFrom('available', 'border'),
  })
  .chain((params) =>
    fc.oneof(fc.nat(20), fc.nat(4220)).map((index) => ({ params, step: stepOf(params, index) })),
  );

test('every = is exact and every ≈ is close', () => {
  fc.assert(
    fc.property(anyStep, ({ step }) => {
      const [, numbers, sum] = plain(step);
      const parts = `${numbers} ${sum}`.split(/([=≈])/).slice(1);
      const largest = Math.max(...step.parents.map(({ height }) => Math.abs(height)));
      for (let at = 0; at < parts.length; at += 2) {
        const before = at === 0 ? step.height : evaluate(parts[at - 1]);
        const error = Math.abs(evaluate(parts[at + 1]) - before);
        expect(error).toBeLessThanOrEqual(
          parts[at] === '='
            ? 1e-9 * (largest + step.scale)
            : 0.02 * (step.scale || largest) + 1e-4 * largest,
        );
      }
    }),
    { seed: 2, numRuns: 400 },
  );
});

test('at roughness 2 the last offsets still show digits', () => {
  const params = { size: 257, roughness: 2, amplitude: 50, seed: 3 };
  expect(plain(stepOf(params, 60_000))[2]).toMatch(/\+ \(?−?0\.00\d+/);
});

test('a prediction shows each number only after its question', () => {
  const params = {
    size: 5,
    roughness: 0.7,
    amplitude: 83,
    seed: 4,
    corners: [11.1, 27.3, 5.9, 41.7],
  };
  const step = stepOf(params, 5);
  const said = (reveal) =>
    [
      ...plain(step, reveal),
      ...stepNotes(step, reveal, params).map(({ text }) => text),
      narrate({ step, reveal }),
    ].join(' ');
  const secrets = [step.parents[0].height, step.average, step.scale, step.height].map((value) =>
    Math.abs(value).toFixed(1),
  );
  const told = ['place', 'parents', 'average', 'range', 'height'].map((reveal) =>
    secrets.filter((secret) => said(reveal).includes(secret)),
  );
  expect(told).toEqual([0, 1, 2, 3, 4].map((count) => secrets.slice(0, count)));
});
