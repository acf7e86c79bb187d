import { useState, type KeyboardEvent } from 'react';
import { clamp } from '../../terrain/clamp.ts';
import type { Point } from '../../terrain/heightfield.ts';
import { ARROWS, hasModifier } from '../../ui/keys.ts';

/** With Shift held, the cursor crosses the map in this many presses. */
const LEAPS = 8;

interface Cursor {
  cursor: Point | null;
  handlers: { onFocus: () => void; onBlur: () => void; onKeyDown: (event: KeyboardEvent) => void };
}

/** The keyboard's way to a point: arrows move a cursor over the lattice, and Enter picks. */
export function useCursor(
  size: number,
  spacing: number,
  start: Point,
  onPick: (point: Point) => void,
): Cursor {
  const [wanted, setWanted] = useState<Point | null>(null);
  const snap = (coordinate: number): number =>
    clamp(Math.round(coordinate / spacing) * spacing, 0, size - 1);
  const cursor = wanted && { x: snap(wanted.x), y: snap(wanted.y) };

  function onKeyDown(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!cursor || hasModifier(event) || !(arrow || event.key === 'Enter' || event.key === ' '))
      return;
    event.preventDefault();
    if (!arrow) return onPick(cursor);
    const stride = event.shiftKey ? Math.max(spacing, (size - 1) / LEAPS) : spacing;
    setWanted({ x: cursor.x + arrow.x * stride, y: cursor.y + arrow.y * stride });
  }

  return {
    cursor,
    handlers: { onFocus: () => setWanted(start), onBlur: () => setWanted(null), onKeyDown },
  };
}
