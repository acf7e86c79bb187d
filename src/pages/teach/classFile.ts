import * as v from 'valibot';
import { STAGE_PARTS } from '../../stage/parts.ts';
import { readLink, writeLink } from '../../state/link.ts';
import { viewName } from '../../state/registry.ts';
import { quote, findQuery } from '../../state/settingKinds.ts';
import { completePreset, MAX_SLIDES, type Preset } from '../../state/settings.ts';
import { RULES, type Rule } from '../../terrain/parameters.ts';
import type { Lecture, Slide } from '../present/lecture.ts';
import { explainJson, findLoneBackslash, Json } from './explainJson.ts';

// The format is described in docs/teaching.md.

const FORMAT = 'fractal-terrain-class';
/** Version 2 only adds fields, so one reader serves both. */
const VERSIONS = [1, 2];
export const MAX_CLASS_BYTES = 200_000;
export const MAX_CAPTION = 300;
export const MAX_TITLE = 80;
export const MAX_LINES = 40;

export const TOO_LARGE = `A class can be at most ${MAX_CLASS_BYTES / 1000} kB.`;

const text = (longest: number): v.GenericSchema<string> =>
  v.pipe(v.string('must be text'), v.maxLength(longest, `must be at most ${longest} characters`));
const Cue = v.optional(v.boolean('must be true or false'));
const explainObject = ({ expected }: v.StrictObjectIssue): string =>
  expected === 'Object'
    ? 'must be an object'
    : expected === 'never'
      ? 'is not part of the format'
      : 'is missing';

const following = <Value>(rule: Rule<Value>): v.GenericSchema<Value> =>
  v.custom<Value>(rule.accepts, `must be ${rule.allowed}`);
const Lines = v.pipe(
  v.array(text(MAX_CAPTION), 'must be a list'),
  v.maxLength(MAX_LINES, `must number at most ${MAX_LINES}`),
);
const Part = v.picklist(STAGE_PARTS, `must be one of ${STAGE_PARTS.join(', ')}`);

const Header = v.object({ format: v.literal(FORMAT), version: v.number() });
const SavedSlide = v.strictObject(
  {
    scene: v.optional(text(MAX_TITLE)),
    caption: text(MAX_CAPTION),
    link: v.optional(v.string('must be text')),
    parts: v.optional(v.array(Part, 'must be a list')),
    lines: v.optional(Lines),
    isCode: Cue,
    plays: Cue,
    shares: Cue,
    hidesAnswer: Cue,
    takesNumbers: Cue,
  },
  explainObject,
);
const SavedNumbers = v.strictObject(
  {
    corners: v.optional(following(RULES.corners)),
    offsets: v.optional(following(RULES.offsets), []),
    isOn: v.optional(v.boolean('must be true or false'), true),
  },
  explainObject,
);
const SavedClass = v.strictObject(
  {
    ...Header.entries,
    title: text(MAX_TITLE),
    numbers: v.optional(SavedNumbers),
    slides: v.pipe(
      v.array(v.unknown(), 'must be a list'),
      v.maxLength(
        MAX_SLIDES,
        ({ received }) => `must number at most ${MAX_SLIDES}, not ${received}`,
      ),
    ),
  },
  explainObject,
);

function check<Value>(
  schema: v.GenericSchema<unknown, Value>,
  data: unknown,
  where: string,
): Value {
  const { success, output, issues } = v.safeParse(schema, data, { abortEarly: true });
  if (success) return output;
  const field = v.getDotPath(issues[0]);
  throw new Error(`${where}${field ? `: ${quote(field)}` : ''} ${issues[0].message}.`);
}

/** What a slide keeps of any settings: the figure, without the page around it. */
export function keepFigure(preset: Preset): Preset {
  const show = viewName(completePreset(preset));
  const { view: _view, class: _class, scene: _scene, beat: _beat, ...figure } = preset;
  return { ...figure, show };
}

function readSlide(data: unknown, at: number): Slide {
  const where = `Slide ${at + 1}`;
  const { link, ...slide } = check(SavedSlide, data, where);
  if (slide.lines && link !== undefined) throw new Error(`${where} has both “link” and “lines”.`);
  if (slide.lines) return { ...slide, preset: {} };
  if (link === undefined) throw new Error(`${where} needs a “link”, or “lines” for a text slide.`);
  const { given, problems } = readLink(findQuery(link));
  if (problems.length > 0) throw new Error(`${where}: in its link, ${problems[0]}`);
  return { ...slide, preset: keepFigure(given) };
}

function checkBytes(json: string): string {
  if (new Blob([json]).size > MAX_CLASS_BYTES) throw new Error(TOO_LARGE);
  return json;
}

/** Throws an error that names the slide and the cause. */
export function readClass(json: string): Lecture {
  const parsed = v.safeParse(Json, checkBytes(json));
  if (!parsed.success) throw new Error(explainJson(json));
  const data = parsed.output;
  if (!v.is(Header, data))
    throw new Error(
      `It is not a class: it needs "format": "${FORMAT}" and a number as its "version".`,
    );
  if (!VERSIONS.includes(data.version)) {
    throw new Error(
      `It is in version ${data.version} of the format, and this page reads versions ${VERSIONS.join(' and ')}.`,
    );
  }
  const { title, numbers, slides } = check(SavedClass, data, 'The class');
  return { title, numbers, slides: slides.map(readSlide) };
}

function decode(bytes: Uint8Array): string {
  const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.subarray(0, 2).join()];
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Error('It is not UTF-8 text. If it is a class, save it again as UTF-8.');
  }
}

/** A file may have been edited by hand, unlike a link or a draft. */
export function readClassFile(bytes: Uint8Array): Lecture {
  if (bytes.length > MAX_CLASS_BYTES) throw new Error(TOO_LARGE);
  const json = decode(bytes);
  const slip = /^\s*\{/.test(json) && findLoneBackslash(json);
  if (slip) throw new Error(slip);
  return readClass(json);
}

/** `\n` before a letter could be taken for TeX with one backslash, and these spellings cannot. */
function writeJson(value: unknown): string {
  return JSON.stringify(value).replace(/\\(.)/g, (escape, letter: string) => {
    const code = { b: '8', t: '9', n: 'a', f: 'c', r: 'd' }[letter];
    return code ? `\\u000${code}` : escape;
  });
}

function writeSlide(slide: Slide, at: number): string {
  const { scene, caption, lines, preset, parts, isCode } = slide;
  const { plays, shares, hidesAnswer, takesNumbers } = slide;
  if (lines) check(v.object({ lines: Lines }), slide, `Slide ${at + 1}`);
  const body = lines ? { lines, isCode } : { link: writeLink(completePreset(preset)), parts };
  return `    ${writeJson({ scene, caption, ...body, plays, shares, hidesAnswer, takesNumbers })}`;
}

/** One slide a line, which is easy to edit and to compare. Throws if the class is over a limit. */
export function writeClass({ title, numbers, slides }: Lecture): string {
  if (slides.length > MAX_SLIDES) throw new Error(`A class can have at most ${MAX_SLIDES} slides.`);
  const own = numbers && { corners: numbers.corners, offsets: numbers.offsets, isOn: numbers.isOn };
  return checkBytes(`{
  "format": "${FORMAT}",
  "version": ${VERSIONS.at(-1)},
  "title": ${writeJson(title)},${own ? `\n  "numbers": ${writeJson(own)},` : ''}
  "slides": [
${slides.map(writeSlide).join(',\n')}
  ]
}
`);
}
