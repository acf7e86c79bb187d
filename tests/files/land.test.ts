import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LAND } from '../../content/land/credit.ts';
import { heightsIn } from './samples.ts';

test('the shipped land equals the reference elevations', () => {
  const png = readFileSync(new URL('../../content/land/jacksboro-257.png', import.meta.url));
  const csv = readFileSync(new URL('../reference/jacksboro-257.csv', import.meta.url), 'utf8');
  const metres = csv
    .trim()
    .split(/[,\s]+/)
    .map(Number);
  expect(metres).toHaveLength(LAND.size ** 2);
  expect(heightsIn(png)).toEqual(metres);
});
