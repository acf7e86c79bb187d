import { expect, test } from 'vitest';
import { diamondSquare, generate } from '../../src/terrain/index.ts';
import { narrate, narratePair } from '../../src/text/narration.ts';

function firstStep(offset: number, reveal = 'height') {
  const params = {
    size: 3,
    roughness: 1,
    amplitude: 20,
    seed: 1,
    corners: [12, 36, 0, -24],
    offsets: [offset],
  };
  const [step] = diamondSquare(params);
  return { field: generate(params), placed: 1, step, reveal };
}

const plain = (text: string) => text.replaceAll('\u00a0', ' ');

test('a step is told in the order of its sum', () => {
  expect(plain(narrate(firstStep(-18)))).toBe(
    'The centre (1, 1): the average of its four corners is 6. Adding the offset set by hand, −18, gives −12.',
  );
});

test('a comparison gives each side’s sum, or the one that they share', () => {
  expect(plain(narratePair(firstStep(-18), firstStep(4)))).toBe(
    'At (1, 1), average + offset is 6 − 18 = −12 on the left, and 6 + 4 = 10 on the right.',
  );
  expect(plain(narratePair(firstStep(4), firstStep(4)))).toContain('6 + 4 = 10 on both sides');
});

test('no range is asked before the scale is taught, nor promised of an offset set by hand', () => {
  expect(narrate(firstStep(4, 'average'))).toContain('range');
  expect(narrate(firstStep(4, 'average'), false)).not.toContain('range');
  expect(narrate(firstStep(400, 'range'))).not.toContain('either side');
});
