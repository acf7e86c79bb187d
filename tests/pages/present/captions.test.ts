import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SCENES } from '../../../content/scenes.ts';
import { BUILT_IN, SHORT } from '../../../src/pages/present/lecture.ts';
import { splitCaption } from '../../../src/pages/present/splitCaption.ts';
import { typesetCaption } from '../../../src/pages/present/typesetCaption.ts';

const TEXTS = BUILT_IN.slides.flatMap(({ caption, lines = [] }) => [caption, ...lines]);

test.each([
  ['Times $2^{-r}$, twice', ['Times ', { tex: '2^{-r}' }, ', twice']],
  [String.raw`$$a$$\(b\)`, [{ tex: 'a' }, { tex: 'b' }]],
  ['From $5 to $10', ['From $5 to $10']],
  ['De 5 $ à 10 $ chacun', ['De 5 $ à 10 $ chacun']],
  ['$ x^2 $ and $ r $', [{ tex: ' x^2 ' }, ' and ', { tex: ' r ' }]],
  [String.raw`\$x$ or $\$$`, ['$', 'x$ or ', { tex: String.raw`\$` }]],
])('%s is split into words and maths', (caption, parts) => {
  expect(splitCaption(caption).filter((part) => part !== '')).toEqual(parts);
});

test.each([
  String.raw`\def\a{xxxxxxxx}\def\b{\a\a\a\a\a\a\a\a}\def\c{\b\b\b\b\b\b\b\b}\c\c\c\c\c\c`,
  String.raw`\newcommand\a[1]{#1#1#1#1#1#1#1#1}\a{\a{\a{xxxxxxxx}}}`,
  String.raw`\let\d\gdef\d\a{x}`,
  String.raw`\begin{alignedat}{999999999}x\end{alignedat}`,
])('%s is refused before it can grow', (source) => {
  expect(typesetCaption(source)).toEqual({ problem: expect.stringContaining('cannot use \\') });
});

test('maths that sets to a great size is refused, and a long sum is not', () => {
  expect(typesetCaption('x_1^2'.repeat(59) + '\\LaTeX'.repeat(20))).toEqual({
    problem: 'too much maths for a slide',
  });
  expect(typesetCaption(String.raw`\frac{a_1}{b^2} \ne \dots`.repeat(10))).toHaveProperty('html');
});

test('the built-in class has sound TeX, and one slide at each place', () => {
  for (const part of TEXTS.flatMap(splitCaption)) {
    if (typeof part !== 'string') expect(typesetCaption(part.tex), part.tex).toHaveProperty('html');
  }
  const places = BUILT_IN.slides.map(({ place }) => `${place.scene}.${place.beat}`);
  expect(new Set(places).size).toBe(places.length);
});

test('the class and its plan have one name for each thing', () => {
  const plan = SCENES.flatMap(({ question = '', task = '', misconception = [] }) => [
    question,
    task,
    ...misconception,
  ]);
  const otherNames = /nudge|reach|chance|stage|weight|(?<!simplex )noise/i;
  expect([...TEXTS, ...plan].filter((text) => otherNames.test(text))).toEqual([]);
});

test('the plans take 50 and 20 minutes, and every scene has its picture', () => {
  expect([BUILT_IN.title, SHORT.title]).toEqual([
    'Diamond-square in 50 minutes',
    'Diamond-square in 20 minutes',
  ]);
  const pictures = SCENES.map(({ number }) => `content/scenes/${number}.webp`);
  expect(pictures.filter((path) => !existsSync(path))).toEqual([]);
});

test('only the class that teaches fractals speaks of them', () => {
  const [long, short] = [BUILT_IN, SHORT].map(({ slides }) =>
    slides.find(({ caption }) => caption === 'Recap')!.lines!.join(),
  );
  expect(long).toContain('fractal');
  expect(short).not.toContain('fractal');
});

test('the slide of pseudocode is the lesson’s', () => {
  const { lines } = BUILT_IN.slides.find(({ isCode }) => isCode)!;
  expect(lines!.join('\n')).toBe(readFileSync('content/pseudocode.txt', 'utf8').trimEnd());
});
