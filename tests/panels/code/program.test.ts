import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import listing from '../../../content/listing.js?listing';
import { programOf } from '../../../src/panels/code/Code.tsx';
import { regionOf } from '../../../src/panels/code/variables.ts';
import { diamondSquare, generate } from '../../../src/terrain/index.ts';

const params = {
  size: 9,
  roughness: 0.7,
  amplitude: 20,
  seed: 12,
  corners: [3, 3, 3, 3],
  edges: 'wrap',
  method: 'diamond-square',
};

test('the copied code runs in Node and prints the terrain on the stage', () => {
  const printed = execFileSync(process.execPath, {
    input: programOf(listing, params),
    encoding: 'utf8',
  });
  expect(printed.trim().split(/[,\n]/).map(Number)).toEqual([...generate(params).heights]);
});

test('every moment has a region to highlight, and every region is reached', () => {
  const reached = [null, ...diamondSquare(params)].map((step) => regionOf({ step }));
  expect(new Set(reached)).toEqual(
    new Set(listing.lines.map(({ region }) => region).filter(Boolean)),
  );
});
