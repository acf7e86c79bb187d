import { oneOf, type Rule } from '../terrain/parameters.ts';
import { isAmbiguous, parseNumber } from '../text/numbers.ts';

/** One setting: its default, what it allows, and how it is spelt in a link or a text box. */
export interface Field<Value> {
  fallback: Value;
  rule: Rule<Value>;
  /** Every value that the text could mean. */
  readings: (text: string) => unknown[];
}

export function numeric(fallback: number, rule: Rule<number>): Field<number> {
  return {
    fallback,
    rule,
    readings: (text) =>
      isAmbiguous(text)
        ? [parseNumber(text), parseNumber(text.replace(',', ''))]
        : [parseNumber(text)],
  };
}

export function choice<const Value extends string>(options: readonly Value[]): Field<Value> {
  return {
    fallback: options[0],
    rule: oneOf(options),
    readings: (text) => [text.toLowerCase().replace(/[\s_]+/g, '-')],
  };
}

const FLAG_WORDS = new Map([
  ...['1', 'true', 'on', 'yes'].map((word) => [word, true] as const),
  ...['0', 'false', 'off', 'no'].map((word) => [word, false] as const),
]);

export const flag: Field<boolean> = {
  fallback: false,
  rule: { allowed: '1 or 0', accepts: (value) => typeof value === 'boolean' },
  readings: (text) => [FLAG_WORDS.get(text.toLowerCase())],
};

/** Commas separate the numbers, unless semicolons or spaces do: then they may be decimal commas. */
export function numberList<List extends readonly number[]>(
  fallback: List,
  rule: Rule<List>,
): Field<List> {
  return {
    fallback,
    rule,
    readings: (text) => [text.split(/;|,?\s+/.test(text) ? /\s*;\s*|,?\s+/ : ',').map(parseNumber)],
  };
}

/** A setting that a link leaves out when it is null. */
export function optional<Value>({ rule, readings }: Field<Value>): Field<Value | null> {
  return { fallback: null, rule, readings };
}

export type Reading<Value> = { value: Value } | { problem: string };

const LONGEST_QUOTE = 30;

export function quote(text: string): string {
  return `“${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}”`;
}

export function readField<Value>(name: string, field: Field<Value>, text: string): Reading<Value> {
  const values = field.readings(text.trim()).filter(field.rule.accepts);
  if (values.length === 1) return { value: values[0] };
  return {
    problem:
      values.length === 0
        ? `${name} must be ${field.rule.allowed}, not ${quote(text)}.`
        : `${name} ${quote(text)} could mean ${values.join(' or ')}. Write one of those.`,
  };
}

export function writeValue(value: unknown): string {
  return String(typeof value === 'boolean' ? Number(value) : value);
}
