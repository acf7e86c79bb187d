/** How much of the rule has been taught: average + offset; offset = scale × draw; the scale's own rule. */
export type Detail = 'offset' | 'draw' | 'roughness';

/** In em: from here on, a formula tries one row first. `.formula-room` is low from 2 em more. */
export const ROW_WIDTH: Record<Detail, number> = { offset: 31, draw: 37, roughness: 40 };
