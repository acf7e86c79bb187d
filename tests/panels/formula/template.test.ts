// @vitest-environment jsdom
import katex from 'katex';
import { expect, test } from 'vitest';
import { KATEX_OPTIONS } from '../../../src/panels/formula/katexOptions.ts';
import { TEX } from '../../../src/panels/formula/notation.ts';
import { stepLines } from '../../../src/panels/formula/stepLines.ts';
import { htmlOf, lift, textsOf } from '../../../src/panels/formula/template.ts';
import { diamondSquare } from '../../../src/terrain/index.ts';

const steps = [
  ...diamondSquare({
    size: 9,
    roughness: 1,
    amplitude: 400,
    seed: 6,
    corners: [100, -101, 102.5, 0],
  }),
];
const cells = steps
  .flatMap((step) => stepLines(step, 'height', false)(TEX).flat())
  .map((cell) => `{}${cell}`);

function textOf(html) {
  return Object.assign(document.createElement('div'), { innerHTML: html }).textContent;
}

test('a filled template says what KaTeX itself would', () => {
  for (const tex of new Set(cells)) {
    const direct = textOf(katex.renderToString(tex, KATEX_OPTIONS));
    expect(textOf(htmlOf(lift(tex)))).toBe(direct);
    expect(textsOf(lift(tex)).join('')).toBe(direct);
  }
});

test('a whole grid needs only a few shapes', () => {
  expect(new Set(cells.map((tex) => lift(tex).shape)).size).toBeLessThan(20);
});
