import type { Role } from '../roles.ts';

/** A formula is written once, and spelt as TeX for KaTeX or as plain text before KaTeX loads. */
export interface Notation {
  fraction: (top: string, bottom: string) => string;
  term: (role: Role, body: string) => string;
  word: (text: string) => string;
  labelled: (body: string, label: string) => string;
}

/** Lines of a formula. Each is what stands left of the aligned relation, and the rest. */
export type Lines = (notation: Notation) => [left: string, right: string][];

export const TEX: Notation = {
  fraction: (top, bottom) => `\\dfrac{${top}}{${bottom}}`,
  term: (role, body) => `\\htmlData{role=${role}}{${body}}`,
  word: (text) => `\\text{${text}}`,
  labelled: (body, label) => `\\underset{\\text{${label}}}{${body}}`,
};

export const PLAIN: Notation = {
  fraction: (top, bottom) => `(${top}) / ${bottom}`,
  term: (_role, body) => body,
  word: (text) => text,
  labelled: (body) => body,
};

/** One character for each that takes up room across the page. */
export const WIDTH: Notation = {
  ...PLAIN,
  fraction: (top) => top,
  labelled: (body, label) => body.padEnd(0.7 * label.length),
};

/** `a + b − c`, never `a + b + −c`. */
export function signedSum(terms: { text: string; wrap: (digits: string) => string }[]): string {
  return terms
    .map(({ text, wrap }, at) =>
      at === 0 ? wrap(text) : `${text.startsWith('−') ? '−' : '+'} ${wrap(text.replace('−', ''))}`,
    )
    .join(' ');
}

export function bracketed(text: string): string {
  return text.startsWith('−') ? `(${text})` : text;
}
