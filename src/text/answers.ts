import { AMBIGUOUS_COMMA, isAmbiguous, parseNumber } from './numbers.ts';

const MAX_ANSWER_LENGTH = 60;
/** Far beyond any height, and small enough that sums of answers stay finite. */
const MAX_ANSWER = 1e15;

export interface TypedNumber {
  value: number;
  /** The worth of the last digit typed: 0.1 for `2.3`. A fraction is exact, so it has 0. */
  unit: number;
}

export type RangeAnswer =
  | { low: TypedNumber; high: TypedNumber }
  | { centre?: TypedNumber; reach: TypedNumber };

export interface Problem {
  problem: string;
}

const PLUS_MINUS = /±|\+\s*\/?\s*-/;
const TOO_LONG = { problem: `An answer can have at most ${MAX_ANSWER_LENGTH} characters.` };

/** Evens out what keyboards differ in, and drops a lead-in such as `X =` or `about`. */
function tidy(text: string): string {
  return text
    .replace(/[¼-¾⅐-⅞]/g, (fraction) => ` ${fraction.normalize('NFKC')}`)
    .replace(/[！-～…]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[−‐-―]/g, '-')
    .replace(/[⁄÷]/g, '/')
    .replace(/\s+/g, ' ')
    .replace(/^.*[=≈~]|^ ?(about|between|from)/i, '')
    .trim()
    .replace(/^[([](.*)[)\]]$/, '$1')
    .trim();
}

function findUnit(digits: string): number {
  if (digits.includes('/')) return 0;
  const decimals = /[.,](\d*)/.exec(digits)?.[1].length ?? 0;
  const exponent = Number(/e(.+)/i.exec(digits)?.[1] ?? 0);
  return 10 ** Math.min(0, exponent - decimals);
}

function parseMixedNumber(digits: string): number | null {
  const mixed = /^([+-]?) ?(\d+) (\d+ ?\/ ?\d+)$/.exec(digits);
  if (!mixed) return parseNumber(digits);
  const [, sign, whole, fraction] = mixed;
  const part = parseNumber(fraction);
  return part === null || part >= 1 ? null : Number(`${sign}1`) * (Number(whole) + part);
}

/** One number, as people type it: `2,5`, `−4`, `7/3`, `2 1/3`, `= 4`, `2.33…`. */
export function readAnswer(text: string): TypedNumber | Problem {
  if (text.length > MAX_ANSWER_LENGTH) return TOO_LONG;
  const digits = tidy(text).replace(/(?<=\d)\.+$/, '');
  if (digits === '') return { problem: 'Type a number first.' };
  if (PLUS_MINUS.test(digits)) return { problem: 'This asks for one number, without ±.' };
  if (digits.split('/').some(isAmbiguous)) {
    return { problem: AMBIGUOUS_COMMA };
  }
  const value = parseMixedNumber(digits);
  if (value === null) return { problem: 'That is not one number. Write it like −4, 2.5 or 7/3.' };
  if (Math.abs(value) > MAX_ANSWER) return { problem: 'That number is far too large.' };
  return { value, unit: findUnit(digits) };
}

/** A scale reaches both ways, so `±12` is as good as `12`. */
export function readScale(text: string): TypedNumber | Problem {
  if (text.length > MAX_ANSWER_LENGTH) return TOO_LONG;
  const [before, ...after] = tidy(text).split(PLUS_MINUS);
  return readAnswer(before === '' && after.length === 1 ? after[0] : text);
}

/** Tried in turn. Spaces and dashes come last, because they also occur inside numbers. */
const BETWEEN_ENDS = [/to|and|\.{2,}|;|,(?=[ +-])/gi, /-| (?!- )/g];
const NOT_A_RANGE = { problem: 'Give both ends, like −3 to 9, or how far either way, like ±6.' };

function endsAround(text: string, separator: RegExp): { low: TypedNumber; high: TypedNumber }[] {
  return [...text.matchAll(separator)].flatMap(({ index, 0: { length } }) => {
    const [one, other] = [text.slice(0, index), text.slice(index + length)].map(readAnswer);
    if ('problem' in one || 'problem' in other) return [];
    return one.value <= other.value ? { low: one, high: other } : { low: other, high: one };
  });
}

/** `18 to 42`, `18–42`, `[18, 42]`, `30 ± 12` or just `±12`. */
export function readRange(text: string): RangeAnswer | Problem {
  if (text.length > MAX_ANSWER_LENGTH) return TOO_LONG;
  const tidied = tidy(text);
  const parts = tidied.split(PLUS_MINUS);
  if (parts.length === 2) {
    const [centre, reach] = parts.map(readAnswer);
    if ('problem' in reach) return NOT_A_RANGE;
    if (parts[0] === '') return { reach };
    return 'problem' in centre ? centre : { centre, reach };
  }
  if ('value' in readAnswer(tidied)) return NOT_A_RANGE;
  const readings = BETWEEN_ENDS.map((separator) => endsAround(tidied, separator)).find(
    (found) => found.length > 0,
  );
  if (!readings) return NOT_A_RANGE;
  const agree = new Set(readings.map(({ low, high }) => `${low.value} ${high.value}`)).size === 1;
  return agree ? readings[0] : { problem: 'That reads two ways. Put “to” between the two ends.' };
}

/** From best to worst. A `coarse` answer is rounded correctly, but too far to be sure of. */
export const FITS = ['exact', 'rounded', 'coarse', 'off'] as const;
export type Closeness = (typeof FITS)[number];

/**
 * A rounded answer needs three significant digits, or two if one is a decimal. From two decimals on
 * it may also be cut short, as in 6.66. `slack` allows for working from numbers shown rounded.
 */
export function judgeRounding({ value, unit }: TypedNumber, wanted: number, slack = 0): Closeness {
  const dust = 1e-12 * Math.max(1, Math.abs(wanted));
  const error = Math.abs(value - wanted) - slack;
  if (error <= dust) return 'exact';
  const isRounded = error <= unit / 2 + dust;
  const isCut = Math.abs(value) < Math.abs(wanted) && error < unit - dust;
  if (!isRounded && !isCut) return 'off';
  const hasDigits = Math.round(Math.abs(value) / unit) >= (unit < 1 ? 10 : 100);
  return hasDigits && (isRounded || unit < 0.05) ? 'rounded' : 'coarse';
}
