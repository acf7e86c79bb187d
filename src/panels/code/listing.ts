import type { Method } from '../../terrain/methods.ts';
import type { FullParams } from '../../terrain/parameters.ts';

export type Language = 'javascript' | 'python';

export interface Token {
  text: string;
  kind?: 'comment' | 'keyword';
}

export interface ListingLine {
  region: string | null;
  tokens: Token[];
}

export type Listing = ListingLine[];

export function selectRegion(listing: Listing, region: string): Listing {
  return listing.filter((line) => line.region === region);
}

export function writeListing(listing: Listing): string {
  return listing.map(({ tokens }) => tokens.map(({ text }) => text).join('')).join('\n');
}

function measureIndent(listing: Listing): number {
  return writeListing(listing).search(/\S/);
}

function replaceRegion(listing: Listing, region: string, part: Listing): Listing {
  const old = selectRegion(listing, region);
  const indent = { text: ' '.repeat(measureIndent(old)) };
  const lines = part.map(({ tokens }) => ({ region, tokens: [indent, ...tokens] }));
  return listing.toSpliced(listing.indexOf(old[0]), old.length, ...lines);
}

/** The methods that `applyRules` has lines for. */
export const LISTED_METHODS: readonly Method[] = ['diamond-square', 'midpoint'];

/** The listing has the default rules. Another takes their place only when it is chosen. */
export function applyRules(
  listing: Listing,
  parts: Listing,
  { edges, method }: Pick<FullParams, 'edges' | 'method'>,
): Listing {
  const placing =
    edges === 'wrap' ? replaceRegion(listing, 'place', selectRegion(parts, 'wrap')) : listing;
  // Midpoint displacement keeps every border to itself already.
  const sides = method === 'midpoint' ? method : edges === 'border' ? edges : null;
  return sides ? replaceRegion(placing, 'square', selectRegion(parts, sides)) : placing;
}
