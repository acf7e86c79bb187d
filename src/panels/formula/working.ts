import { sum } from 'd3-array';
import type { Role } from '../roles.ts';
import type { Scrubbing } from './Scrubber.tsx';

// A live formula as plain data. Board.tsx sets it on the page, and share/latex.ts on paper.

export interface Atom {
  kind: 'letter' | 'word' | 'number';
  text: string;
  role?: Role;
  /** In em. A symbol and its number get the same, which keeps one over the other. */
  width?: number;
  /** Present if the number can be dragged. */
  scrubbing?: Scrubbing;
}

export interface Mean {
  kind: 'mean';
  terms: Atom[];
  /** In em: what the terms take at their usual longest, so that the type holds still between steps. */
  room?: number;
}

export interface Power {
  kind: 'power';
  base: Maths;
  exponent: Maths;
  role?: Role;
}

/** A string is an operator, a bracket or a constant. */
export type Maths = string | Atom | Mean | Power | Maths[];

export interface Note {
  role: Role;
  title: string;
  text: string;
}

/** One column of the formula as a single row. */
export interface Term {
  /** The operator before it, and before its numbers if that differs. */
  sign?: string;
  numbersSign?: string;
  role: Role;
  symbols: Maths;
  numbers?: Maths;
  /** Absent where the symbols say it already. */
  label?: string;
  value?: string;
  gloss: string;
}

/** name = symbols = numbers = result, of which any may be left out but the name. */
export interface Equation {
  name: Atom;
  symbols?: Maths;
  numbers?: Maths;
  result?: Atom;
  /** Before the numbers, and before the result. Both are = unless given. */
  relations?: [string, string];
  gloss?: string;
  notes?: Note[];
}

export interface Working {
  /** For paper, where no picture stands over it. */
  title?: string;
  /** The whole formula as one equation, for a box at least `from` em wide. */
  row?: {
    from: number;
    terms: Term[];
    /** Names the last two terms together. */
    product?: { role: Role; label: string; value?: string };
  };
  /** The same as several short equations. */
  equations: Equation[];
  /** A number for each iteration, under the formula. */
  table?: { title: string; values: string[] };
}

export function letter(text: string, role?: Role): Atom {
  return { kind: 'letter', text, role };
}

export function word(text: string, role?: Role): Atom {
  return { kind: 'word', text, role };
}

export function number(text: string, role?: Role, scrubbing?: Scrubbing): Atom {
  return { kind: 'number', text, role, scrubbing };
}

/** After an operator, a negative number needs brackets. */
export function bracket(atom: Atom): Maths {
  // One shape either way, so that a handle keeps the focus as it passes zero.
  return atom.text.startsWith('−') ? ['(', atom, ')'] : ['', atom, ''];
}

/** `a + b − c`, never `a + b + −c`. */
export function joinTerms(terms: Atom[]): { sign?: string; term: Atom }[] {
  return terms.map((term, at) => {
    if (at === 0) return { term };
    const isNegative = term.text.startsWith('−');
    return { sign: isNegative ? '−' : '+', term: { ...term, text: term.text.replace('−', '') } };
  });
}

export function isOperator(text: string): boolean {
  return /^[+−×÷·=≈]$/.test(text);
}

/** Fractions, a ÷ sign where there is no height for them, or two lines of terms where no width. */
export type MeanShape = 'fraction' | 'division' | 'split';

export const OPERATOR_WIDTH = 1.22;

/** In em, as KaTeX's font sets it. */
export function measureText(text: string): number {
  const count = (glyphs: RegExp): number => text.match(glyphs)?.length ?? 0;
  return 0.5 * text.length + 0.28 * count(/[−A-Zmw]/g) - 0.18 * count(/[.,()ilftr ]/g);
}

export function measureMaths(maths: Maths | undefined, shape: MeanShape = 'fraction'): number {
  if (maths === undefined) return 0;
  if (typeof maths === 'string') return isOperator(maths) ? OPERATOR_WIDTH : measureText(maths);
  if (Array.isArray(maths)) return sum(maths, (part) => measureMaths(part, shape));
  if (maths.kind === 'power') return measureMaths(maths.base) + 0.7 * measureMaths(maths.exponent);
  if (maths.kind !== 'mean') return Math.max(maths.width ?? 0, measureText(maths.text));
  const widths = joinTerms(maths.terms).map(({ sign, term }) => measureMaths([sign ?? '', term]));
  const half = Math.ceil(widths.length / 2);
  if (shape === 'split')
    return Math.max(sum(widths.slice(0, half)) + OPERATOR_WIDTH, sum(widths.slice(half)));
  return Math.max(maths.room ?? 0, sum(widths)) + (shape === 'division' ? 2.5 : 0);
}

export function isMean(maths: Maths | undefined): maths is Mean {
  return typeof maths === 'object' && 'terms' in maths;
}
