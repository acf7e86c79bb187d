import type { Role } from '../roles.ts';

/**
 * A formula, written once for KaTeX and for plain text. Strings and letters are its values, which
 * change from step to step. The rest is its shape, which seldom does.
 */
export type Maths =
  | string
  | Maths[]
  | { kind: 'letter'; text: string }
  | { kind: 'fixed'; tex: string; text: string }
  | { kind: 'term'; role: Role; body: Maths }
  | { kind: 'labelled'; label: string; body: Maths }
  | { kind: 'fraction'; top: Maths; bottom: Maths };

/** What stands left of the aligned relation, if anything, and the rest. */
export type Line = [left: Maths | null, right: Maths];

export const letter = (text: string): Maths => ({ kind: 'letter', text });
export const fixed = (tex: string, text: string): Maths => ({ kind: 'fixed', tex, text });
export const word = (text: string): Maths => fixed(`\\text{${text}}`, text);
export const term = (role: Role, body: Maths): Maths => ({ kind: 'term', role, body });
export const labelled = (body: Maths, label: string): Maths => ({ kind: 'labelled', label, body });
export const fraction = (top: Maths, bottom: Maths): Maths => ({ kind: 'fraction', top, bottom });

export function bracketed(text: string): string {
  return text.startsWith('−') ? `(${text})` : text;
}

/** `a + b − c`, never `a + b + −c`. An empty term keeps its place in the shape, and shows nothing. */
export function signedSum(terms: { text: string; wrap: (digits: string) => Maths }[]): Maths {
  const first = terms.findIndex(({ text }) => text !== '');
  return terms.map(({ text, wrap }, at) => {
    if (at === 0) return wrap(text);
    if (at === first || text === '') return ['', wrap(text)];
    return [text.startsWith('−') ? ' − ' : ' + ', wrap(text.replace('−', ''))];
  });
}

/** With `asWide`, one character for each that takes up room across the page. */
export function plainOf(maths: Maths, asWide = false): string {
  if (typeof maths === 'string') return maths;
  if (Array.isArray(maths))
    return maths.reduce<string>((all, part) => all + plainOf(part, asWide), '');
  switch (maths.kind) {
    case 'letter':
    case 'fixed':
      return maths.text;
    case 'term':
      return plainOf(maths.body, asWide);
    case 'labelled':
      return plainOf(maths.body, asWide).padEnd(asWide ? 0.7 * maths.label.length : 0);
    case 'fraction':
      return asWide
        ? plainOf(maths.top, true)
        : `(${plainOf(maths.top)}) / ${plainOf(maths.bottom)}`;
  }
}
