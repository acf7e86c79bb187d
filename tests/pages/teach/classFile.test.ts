import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { deflateSync, inflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { BUILT_IN, type Lecture } from '../../../src/pages/present/lecture.ts';
import { readClass, readClassFile, writeClass } from '../../../src/pages/teach/classFile.ts';
import { readClassLink, writeClassLink } from '../../../src/pages/teach/classLink.ts';
import { completePreset } from '../../../src/state/settings.ts';
import '../../../src/app/lists.ts';

const fragmentFor = (lecture: Lecture) => writeClassLink(lecture).split('#')[1];
const pack = (text: string) => `class=${deflateSync(text).toString('base64url')}`;
const played = ({ slides }: Lecture) =>
  slides.map(({ preset, ...slide }) => ({
    ...slide,
    place: undefined,
    preset: completePreset(preset),
  }));
const fixture = (name: string) => readFileSync(`tests/pages/teach/fixtures/${name}`);
const SOUND = { caption: 'Fine', link: '?size=5' };
const fileWith = (changes: object) =>
  JSON.stringify({
    format: 'fractal-terrain-class',
    version: 1,
    title: '',
    slides: [],
    ...changes,
  });

test('the built-in class is a class like any other', () => {
  expect(played(readClass(writeClass(BUILT_IN)))).toEqual(played(BUILT_IN));
  expect(played(readClassLink(fragmentFor(BUILT_IN)))).toEqual(played(BUILT_IN));
});

test('the example in the docs opens', () => {
  const [, example] = /```json\n(.*?)```/s.exec(readFileSync('docs/teaching.md', 'utf8'))!;
  expect(readClass(example).slides[1].preset).toMatchObject({ size: 5, step: 1, offsets: [7] });
});

test('a link is the file in zlib and base64url, whatever its captions', () => {
  fc.assert(
    fc.property(fc.array(fc.string({ unit: 'grapheme' })), (captions) => {
      const lecture = { title: 'T', slides: captions.map((caption) => ({ caption, preset: {} })) };
      const text = inflateSync(Buffer.from(fragmentFor(lecture).slice(6), 'base64url')).toString();
      expect(text).toBe(writeClass(lecture));
      expect(readClassLink(`${pack(text)}).`).slides.map(({ caption }) => caption)).toEqual(
        captions,
      );
    }),
    { seed: 1, numRuns: 50 },
  );
});

test.each([
  [fileWith({ slides: [SOUND, { ...SOUND, link: 'size=6' }] }), /^Slide 2: in its link, size must/],
  [fileWith({ slides: [SOUND, { link: '' }] }), 'Slide 2: “caption” is missing.'],
  [fileWith({ slides: [{ ...SOUND, plays: 1 }] }), 'Slide 1: “plays” must be true or false.'],
  [fileWith({ slides: [{ ...SOUND, html: '' }] }), 'Slide 1: “html” is not part of the format.'],
  [fileWith({ slides: [SOUND, null] }), 'Slide 2 must be an object.'],
  [fileWith({ slides: [{ ...SOUND, caption: 'x'.repeat(301) }] }), /Slide 1.*at most 300/],
  [fileWith({ slides: [SOUND, SOUND, SOUND] }).slice(0, -10), /^Slide 3 is cut short/],
  [
    fileWith({ slides: [SOUND, { ...SOUND, caption: '@' }] }).replace('@', '\\sqrt'),
    /^Slide 2 .*JSON/,
  ],
  [fileWith({ slides: Array.from({ length: 201 }, () => SOUND) }), /at most 200, not 201/],
  [fileWith({ title: 'x'.repeat(200_000) }), 'at most 200 kB'],
  [fileWith({ version: 3 }), /version 3 .* reads versions 1 and 2/],
  [fileWith({ slides: [{ caption: '' }] }), 'Slide 1 needs a “link”, or “lines”'],
  [fileWith({ slides: [{ ...SOUND, lines: [] }] }), 'Slide 1 has both'],
  [fileWith({ slides: [{ ...SOUND, parts: ['sky'] }] }), /“parts.0” must be one of grid/],
  [fileWith({ numbers: { corners: [1, 2, 3] } }), /“numbers.corners” must be/],
  ['[[1, 2], [3, 4]]', 'It is not a class'],
  ['', 'It is empty.'],
  ['```json\n{}\n```', 'starts with “{”'],
])('damage %# is named, in a file and in a link', (text, message) => {
  expect(() => readClass(text)).toThrow(message);
  expect(() => readClassLink(pack(text))).toThrow(text ? message : 'cut short');
});

test('a file and a link that version 1 wrote open whole', () => {
  const file = fixture('version1.json.txt');
  const { title, slides } = JSON.parse(file.toString());
  const fragment = fixture('version1.link.txt').toString().split('#')[1];
  for (const lecture of [readClassFile(file), readClassLink(fragment)])
    expect(JSON.parse(writeClass(lecture))).toMatchObject({ title, slides });
});

const TYPED = `{
  "format": "fractal-terrain-class", "version": 2, "title": "Café",
  "slides": [
    { "caption": "One", "link": "?size=5" },
    { "caption": "$@$", "lines": ["a", "b"] }
  ]
}`;

test.each([
  [Buffer.from(TYPED, 'latin1'), 'It is not UTF-8 text'],
  ...['frac{1}{4}', 'times 2', 'beta', 'rho', 'neq 0', 'sqrt{2}', 'uparrow'].map(
    (tex) => [TYPED.replace('@', `\\${tex}`), /^Line 5 has \\\w+ with one backslash/] as const,
  ),
  [TYPED.replace('] }', '] },'), 'Line 5 has a comma after the last item'],
  [TYPED.replace('5" },', '5" }'), 'Line 4 lacks a comma'],
  [TYPED.replace('2,', 'NaN,'), 'Line 2 has a word without quotes'],
  [TYPED.replace('"One"', '“One”'), 'Line 4 has curly or single quotes'],
  [TYPED.replace('"slides": [', '"slides": [ // ours'), 'Line 3 has a comment'],
])('slip %# in a file that was typed is named', (text, message) => {
  expect(() => readClassFile(Buffer.from(text))).toThrow(message);
});

test('a file opens in UTF-8 or UTF-16, with a byte-order mark and Windows’ line ends', () => {
  const saved = `\ufeff${TYPED.replaceAll('\n', '\r\n')}`;
  for (const encoding of ['utf8', 'utf16le'] as const)
    expect(readClassFile(Buffer.from(saved, encoding))).toEqual(readClass(TYPED));
});

test('whatever the page saves, it opens again', () => {
  const text = fc.string({ unit: fc.constantFrom(...'\\\n\t\r\f\b"$uebfo'.split('')) });
  fc.assert(
    fc.property(text, fc.array(text), (caption, lines) => {
      const numbers = { corners: [1, 2.5, -3, 4] as const, offsets: [null, 7], isOn: false };
      const lecture = { title: caption, numbers, slides: [{ caption, lines, preset: {} }] };
      expect(readClassFile(Buffer.from(writeClass(lecture)))).toEqual(lecture);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a link that is cut or altered anywhere never opens as another class', () => {
  const whole = fragmentFor(BUILT_IN);
  expect(() => readClassLink(whole.slice(0, whole.length / 2))).toThrow(/slide \d\d/i);
  fc.assert(
    fc.property(fc.integer({ min: 10, max: whole.length - 2 }), (at) => {
      const altered = whole.slice(0, at) + (whole[at] === 'A' ? '_' : 'A') + whole.slice(at + 1);
      for (const link of [whole.slice(0, at), altered])
        expect(() => readClassLink(link)).toThrow(/cut short|at most 200 kB/);
    }),
    { seed: 1, numRuns: 60 },
  );
});
