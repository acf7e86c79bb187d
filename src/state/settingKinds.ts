import {
  between,
  MAX_HEIGHT,
  MAX_OFFSETS,
  oneOf,
  RULES,
  type Offsets,
  type Rule,
} from '../terrain/parameters.ts';
import { isAmbiguous, parseNumber } from '../text/numbers.ts';

/** One setting: its default, what it allows, and how it is spelt in a link or a text box. */
export interface Setting<Value> {
  fallback: Value;
  rule: Rule<Value>;
  /** Every value that the text could mean. */
  readings: (text: string) => unknown[];
  /** Says what is wrong, where quoting the rule would not show it. */
  explain?: (text: string) => string;
}

/** How a setting is offered. A slider covers the useful stretch; its box takes all that is allowed. */
export type ControlRow = { label: string } & (
  | { kind: 'slider'; low: number; high: number; step: number; typed?: boolean; ends?: string[] }
  | { kind: 'menu' | 'tabs'; options: (readonly [value: string | number, label: string])[] }
  | { kind: 'switch' | 'seed' | 'corners' }
);

export type Offered<Value> = Setting<Value> & { control: ControlRow };

export function offered<Value>(setting: Setting<Value>, control: ControlRow): Offered<Value> {
  return { ...setting, control };
}

export function numeric(fallback: number, rule: Rule<number>): Setting<number> {
  return {
    fallback,
    rule,
    readings: (text) =>
      isAmbiguous(text)
        ? [parseNumber(text), parseNumber(text.replace(',', ''))]
        : [parseNumber(text)],
  };
}

export function choice<const Value extends string>(options: readonly Value[]): Setting<Value> {
  return {
    fallback: options[0],
    rule: oneOf(options),
    readings: (text) => [text.toLowerCase().replace(/[\s_]+/g, '-')],
  };
}

/** One of the keys of tables that are filled in later. */
export function keyIn(fallback: string, ...tables: object[]): Setting<string> {
  return {
    ...choice([fallback]),
    get rule() {
      return oneOf(tables.flatMap((table) => Object.keys(table)));
    },
  };
}

const FLAG_WORDS = new Map([
  ...['1', 'true', 'on', 'yes'].map((word) => [word, true] as const),
  ...['0', 'false', 'off', 'no'].map((word) => [word, false] as const),
]);

export const flag: Setting<boolean> = {
  fallback: false,
  rule: { allowed: '1 or 0', accepts: (value) => typeof value === 'boolean' },
  readings: (text) => [FLAG_WORDS.get(text.toLowerCase())],
};

/** Commas separate the numbers, unless semicolons or spaces do: then they may be decimal commas. */
export function numberList<List extends readonly number[]>(
  fallback: List,
  rule: Rule<List>,
): Setting<List> {
  return {
    fallback,
    rule,
    readings: (text) => [text.split(/;|,?\s+/.test(text) ? /\s*;\s*|,?\s+/ : ',').map(parseNumber)],
  };
}

/** As in other lists, semicolons or bare spaces make room for decimal commas. */
function splitOffsets(text: string): string[] {
  const separator = text.includes(';') ? ';' : /\d\s+[^\s,]/.test(text) ? /\s+/ : ',';
  const places = text.split(separator).map((place) => place.trim());
  return places.slice(0, places.findLastIndex((place) => place !== '') + 1);
}

/** A height, or an offset. */
export const heightSetting = numeric(0, between(-MAX_HEIGHT, MAX_HEIGHT));

function readOffset(place: string, at: number): Parsed<number | null> {
  return place === '' ? { value: null } : readSetting(`place ${at + 1}`, heightSetting, place);
}

/** An empty place keeps the seed's draw. */
export const offsetList: Setting<Offsets> = {
  fallback: [],
  rule: RULES.offsets,
  readings: (text) => [
    splitOffsets(text)
      .map(readOffset)
      .map((parsed) => ('value' in parsed ? parsed.value : NaN)),
  ],
  explain(text) {
    const places = splitOffsets(text);
    const fault = places.map(readOffset).find((parsed) => 'problem' in parsed);
    return fault
      ? `in offsets, ${fault.problem}`
      : `offsets has ${places.length} places, but only the first four iterations can be set by hand: ${MAX_OFFSETS} places.`;
  },
};

/** A setting that a link leaves out when it is null. */
export function optional<Value>({ rule, readings }: Setting<Value>): Setting<Value | null> {
  return { fallback: null, rule, readings };
}

export type Parsed<Value> = { value: Value } | { problem: string };

const LONGEST_QUOTE = 30;

export function quote(text: string): string {
  return `“${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}”`;
}

export function readSetting<Value>(
  name: string,
  setting: Setting<Value>,
  text: string,
): Parsed<Value> {
  const values = setting.readings(text.trim()).filter(setting.rule.accepts);
  if (values.length === 1) return { value: values[0] };
  if (setting.explain) return { problem: setting.explain(text) };
  return {
    problem:
      values.length === 0
        ? `${name} must be ${setting.rule.allowed}, not ${quote(text)}.`
        : `${name} ${quote(text)} could mean ${values.join(' or ')}. Write one of those.`,
  };
}

export function writeValue(value: unknown): string {
  return String(typeof value === 'boolean' ? Number(value) : value);
}

/** A link that spells out just these settings, in this order. */
export function writeQuery(settings: Record<string, Parameters<typeof writeValue>[0]>): string {
  const pairs = Object.entries(settings).map(([name, value]) => `${name}=${writeValue(value)}`);
  return `?${pairs.join('&')}`;
}

/** A whole address, pasted from the browser, does as well as its query. */
export function findQuery(address: string): string {
  return address.trim().replace(/^[^?]*\?|#.*/g, '');
}
