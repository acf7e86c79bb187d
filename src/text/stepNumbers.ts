import { range, sum } from 'd3-array';
import type { Point } from '../terrain/heightfield.ts';
import type { Step } from '../terrain/step.ts';
import { decimalsFor, formatFixed, formatNumber, isExact } from './numbers.ts';

export interface Written {
  text: string;
  isExact: boolean;
}

/** height = average + offset, where the average is that of any parents and offset = scale × draw. */
export type Sum = Pick<Step, 'average' | 'scale' | 'draw' | 'offset' | 'height'> & {
  parents: { height: number }[];
};

export interface StepNumbers {
  /** The usual number of decimals. A sum that needs more to check has more. */
  decimals: number;
  parents: Written[];
  average: Written;
  scale: Written;
  draw: Written;
  offset: Written;
  height: Written;
}

const DRAW_DECIMALS = 3;
const MOST_EXTRA_DECIMALS = 12;

export function written(value: number, decimals: number): Written {
  // One more digit is worth having when it makes the number exact, as in 6.25.
  const digits =
    !isExact(value, decimals) && isExact(value, decimals + 1) ? decimals + 1 : decimals;
  return { text: formatNumber(value, digits), isExact: isExact(value, digits) };
}

/** Rounded to exactly this many decimals, or with fewer if they say it all. */
export function writtenTo(value: number, decimals: number): Written {
  return isExact(value, decimals)
    ? { text: formatNumber(value, decimals), isExact: true }
    : { text: formatFixed(value, decimals), isExact: false };
}

/** What a reader types into a calculator. */
export function readWritten({ text }: Written): number {
  return Number(text.replace('−', '-'));
}

/** Whether a calculator's answer, with a half rounded up as at school, gives the printed digits. */
export function roundsTo(answer: number, printed: Written): boolean {
  const decimals = printed.text.split('.')[1]?.length ?? 0;
  const rounded = (answer + Math.sign(answer) * 1e-6 * 10 ** -decimals).toFixed(decimals);
  // An exact number drops its zeros, but an answer may not be far from it on that account.
  const slack = printed.isExact ? 10 ** -(decimals + 1) : Infinity;
  return Number(rounded) === readWritten(printed) && Math.abs(answer - Number(rounded)) < slack;
}

/** The first way of writing, with 0, 1, 2 … extra decimals, that `attempt` accepts. */
export function addDigits<Result>(
  attempt: (extra: number) => Result | false | undefined,
  most = MOST_EXTRA_DECIMALS,
): Result | undefined {
  for (let extra = 0; extra <= most; extra++) {
    const result = attempt(extra);
    if (result) return result;
  }
  return undefined;
}

/** As many decimals as keep offsets of `scale` visible, or as few as make all the values exact. */
export function chooseDecimals(values: number[], scale: number): number {
  const usual = decimalsFor(scale);
  const exact = range(usual + 2).find((decimals) =>
    values.every((value) => isExact(value, decimals)),
  );
  return exact ?? usual;
}

/**
 * A step's numbers as every panel writes them. Rounded terms often miss the last digit of their
 * result, so they get as many more digits as it takes for every sum to check on a calculator.
 */
export function stepNumbers(step: Sum): StepNumbers {
  const decimals = decimalsIn(step);
  const write = (
    forHeight = 0,
    forTerms = 0,
    forParents = 0,
    forScale = 0,
    forDraw = 0,
  ): StepNumbers => ({
    decimals,
    parents: step.parents.map((parent) => writtenTo(parent.height, decimals + forParents)),
    average: writtenTo(step.average, decimals + forTerms),
    scale: writtenTo(step.scale, decimals + forScale),
    draw: writtenTo(step.draw, DRAW_DECIMALS + forDraw),
    offset: writtenTo(step.offset, decimals + forTerms),
    height: writtenTo(step.height, decimals + forHeight),
  });

  function check(forHeight: number, forTerms: number, forParents: number): StepNumbers | undefined {
    const terms = write(forHeight, forTerms, forParents);
    const { parents, average, offset, height } = terms;
    const start = readWritten(average);
    const mean = parents.length > 0 ? sum(parents, readWritten) / parents.length : start;
    const addsUp = (move: number): boolean =>
      [start, mean].every((from) => roundsTo(from + move, height));
    const moves = [readWritten(offset), step.offset];
    if (!roundsTo(mean, average) || !moves.every(addsUp)) return undefined;
    // An offset that is set by hand where the scale is 0 has no draw.
    if (step.scale === 0) return terms;
    const multiply = (forScale: number, forDraw: number): StepNumbers | false => {
      const numbers = write(forHeight, forTerms, forParents, forScale, forDraw);
      const draw = readWritten(numbers.draw);
      const product = readWritten(numbers.scale) * draw;
      const isRight = roundsTo(product, offset) && addsUp(product);
      return isRight && addsUp(step.scale * draw) && numbers;
    };
    // The draw gains digits last, since a comparison shows the same one on both sides.
    return addDigits((forScale) => addDigits((forDraw) => multiply(forScale, forDraw), forScale));
  }
  const checked = addDigits((forParents) =>
    addDigits(
      (forTerms) => addDigits((forHeight) => check(forHeight, forTerms, forParents), forTerms),
      forParents,
    ),
  );
  return checked ?? write();
}

/** The scale decides, or without one, the parents' heights. */
function decimalsIn({ parents, average, scale, offset }: Sum): number {
  const heights = parents.map(({ height }) => height);
  return chooseDecimals(
    [...heights, average, scale, offset],
    scale || Math.max(0, ...heights.map(Math.abs)),
  );
}

export function relation(...terms: Written[]): '=' | '≈' {
  return terms.every((term) => term.isExact) ? '=' : '≈';
}

/** The factors that decide whether a product is exact. Zero times a rounded number is. */
export function decidingFactors(...factors: Written[]): Written[] {
  return factors.some(({ text, isExact }) => isExact && Number(text) === 0) ? [] : factors;
}

export function about({ text, isExact }: Written): string {
  return isExact ? text : `about ${text}`;
}

export function formatPoint({ x, y }: Point): string {
  return `(${x},\u00a0${y})`;
}
