const MINUS = '−';

/** Enough decimals that an offset of this scale keeps about three digits. */
export function decimalsFor(scale: number): number {
  if (!(scale > 0)) return 2;
  return Math.min(12, Math.max(0, 2 - Math.floor(Math.log10(scale))));
}

/** Rounded, with a true minus sign. */
export function formatFixed(value: number, decimals: number): string {
  const digits = Math.abs(value).toFixed(decimals);
  return value < 0 && Number(digits) > 0 ? MINUS + digits : digits;
}

/** The same, without trailing zeros. */
export function formatNumber(value: number, decimals = 2): string {
  const text = formatFixed(value, decimals);
  return text.includes('.') ? text.replace(/\.?0+$/, '') : text;
}

/** To about three significant digits. */
export function formatRough(value: number): string {
  return formatNumber(value, decimalsFor(Math.abs(value)));
}

const [COMPACT_TWO, COMPACT_THREE] = [2, 3].map(
  (maximumSignificantDigits) =>
    new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits }),
);

/** A large number in a few characters: −1.2M. */
export function formatCompact(value: number, digits: 2 | 3 = 3): string {
  return (digits === 2 ? COMPACT_TWO : COMPACT_THREE).format(value).replace('-', MINUS);
}

/** Short enough for a narrow label, however large or small. */
export function formatScale(scale: number): string {
  if (scale >= 1000) return formatCompact(scale);
  return scale > 0 && scale < 0.001
    ? scale.toExponential(0).replace('-', '−')
    : formatNumber(scale, scale < 1 ? Math.min(3, decimalsFor(scale) - 1) : decimalsFor(scale));
}

export function formatCount(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** Whether `decimals` digits show the whole value, apart from floating-point dust. */
export function isExact(value: number, decimals: number): boolean {
  return Math.abs(Number(value.toFixed(decimals)) - value) <= 1e-7 * 10 ** -decimals;
}

const DECIMAL = /^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i;

/** Reads a number as people type it: `2,5`, `−4`, `- 4`, `7/3`. Null if it is not one. */
export function parseNumber(text: string): number | null {
  const [top, bottom = '1', ...more] = text
    .replace(/[−‐-―]/g, '-')
    .split(/[/⁄÷]/)
    .map((part) => part.trim().replace(/^([+-])\s+/, '$1'));
  if (more.length > 0 || !DECIMAL.test(top) || !DECIMAL.test(bottom)) return null;
  const value = Number(top.replace(',', '.')) / Number(bottom.replace(',', '.'));
  return Number.isFinite(value) ? value + 0 : null;
}

/** `1,000` is one to some writers and a thousand to others. */
export function isAmbiguous(text: string): boolean {
  return /^[^\d.,]*[1-9]\d{0,2},\d{3}\s*$/.test(text);
}

export const AMBIGUOUS_COMMA =
  'That comma could mark decimals or thousands. Use a point, or no mark.';
