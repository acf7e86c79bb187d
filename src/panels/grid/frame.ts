import type { Point } from '../../terrain/heightfield.ts';

/** A square of lattice points, and where it is drawn. */
export interface Frame {
  /** The top left point, in grid coordinates. An inset's may lie outside the map. */
  origin: Point;
  spacing: number;
  side: number;
  /** In pixels: the top left point's place, the gap between points, a point's radius, the text. */
  left: number;
  top: number;
  gap: number;
  radius: number;
  em: number;
}

export interface Square {
  left: number;
  top: number;
  width: number;
}

/** Fits a lattice in a square of pixels, with `margin` free around its outer points' discs. */
export function frameIn(
  square: Square,
  lattice: Pick<Frame, 'origin' | 'spacing' | 'side'>,
  em: number,
  margin: number,
): Frame {
  const inner = Math.max(1, square.width - 2 * margin);
  const fullness = lattice.side > 5 ? 0.46 : 0.37;
  const radius = Math.min(1.9 * em, (fullness * inner) / (lattice.side - 1 + 2 * fullness));
  const gap = (inner - 2 * radius) / (lattice.side - 1);
  const inset = margin + radius;
  return { ...lattice, left: square.left + inset, top: square.top + inset, gap, radius, em };
}

export function toPixel(frame: Frame, { x, y }: Point): Point {
  return {
    x: frame.left + ((x - frame.origin.x) / frame.spacing) * frame.gap,
    y: frame.top + ((y - frame.origin.y) / frame.spacing) * frame.gap,
  };
}

/** The lattice point under a pixel, or null well outside the frame. */
export function pointNear(frame: Frame, pixel: Point): Point | null {
  const column = Math.round((pixel.x - frame.left) / frame.gap);
  const row = Math.round((pixel.y - frame.top) / frame.gap);
  if (Math.min(column, row) < 0 || Math.max(column, row) >= frame.side) return null;
  return { x: frame.origin.x + column * frame.spacing, y: frame.origin.y + row * frame.spacing };
}

/** In pixels. */
const PROJECTED_EM = 20;
const SMALLEST_EM = 10.5;

/** How far text should shrink to fit. Text for a projector must stay readable from the back row. */
export function smallestText(em: number): number {
  return em >= PROJECTED_EM ? PROJECTED_EM : SMALLEST_EM;
}

/** Of a point's letter. Between close points, a full-size badge would hide a neighbour. */
export function sizeLetter({ em, gap }: Frame): number {
  return Math.min(em, Math.max(SMALLEST_EM, gap / 3));
}
