import { threeDigits } from './timing.ts';

export type Row = Record<string, string | number>;

export function report(title: string, rows: Record<string, object>): void {
  console.log(`\n${title}`);
  console.table(rows);
}

export function verdict(target: string, isMet: boolean): Row {
  return { target, result: isMet ? 'met' : 'MISSED' };
}

export function under(limit: number, figure: number): Row {
  return verdict(`< ${limit}`, figure < limit);
}

export function atMost(limit: number, figure: number): Row {
  return verdict(`≤ ${limit}`, figure <= limit);
}

export function rounded(figures: Record<string, number>): Row {
  return Object.fromEntries(
    Object.entries(figures).map(([name, figure]) => [name, threeDigits(figure)]),
  );
}
