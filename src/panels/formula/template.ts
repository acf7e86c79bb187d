import katex from 'katex';
import { KATEX_OPTIONS } from './katexOptions.ts';
import type { Maths } from './maths.ts';

/** A formula as TeX with a numbered slot for each value, and those values. */
export interface Lifted {
  shape: string;
  values: string[];
}

export function lift(formula: Maths): Lifted {
  const values: string[] = [];
  // The stand-in gives the slot its font and its height.
  const slot = (text: string, standIn: string): string =>
    `\\htmlData{slot=${values.push(text) - 1}}{${standIn}}`;

  function texOf(maths: Maths): string {
    if (typeof maths === 'string') return slot(maths, '0');
    if (Array.isArray(maths)) return maths.map(texOf).join('');
    switch (maths.kind) {
      case 'letter':
        return slot(maths.text, 'E');
      case 'fixed':
        return maths.tex;
      case 'term':
        return `\\htmlData{role=${maths.role}}{${texOf(maths.body)}}`;
      case 'labelled':
        return `\\underset{\\text{${maths.label}}}{${texOf(maths.body)}}`;
      case 'fraction':
        return `\\dfrac{${texOf(maths.top)}}{${texOf(maths.bottom)}}`;
    }
  }
  return { shape: texOf(formula), values };
}

const SLOT = /<span class="enclosing" data-slot="(\d+)"><span ([^>]*)>[^<]*<\/span>/g;

/** The values are our own digits, signs and letters, so they need no escaping. */
export function htmlOf({ shape, values }: Lifted): string {
  // Screen readers have a plain label instead of MathML.
  return katex
    .renderToString(shape, { ...KATEX_OPTIONS, output: 'html' })
    .replace(
      SLOT,
      (_, slot: string, look: string) =>
        `<span data-slot="${slot}" ${look}>${values[Number(slot)]}`,
    );
}
