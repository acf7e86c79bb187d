import { max, sum } from 'd3-array';
import type { Box } from '../../ui/useBox.ts';
import {
  isMean,
  measureMaths,
  OPERATOR_WIDTH,
  type Equation,
  type Maths,
  type MeanShape,
  type Working,
} from './working.ts';

// Chooses how a formula stands in its box. Lengths are in em, and follow formula.css.

interface Style {
  form: 'row' | 'stack';
  mean: MeanShape;
  hasPicture?: boolean;
  /** Of the maths: the style is not worth anything smaller. */
  least?: number;
  /** In a stack: symbols, numbers and gloss share a line. */
  isInline?: boolean;
  /** In a stack: every result stands at the end of its numbers. */
  isUnbroken?: boolean;
  /** With no height to spare, the numbers stand without their symbols. */
  isBare?: boolean;
}

/** A line of a stack. One with no left side continues the line above. */
export interface Line {
  left?: Maths;
  relation: string;
  right: Maths;
  result?: [relation: string, number: Maths];
  mean: MeanShape;
}

export interface Arrangement extends Style {
  /** Of the maths. */
  size: number;
  /** In a stack: the lines of each equation, and the width of their left sides. */
  lines: Line[][];
  indent: number;
  /** The height that each equation takes. */
  heights: number[];
  fits: boolean;
}

const SMALLEST_PIXELS = 14;
const LARGEST = { row: 1.7, stack: 1.3 };
/** Numbers gain and lose digits from step to step, and type that followed them would shiver. */
const WORTH_GROWING = 1.2;
const PADDING = { across: 0.6, down: 0.5 };
const LINE_HEIGHT = { fraction: 2.6, division: 1.4, split: 3.85 };
const LABEL_HEIGHT = 2.8;
const PRODUCT_HEIGHT = 1.7;
const GLOSS_HEIGHT = 1.15;
const GAP = 0.4;
const SIGN_WIDTH = 1.5;
const CHARACTER = 0.44;

const ROWS: Style[] = [
  { form: 'row', mean: 'fraction', hasPicture: true, least: 1 },
  { form: 'row', mean: 'division', hasPicture: true, least: 1 },
  { form: 'row', mean: 'fraction', least: 1.2 },
  { form: 'row', mean: 'division', least: 1 },
  { form: 'row', mean: 'fraction' },
  { form: 'row', mean: 'division' },
  { form: 'row', mean: 'split' },
];
const STACKS: Style[] = [
  { form: 'stack', mean: 'fraction', isUnbroken: true, hasPicture: true, least: 1 },
  { form: 'stack', mean: 'fraction', isUnbroken: true, least: 1 },
  { form: 'stack', mean: 'fraction' },
  { form: 'stack', mean: 'fraction', isInline: true },
  { form: 'stack', mean: 'split' },
];
const BARE: Style[] = [
  { form: 'row', mean: 'division', isBare: true },
  { form: 'stack', mean: 'fraction', isBare: true },
  { form: 'stack', mean: 'division', isBare: true },
  { form: 'stack', mean: 'split', isBare: true },
];

export function measureLineHeight(parts: (Maths | undefined)[], mean: MeanShape): number {
  return LINE_HEIGHT[parts.flat().some(isMean) ? mean : 'division'];
}

/** Letters are short, so they need no second line where their numbers do. */
export function shapeOfSymbols(mean: MeanShape): MeanShape {
  return mean === 'split' ? 'division' : mean;
}

/** Without the widths that would set them over split numbers. */
export function loosen(symbols: Maths, mean: MeanShape): Maths {
  if (mean !== 'split' || !isMean(symbols)) return symbols;
  return { kind: 'mean', terms: symbols.terms.map((term) => ({ ...term, width: 0 })) };
}

function measureLine({ right, result, mean }: Line): number {
  // A result is bold, and so wider.
  return OPERATOR_WIDTH + measureMaths(right, mean) + 1.15 * measureMaths(result);
}

/** An equation breaks only at a relation, so each of its lines is true. */
function breakEquation(equation: Equation, style: Style, room: number): Line[] {
  const { name, numbers, result, relations: [first, last] = ['=', '='] } = equation;
  const { mean } = style;
  const symbols = style.isBare && numbers ? undefined : equation.symbols;
  const rule: Line | undefined = symbols
    ? { left: name, relation: '=', right: loosen(symbols, mean), mean: shapeOfSymbols(mean) }
    : undefined;
  if (!numbers) return rule ? [rule] : [];
  const worked: Line = { relation: first, right: numbers, mean };
  const whole: Line = { ...worked, result: result && [last, result] };
  if (rule && style.isInline) return [{ ...whole, ...rule, right: [rule.right, first, numbers] }];
  if (!result || style.isUnbroken || measureLine(whole) <= room)
    return rule ? [rule, whole] : [{ ...whole, left: name }];
  return rule
    ? [rule, { ...worked, left: result, relation: last }]
    : [
        { ...worked, left: name },
        { relation: last, right: result, mean },
      ];
}

