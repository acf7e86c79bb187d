import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  decimalsFor,
  formatCount,
  formatNumber,
  formatRough,
  isAmbiguous,
  isExact,
  parseNumber,
} from '../../src/text/numbers.ts';

const SEEDED = { seed: 2049, numRuns: 500 };

test.each([
  [1e9, 0],
  [100, 0],
  [50, 1],
  [4.42, 2],
  [0.003, 5],
  [1e-30, 12],
  [0, 2],
  [NaN, 2],
])('a scale of %d gets %i decimals', (scale, decimals) => {
  expect(decimalsFor(scale)).toBe(decimals);
});

test.each([
  [100, 0, '100'],
  [100, 2, '100'],
  [0, 2, '0'],
  [-0, 2, '0'],
  [-0.004, 2, '0'],
  [-2.5, 2, '−2.5'],
  [10.996, 2, '11'],
  [1 / 3, 3, '0.333'],
  [3e-7, 9, '0.0000003'],
])('%d to %i decimals reads %s', (value, decimals, text) => {
  expect(formatNumber(value, decimals)).toBe(text);
});

test('rough numbers keep about three digits', () => {
  expect([1234.5678, 23.326, -4.4194, 0.0030518, 0].map(formatRough)).toEqual([
    '1235',
    '23.3',
    '−4.42',
    '0.00305',
    '0',
  ]);
});

test('counts are grouped in thousands', () => {
  expect([0, 999, 1000, 66_045, 4_198_397].map(formatCount)).toEqual([
    '0',
    '999',
    '1,000',
    '66,045',
    '4,198,397',
  ]);
});

test.each([
  [2.5, 1, true],
  [0.1 + 0.2, 2, true],
  [-12, 0, true],
  [2.55, 1, false],
  [1 / 3, 6, false],
  [1e-5, 2, false],
])('%d is shown exactly by %i decimals: %s', (value, decimals, exact) => {
  expect(isExact(value, decimals)).toBe(exact);
});

test.each([
  ['2,5', 2.5],
  [' 2.5 ', 2.5],
  ['.5', 0.5],
  [',5', 0.5],
  ['5.', 5],
  ['+4', 4],
  ['−4', -4],
  ['–4', -4],
  ['- 4', -4],
  ['-0', 0],
  ['1e3', 1000],
  ['1E−2', 0.01],
  ['7/2', 3.5],
  ['7 ÷ −2', -3.5],
  ['\u00a012\n', 12],
])('%j reads as %d', (text, value) => {
  expect(parseNumber(text)).toBe(value);
});

test.each([
  '',
  ' ',
  '-',
  '.',
  'abc',
  '4m',
  '1 2',
  '1,2,3',
  '1.000,5',
  '--4',
  '0x10',
  'Infinity',
  'NaN',
  '1e999',
  '1/0',
  '0/0',
  '1/',
  '1/2/3',
])('%j is not a number', (text) => {
  expect(parseNumber(text)).toBeNull();
});

test('whatever is shown reads back, to within its rounding', () => {
  const value = fc.integer().map((whole) => whole / 7919);
  const property = fc.property(value, fc.nat(5), (shown, decimals) => {
    const error = Math.abs(parseNumber(formatNumber(shown, decimals)) - shown);
    expect(error).toBeLessThanOrEqual(0.52 * 10 ** -decimals);
  });
  fc.assert(property, SEEDED);
});

test('any text gives a finite number or null', () => {
  const text = fc.string({ unit: fc.constantFrom(...'0019.,-−+e/ x'.split('')), maxLength: 7 });
  fc.assert(
    fc.property(text, (typed) => Number.isFinite(parseNumber(typed) ?? 0)),
    SEEDED,
  );
});

test('a comma is ambiguous only where it could separate thousands', () => {
  const texts = ['1,000', '−12,345 ', '0,125', '1,5', '1,0000', '1234,567', '1.000'];
  expect(texts.filter(isAmbiguous)).toEqual(['1,000', '−12,345 ']);
});
