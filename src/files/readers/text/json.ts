import type { Rectangle } from '../rectangle.ts';
import { readSheet } from './layout.ts';
import { checkCellCount, Sheet } from './sheet.ts';

type Json = Record<string, unknown>;

const HEIGHTS_KEY = /^(heights?|height_?map|elevations?|grid|map|terrain|data|values|z)$/i;

/**
 * JSON that holds objects. Null for anything else, plain arrays included: the reader of brackets
 * takes those, and knows the line of each fault.
 */
export function readJsonObject(text: string): Rectangle | null {
  if (!/^\s*(\[\s*)?\{\s*"/.test(text)) return null;
  checkCellCount(text, [',', '[', '{']);
  let json: Json;
  try {
    json = JSON.parse(text) as Json;
  } catch (error) {
    // Python writes NaN, which JSON forbids, and the reader of brackets says where.
    if (/^\s*\{/.test(text) && text.includes('[')) return null;
    throw new Error(`This JSON cannot be read. ${(error as Error).message}.`, { cause: error });
  }

  const rows = rowsOf(listIn(json), json);
  const sheet = new Sheet((row) => `row ${row}`);
  for (const row of rows) sheet.add(row.map(cellOf), 0);
  const rectangle = readSheet(sheet);
  const { size } = json;
  if (typeof size === 'number' && ![size, size + 1, 2 ** size + 1].includes(rectangle.columns)) {
    throw new Error(
      `This JSON gives its size as ${size}, but its heights make ${rectangle.columns} × ${rectangle.rows} points.`,
    );
  }
  return rectangle;
}

function isObject(value: unknown): value is Json {
  return typeof value === 'object' && value !== null;
}

/** An array, or a typed array, which JSON.stringify writes as {"0": …, "1": …}. */
function isList(value: unknown): value is Json {
  return isObject(value) && '0' in value;
}

function cellOf(value: unknown): string | number {
  if (typeof value === 'number') return value;
  return isObject(value) ? '[…]' : String(value);
}

function listIn(json: Json): Json {
  if (isList(json)) return json;
  const lists = Object.keys(json).filter((key) => isList(json[key]));
  const named = lists.filter((key) => HEIGHTS_KEY.test(key));
  const keys = lists.includes('heights') ? ['heights'] : named.length > 0 ? named : lists;
  if (keys.length === 1) return json[keys[0]] as Json;
  throw new Error(
    `This JSON has ${keys.length === 0 ? 'no list' : 'several lists'} of heights. Write it as { "size": 257, "heights": […] }.`,
  );
}

function rowsOf(list: Json, { width, height }: Json): unknown[][] {
  const items = Object.values(list);
  if (items.some(isObject)) {
    const rows = items.map((item) => (isObject(item) ? Object.values(item) : [item]));
    // pandas writes an object of columns, each an object of rows.
    const byColumn = !Array.isArray(list) && !Array.isArray(items[0]);
    const isEven = rows.every((row) => row.length === rows[0].length);
    return byColumn && isEven ? rows[0].map((_, y) => rows.map((column) => column[y])) : rows;
  }
  const isSide = (side: unknown): side is number => Number.isInteger(side) && Number(side) > 0;
  if (!isSide(width) || !isSide(height) || width * height !== items.length) return [items];
  return Array.from({ length: height }, (_, y) => items.slice(y * width, (y + 1) * width));
}