export interface Wishes {
  /** What a picture under the formula would take. */
  pictureHeight?: number;
  /** Of the maths, where it must match a neighbour's. */
  largest?: number;
  /** For the back of a room: one large row of numbers, if that fits. */
  prefersBare?: boolean;
  /** The size that the maths had for the step before. It stays if it nearly fills the box. */
  usual?: number;
}

/** The first style that fits the box with maths of at least 14 px, as large as it can be. */
export function arrange(
  working: Working,
  box: Box,
  { pictureHeight = 0, largest = Infinity, prefersBare, usual = 0 }: Wishes = {},
): Arrangement {
  const { row, equations } = working;
  const width = box.width / box.em - PADDING.across;
  const height = box.height / box.em - PADDING.down;
  const smallest = Math.max(SMALLEST_PIXELS / box.em, 0.85);
  const measureGloss = (gloss = ''): number => gloss.length * CHARACTER * Math.max(smallest, 0.9);

  function tryRow(style: Style, size: number): Arrangement {
    const { terms, product } = row!;
    const { mean, isBare } = style;
    const across = sum(terms, ({ sign, symbols, numbers, label = '', value = '', gloss }) => {
      const maths = Math.max(
        measureMaths(loosen(symbols, mean), shapeOfSymbols(mean)),
        measureMaths(numbers, mean),
      );
      const words = Math.max(measureGloss(gloss), 0.5 * `${label} ${value}`.length);
      return (sign ? SIGN_WIDTH * size : 0) + Math.max(size * maths, words);
    });
    const [symbols, numbers] = [
      terms.map((term) => term.symbols),
      terms.map((term) => term.numbers),
    ];
    const upper = measureLineHeight(symbols, shapeOfSymbols(mean));
    const lower = numbers.some(Boolean) ? measureLineHeight(numbers, mean) : 0;
    // The product's label stands partly in the room that a fraction leaves over its neighbours.
    const over = product && !isBare ? PRODUCT_HEIGHT - (upper - LINE_HEIGHT.division) / 2 : 0;
    const down =
      over +
      size * (isBare && lower ? lower : upper + lower) +
      LABEL_HEIGHT -
      (terms.some(({ label }) => label) ? 0 : GLOSS_HEIGHT);
    const gaps = SIGN_WIDTH * (terms.filter(({ sign }) => !sign).length - 1);
    const fits = across + gaps <= width && down + (style.hasPicture ? pictureHeight : 0) <= height;
    return { ...style, size, lines: [], indent: 0, heights: [], fits };
  }

  function tryStack(style: Style, size: number): Arrangement {
    const { isInline, isBare, hasPicture } = style;
    const breakAll = (indent: number): Line[][] =>
      equations.map((equation) => breakEquation(equation, style, width / size - indent));
    // A result that moves to the left may widen that column, and so move other results.
    const names = max(equations, ({ name }) => measureMaths(name)) ?? 0;
    const measureLeft = (lines: Line[][]): number =>
      max(lines.flat(), ({ left }) => measureMaths(left)) ?? 0;
    const lines = breakAll(measureLeft(breakAll(names)));
    const indent = measureLeft(lines);
    const across = lines.map((own, at) => {
      const maths = size * (indent + (max(own, measureLine) ?? 0));
      const gloss = isBare ? 0 : measureGloss(equations[at].gloss);
      return isInline ? maths + 1 + gloss : Math.max(maths, gloss);
    });
    const heights = lines.map(
      (own, at) =>
        size * sum(own, ({ right, mean }) => measureLineHeight([right], mean)) +
        (equations[at].gloss && !isInline && !isBare ? GLOSS_HEIGHT + GAP : 0),
    );
    const down = sum(heights) - (isInline || isBare ? 0 : GAP) + (hasPicture ? pictureHeight : 0);
    const fits = Math.max(...across) <= width && down <= height;
    return { ...style, size, lines, indent, heights, fits };
  }

  const prefersRow = row && box.width >= row.from * box.em;
  const whole = prefersRow ? [...ROWS, ...STACKS] : [...STACKS, ...ROWS];
  const styles = [...(prefersBare ? [BARE[0]] : []), ...whole, ...BARE].filter(
    ({ form, hasPicture }) => (row || form === 'stack') && (pictureHeight > 0 || !hasPicture),
  );
  for (const style of styles) {
    const attempt = style.form === 'row' ? tryRow : tryStack;
    const least = Math.max(style.least ?? 0, smallest);
    let best = attempt(style, least);
    if (!best.fits) continue;
    let tooLarge = Math.max(least, Math.min(largest, LARGEST[style.form]));
    if (usual >= least && usual <= tooLarge) {
      const [kept, grown] = [attempt(style, usual), usual * WORTH_GROWING];
      if (kept.fits && (grown > tooLarge || !attempt(style, grown).fits)) return kept;
    }
    const full = attempt(style, tooLarge);
    if (full.fits) return full;
    for (let halving = 0; halving < 4; halving++) {
      const larger = attempt(style, (best.size + tooLarge) / 2);
      if (larger.fits) best = larger;
      else tooLarge = larger.size;
    }
    return best;
  }
  // It scrolls sooner than shrinks.
  return tryStack({ form: 'stack', mean: 'split', isBare: true }, smallest);
}
