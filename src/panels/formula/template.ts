import katex from 'katex';
import { KATEX_OPTIONS } from './katexOptions.ts';

/** What changes from step to step: a spaced relation, a spaced sign, or a number. */
const VARYING = /(?<=[ }])([=≈])(?= )|(?<= )([+−])(?= )|\(−[\d.]+\)|(?<!\w)−?\d[\d.]*/g;
/** Every real number has been lifted out, so a number left in a template is a slot's. */
const FIRST_SLOT = 100;
const SLOT = /\d{3}/g;
const TEXT = />([^<]+)</g;

/** A formula with its values lifted out. Steps differ in their values, and seldom in their shape. */
export interface Lifted {
  shape: string;
  /** The first is the whole TeX, which KaTeX keeps as an annotation. */
  values: string[];
}

export function lift(tex: string): Lifted {
  const values = [tex];
  const shape = tex.replace(VARYING, (value, relation?: string, sign?: string) => {
    const slot = FIRST_SLOT + values.push(value) - 1;
    // The braces keep a slot's digits together under a superscript.
    return relation ? `\\mathrel{${slot}}` : sign ? `\\mathbin{${slot}}` : `{${slot}}`;
  });
  return { shape, values };
}

/** Bounded by the shapes that the code can write: a few dozen. */
const templates = new Map<string, string>();

function templateOf(shape: string): string {
  const html =
    templates.get(shape) ??
    katex
      .renderToString(shape, KATEX_OPTIONS)
      .replace(/(<annotation[^>]*>)[^<]*/, `$1${FIRST_SLOT}`);
  templates.set(shape, html);
  return html;
}

function fill(text: string, values: string[]): string {
  return text.replace(SLOT, (slot) => values[Number(slot) - FIRST_SLOT]);
}

export function htmlOf({ shape, values }: Lifted): string {
  return templateOf(shape).replace(TEXT, (text) => fill(text, values));
}

/** The text nodes of `htmlOf`, in order. */
export function textsOf({ shape, values }: Lifted): string[] {
  return Array.from(templateOf(shape).matchAll(TEXT), ([, text]) => fill(text, values));
}
