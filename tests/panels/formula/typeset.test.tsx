import katex from 'katex';
import { prerender } from 'react-dom/static';
import { expect, test } from 'vitest';
import { Formula } from '../../../src/panels/formula/Formula.tsx';
import { KATEX_OPTIONS } from '../../../src/panels/formula/katexOptions.ts';
import { SumFormula } from '../../../src/panels/formula/SumFormula.tsx';
import { diamondSquare, generate } from '../../../src/terrain/index.ts';
import { REVEALS } from '../../../src/terrain/moment.ts';

const params = {
  size: 9,
  roughness: 1.3,
  amplitude: 20,
  seed: 1,
  corners: [1, -2.5, 0, 1 / 3],
  edges: 'available',
};
const field = generate(params);
const [step] = diamondSquare(params, 8);
const formula = (moment, props) => (
  <Formula
    moment={{ field, placed: 9, step, reveal: 'height', ...moment }}
    params={params}
    {...props}
  />
);
const sum = (count, brief) => (
  <SumFormula
    params={{ ...params, method: 'simplex' }}
    count={count}
    point={{ x: 4, y: 4 }}
    brief={brief}
  />
);

async function htmlOf(element) {
  const errors = [];
  const { prelude } = await prerender(element, { onError: (error) => void errors.push(error) });
  expect(errors).toEqual([]);
  return new Response(prelude).text();
}

test.each([
  ['the corners', formula({ step: null })],
  ['a recovered step', formula({}, { params: undefined })],
  ['a brief step', formula({}, { brief: true })],
  ...REVEALS.map((reveal) => [`a step up to its ${reveal}`, formula({ reveal })]),
  ['no octave', sum(0)],
  ['three octaves', sum(3)],
  ['a brief sum', sum(1, true)],
])('the page says what KaTeX itself would for %s', async (_name, element) => {
  const html = await htmlOf(element);
  const textOf = (markup) => markup.replace(/<[^>]*>/g, '');
  const cells = [...html.matchAll(/<annotation[^>]*>([^<]*)/g)].map(([, tex]) => tex);
  expect(cells.length).toBeGreaterThan(0);
  for (const tex of cells)
    expect(textOf(html)).toContain(textOf(katex.renderToString(tex, KATEX_OPTIONS)));
});

test('the sum ends on the height that generate gives', async () => {
  const height = generate({ ...params, method: 'simplex' }).heights[4 * 9 + 4];
  const [, written] = /underset\{\\text\{height\}\}\{([^}]+)\}/.exec(await htmlOf(sum(3)));
  expect(Number(written.replace('−', '-'))).toBeCloseTo(height, 1);
});
