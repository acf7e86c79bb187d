import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import javascript from '../../../content/listing.js?listing';
import python from '../../../content/listing.py?listing';
import javascriptParts from '../../../content/listingParts.js?listing';
import pythonParts from '../../../content/listingParts.py?listing';
import { readHeightMap } from '../../../src/files/read.ts';
import { applyRules, writeListing } from '../../../src/panels/code/listing.ts';
import { METHODS } from '../../../src/terrain/methods.ts';
import { findDeparture, writeProgram } from '../../../src/panels/code/program.ts';
import { findRegion } from '../../../src/panels/code/variables.ts';
import { drawsByHand } from '../../../src/terrain/byHand.ts';
import { diamondSquare, generate, inspect } from '../../../src/terrain/index.ts';
import { resolveParams } from '../../../src/terrain/parameters.ts';
import { USUAL, VARIANTS } from '../../terrain/engineFixtures.ts';

describe.each([
  {
    language: 'javascript',
    listing: javascript,
    parts: javascriptParts,
    command: process.execPath,
  },
  { language: 'python', listing: python, parts: pythonParts, command: 'python3' },
])('$language', ({ language, listing, parts, command }) => {
  /** Runs the copied program, requires the engine's heights in its file, and returns them. */
  function runCopy(changes) {
    const params = resolveParams({ ...USUAL, ...changes });
    const folder = mkdtempSync(join(tmpdir(), 'listing-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const program = writeProgram(language, applyRules(listing, parts, params), parts, params);
    writeFileSync(join(folder, 'program'), program);
    execFileSync(command, ['program'], { cwd: folder });
    const { field } = readHeightMap(readFileSync(join(folder, 'terrain.csv')), 'terrain.csv');
    const { heights } = generate(params);
    expect(findDeparture(params)).toBeNull();
    expect(field.size).toBe(params.size);
    expect(heights.findIndex((height, at) => !(Math.abs(height - field.heights[at]) < 1e-9))).toBe(
      -1,
    );
    return field;
  }

  test('the copy saves the terrain on the stage, and Inspect finds it sound', () => {
    expect(inspect(runCopy({ size: 129 })).findings).toEqual([]);
  });

  test.each(VARIANTS)(
    'so it does with $edges edges, $method and offsets set by hand',
    (variant) => {
      runCopy({ ...variant, size: 33, seed: 2 ** 32 - 1, offsets: [400, -2, null, 0, 7, 1e-7] });
    },
  );

  test.each(['available', 'wrap'])('so it does with nudged draws and %s edges', (edges) => {
    const params = { ...USUAL, size: 9, edges, offsets: [null, 5] };
    runCopy({ ...params, draws: drawsByHand(params) });
  });

  test('other rules appear only when chosen, and every line fits a phone', () => {
    expect(writeListing(listing)).not.toMatch(/wrap|border|ends/);
    const lines = VARIANTS.flatMap((variant) =>
      writeListing(applyRules(listing, parts, variant)).split('\n'),
    );
    expect(lines.filter((line) => line.length > 58)).toEqual([]);
  });

  test('every snapshot has a region to highlight', () => {
    const steps = [null, ...diamondSquare({ ...USUAL, size: 5, edges: 'wrap' })];
    expect(new Set([...steps.map((step) => findRegion({ step })), 'place', null])).toEqual(
      new Set(listing.map(({ region }) => region)),
    );
  });
});

test('a copy that cannot give the stage’s heights says why', () => {
  const depart = (changes) => findDeparture(resolveParams({ ...USUAL, ...changes }));
  expect(depart({ amplitude: 0, offsets: [4] })).toContain('amplitude 0');
  expect(depart({ size: 33, draws: new Float64Array(33 * 33) })).toContain('heights differ');
});

test('a method that the listing lacks is not passed off as listed', () => {
  METHODS.lopsided = { ...METHODS.midpoint, label: 'Lopsided' };
  const departure = findDeparture({ ...resolveParams(USUAL), method: 'lopsided' });
  delete METHODS.lopsided;
  expect(departure).toMatch(/still diamond-square’s\. Lopsided/);
});
