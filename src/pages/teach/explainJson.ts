import * as v from 'valibot';

// Browsers word JSON's errors each in their own way, and none names a slide.

const STRING = /"(?:[^"\\]|\\.)*"?/gs;
const SLIDE_START = /(?=\{\s*"(?:scene|caption|link|lines)")/;
const FLAT_OBJECT = /^\{(?:"(?:[^"\\]|\\.)*"|[^"}])*\}/;
export const Json = v.pipe(v.string(), v.parseJson());

/** TeX that JSON takes for a form feed, a backspace, a tab or a line's end, and so reads in silence. */
const SWALLOWED =
  /^\\(?:[bf][a-zA-Z]+|(?:times|text[a-z]*|theta|tau|tanh?|tfrac|tilde|triangle|to|top|right[a-z]*|rho|rangle|rfloor|rceil|rm|neq?|neg|nu|nabla|not|notin)(?![a-zA-Z]))/;
const ESCAPE = /^\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/;

/** Each slip is sought in the text with its strings emptied. */
const SLIPS: [RegExp, string][] = [
  [/[{[,:]\s*[“”„‘’']/, 'has curly or single quotes, where JSON needs straight double ones'],
  [/\/[/*]/, 'has a comment, which JSON does not allow'],
  [/,\s*[\]}]/, 'has a comma after the last item, which JSON does not allow'],
  [/[}\]]\s*[{"]|""\s+"/, 'lacks a comma between two items'],
  [
    /\b(?!true\b|false\b|null\b)[a-zA-Z]{2}/,
    'has a word without quotes, where JSON needs text or a number',
  ],
];

/** Where `index` lies, as the subject of a sentence. */
function locate(text: string, index: number): string {
  return `Line ${text.slice(0, index).split('\n').length}`;
}

/** Names a backslash that was meant for TeX but typed only once, if there is one. */
export function findLoneBackslash(json: string): string | undefined {
  for (const { 0: pair, index } of json.matchAll(/\\./gs)) {
    const rest = json.slice(index, index + 30);
    if (ESCAPE.test(rest) && !SWALLOWED.test(rest)) continue;
    const [command] = /^\\[a-zA-Z]+/.exec(rest) ?? [pair];
    return `${locate(json, index)} has ${command} with one backslash. JSON needs two: \\${command}.`;
  }
}

/** Whether each slide is JSON on its own. */
function checkSlides(json: string): boolean[] {
  const slides = json.split(SLIDE_START).slice(1);
  return slides.map((slide) => v.safeParse(Json, FLAT_OBJECT.exec(slide)?.[0]).success);
}

/** Names the slide at which a class breaks off, if it does. */
export function findCut(json: string): string | undefined {
  const slides = checkSlides(json);
  if (slides.length === 0 || /\]\s*\}\s*$/.test(json)) return undefined;
  return slides.at(-1)
    ? `It is cut short after slide ${slides.length}.`
    : `Slide ${slides.length} is cut short.`;
}

/** Why this text is not JSON. */
export function explainJson(json: string): string {
  if (json.trim() === '') return 'It is empty.';
  if (!/^\s*[{/]/.test(json)) return 'It is not a class, which is JSON that starts with “{”.';
  const bare = json.replace(STRING, (string) => `""${string.replace(/[^\n]/g, '')}`);
  const isWhole = /\}\s*$/.test(bare) && bare.split('{').length === bare.split('}').length;
  for (const [slip, says] of isWhole ? SLIPS : []) {
    const found = slip.exec(bare);
    if (found) return `${locate(bare, found.index)} ${says}.`;
  }
  const slides = checkSlides(json);
  const broken = slides.indexOf(false);
  const isLast = broken < 0 || broken === slides.length - 1;
  const cut = !isWhole && isLast ? findCut(json) : undefined;
  return cut ?? (broken < 0 ? 'It is not valid JSON.' : `Slide ${broken + 1} is not valid JSON.`);
}
