/** Larger values are markers for “no data” or uninitialised memory, and overflow a 32-bit float. */
const MAX_MAGNITUDE = 1e30;

/** How programs spell a height that went wrong. Such a cell is never a title or a label. */
const FAILED =
  /^[-+]?(nan(\(\w*\))?|inf(inity)?|∞|none|null|nil|undefined|<?n\/?a>?|#[A-Z/0]+[!?]?|1\.#\w+|[\d.]+(e[-+]?\d+)?)$/i;
const GROUPED = /^[-+]?\d{1,3}([.,'’\s])\d{3}(?:\1\d{3}){0,9}(?:(?!\1)[.,]\d+)?$/;

export function isHeight(value: number): boolean {
  return Math.abs(value) <= MAX_MAGNITUDE;
}

export function isFailedNumber(cell: string): boolean {
  return FAILED.test(cell) && /[^\d.]|^\d+$/.test(cell);
}

/** The height in a cell, or NaN. A lone comma or point is taken as the decimal mark. */
export function heightIn(cell: string): number {
  let value = Number(cell);
  if (value === 0 && cell.trim() === '') return NaN;
  if (Number.isNaN(value)) value = Number(cell.replace(',', '.'));
  if (Number.isNaN(value) && cell.length < 100) value = Number(respell(cell.trim()) || NaN);
  return isHeight(value) ? value + 0 : NaN;
}

function respell(cell: string): string {
  const bare = cell
    .replace(/^["']|["']$/g, '')
    .replace(/[−‐-―]/g, '-')
    .replace(/(?<=\d)[fn]$/, '')
    .replace(/(?<=\d)D(?=[-+]\d)/, 'e');
  const groupMark = Number.isNaN(Number(bare.replace(',', '.'))) && GROUPED.exec(bare)?.[1];
  return (groupMark ? bare.replaceAll(groupMark, '') : bare).replace(',', '.');
}

export function notAHeight(place: string, cell: string): Error {
  if (cell === '') return new Error(`The value at ${place} is missing.`);
  const shown = cell.length > 30 ? `${cell.slice(0, 30)}…` : cell;
  const hint = !isFailedNumber(cell)
    ? 'which is not a number.'
    : /^[-+]?[\d.]+(e|$)|inf|∞/i.test(cell)
      ? 'which is too large to be a height. Look for an overflow, a division by zero or a marker for “no data”.'
      : 'which is not a height. Was this point never set, or averaged from one that was not?';
  return new Error(`The value at ${place} is “${shown}”, ${hint}`);
}
