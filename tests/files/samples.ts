import { expect } from 'vitest';
import { readHeightMap } from '../../src/files/read.ts';

export const gridOf = (columns, rows, heightAt) =>
  Array.from({ length: rows }, (_, y) => Array.from({ length: columns }, (_, x) => heightAt(x, y)));

/** The same heights as in printouts/make.py. */
export const bumpy = (x, y) => (((7 * x * x + 13 * y + 5 * x * y) % 211) - 100) / 8;

export const table = (rows, separator = ',') => rows.map((row) => row.join(separator)).join('\n');

export const read = (input, name = '') =>
  readHeightMap(typeof input === 'string' ? new TextEncoder().encode(input) : input, name);

export const heightsIn = (input, name = '') => Array.from(read(input, name).field.heights);

/** A crash is a TypeError or a RangeError. A message is a plain Error, in whole sentences. */
export function expectFieldOrMessage(input, name) {
  let field;
  try {
    field = read(input, name).field;
  } catch (error) {
    expect(error.constructor, error.stack).toBe(Error);
    expect(error.message).toMatch(/^(Th|No |Block ).{15,300}[.?]$/s);
    expect(error.message).not.toMatch(/(line|row|column) (NaN|undefined)/);
    return;
  }
  expect(Math.log2(field.size - 1) % 1).toBe(0);
  expect(field.heights).toHaveLength(field.size ** 2);
  expect(field.heights.every(Number.isFinite)).toBe(true);
}
