import { expect, test } from 'vitest';
import { inspect } from '../../../src/terrain/index.ts';
import { faultyCase, soundCase } from './cases.ts';

const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed);

test('under 1% of sound programs are accused', { timeout: 120_000 }, () => {
  const accused = seeds(208).flatMap((seed) => {
    const { name, field } = soundCase(seed);
    return inspect(field).findings.map(({ kind }) => `${kind}: ${name}`);
  });
  expect(accused.length, accused.join('\n')).toBeLessThan(0.01 * 208);
});

test('at least 95% of faults get one finding, the right one', { timeout: 120_000 }, () => {
  const misnamed = seeds(231).flatMap((seed) => {
    const { kind, name, field } = faultyCase(seed);
    const { findings } = inspect(field);
    for (const { title, evidence, cause, points } of findings) {
      expect(title + evidence + cause, name).not.toMatch(/NaN|undefined|Infinity/);
      expect(points.length, name).toBeGreaterThan(0);
      expect(points.length, name).toBeLessThanOrEqual(200);
      const coordinates = points.flatMap(({ x, y }) => [x, y]);
      expect(
        coordinates.every((at) => Number.isInteger(at) && at >= 0 && at < field.size),
        name,
      ).toBe(true);
    }
    const found = findings.map((finding) => finding.kind).join();
    return found === kind ? [] : [`${found || 'nothing'}: ${name}`];
  });
  expect(misnamed.length, misnamed.join('\n')).toBeLessThanOrEqual(0.05 * 231);
});
