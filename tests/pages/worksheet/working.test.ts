import fc from 'fast-check';
import { expect, test } from 'vitest';
import '../../../src/app/lists.ts';
import { stepWorking } from '../../../src/pages/exercises/kinds/fill.ts';
import { sheetFor } from '../../../src/pages/exercises/sheet.ts';
import { sheetWithEasyOffsets, workOnPaper } from '../../../src/pages/worksheet/working.ts';

const whole = fc.integer({ min: -60, max: 60 });
const hundredths = (text: string) =>
  (text.replace(/−\s*/g, '-').match(/-?[\d.]+/g) ?? []).map((each) => Math.round(100 * +each));

test('with own numbers, offsets are whole, and every line of the key is what the sheet asks for', () => {
  const own = fc.record({
    corners: fc.tuple(whole, whole, whole, whole),
    offsets: fc.array(fc.option(whole), { maxLength: 5 }),
  });
  const property = fc.property(fc.nat(9999), own, (seed, numbers) => {
    const sheet = sheetWithEasyOffsets(seed, numbers);
    const [a, b, c, d] = numbers.corners.map((corner) => 100 * corner);
    const boxes: Record<string, number> = { '0,0': a, '4,0': b, '4,4': c, '0,4': d };
    for (const step of workOnPaper(sheet)) {
      const [, sum, count, sign, average, last] = /^\((.*)\) ÷ (\d) (.) (.*), and (.*)$/.exec(
        stepWorking(step),
      )!;
      const parents = hundredths(sum);
      expect(parents).toEqual(step.parents.map(({ x, y }) => boxes[`${x},${y}`]));
      const exact = parents.reduce((one, other) => one + other) / Number(count);
      const rounded = Math.sign(exact) * Math.round(Math.abs(exact)) + 0;
      expect([sign, ...hundredths(average)]).toEqual([rounded === exact ? '=' : '≈', rounded]);
      const [from, offset, height] = hundredths(last);
      expect([from, Math.abs(offset % 100), height]).toEqual([rounded, 0, rounded + offset]);
      expect(offset / 100).toBe(numbers.offsets[step.index] ?? offset / 100);
      expect(Math.abs(height / 100 - sheet.steps[step.index].height)).toBeLessThan(0.02);
      boxes[`${step.x},${step.y}`] = height;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test('without own numbers, a seed keeps its sheet', () => {
  for (let seed = 0; seed < 50; seed++)
    expect(sheetWithEasyOffsets(seed, {}).settings).toEqual(sheetFor(seed).settings);
});
