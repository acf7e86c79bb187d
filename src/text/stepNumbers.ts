import { range } from 'd3-array';
import type { Point } from '../terrain/heightfield.ts';
import type { Step } from '../terrain/step.ts';
import { decimalsFor, formatFixed, formatNumber, isExact } from './numbers.ts';

export interface Written {
  text: string;
  isExact: boolean;
}

export interface StepNumbers {
  /** Shared by all but the draw. */
  decimals: number;
  parents: Written[];
  average: Written;
  scale: Written;
  draw: Written;
  offset: Written;
  height: Written;
}

const DRAW_DECIMALS = 3;

export function written(value: number, decimals: number): Written {
  // One more digit is worth having when it makes the number exact, as in 6.25.
  const digits =
    !isExact(value, decimals) && isExact(value, decimals + 1) ? decimals + 1 : decimals;
  return { text: formatNumber(value, digits), isExact: isExact(value, digits) };
}

/** With exactly this many decimals, so that the numbers of one sum line up. */
export function writtenTo(value: number, decimals: number): Written {
  return { text: formatFixed(value, decimals), isExact: isExact(value, decimals) };
}

/** A factor, not a term: three decimals let its product come out right to the sum's last digit. */
export function writeDraw(draw: number): Written {
  return (isExact(draw, DRAW_DECIMALS) ? written : writtenTo)(draw, DRAW_DECIMALS);
}

/** As many decimals as keep offsets of `scale` visible, or as few as make all the values exact. */
export function chooseDecimals(values: number[], scale: number): number {
  const usual = decimalsFor(scale);
  const exact = range(usual + 2).find((decimals) =>
    values.every((value) => isExact(value, decimals)),
  );
  return exact ?? usual;
}

/** A step's numbers as every panel writes them. */
export function stepNumbers(step: Step): StepNumbers {
  const decimals = decimalsIn(step);
  return {
    decimals,
    parents: step.parents.map(({ height }) => writtenTo(height, decimals)),
    average: writtenTo(step.average, decimals),
    scale: writtenTo(step.scale, decimals),
    draw: writeDraw(step.draw),
    offset: writtenTo(step.offset, decimals),
    height: writtenTo(step.height, decimals),
  };
}

/** The scale decides, or without one, the parents' heights. */
export function decimalsIn({ parents, average, scale, offset }: Step): number {
  const heights = parents.map(({ height }) => height);
  return chooseDecimals(
    [...heights, average, scale, offset],
    scale || Math.max(...heights.map(Math.abs)),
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
