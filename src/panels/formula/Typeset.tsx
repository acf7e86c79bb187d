import { useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import type { Maths } from './maths.ts';
import { htmlOf, lift, type Lifted } from './template.ts';

/** The text node in each slot, by the slot's number. */
function slotsIn(typeset: Element): Text[] {
  const slots: Text[] = [];
  for (const slot of typeset.querySelectorAll<HTMLElement>('[data-slot]')) {
    slots[Number(slot.dataset.slot)] = (slot.firstChild as Text) ?? slot.appendChild(new Text());
  }
  return slots;
}

/** KaTeX sets a shape once. A step then changes only its text, which spares most style and layout. */
function Shape({ lifted }: { lifted: Lifted }): ReactElement {
  const [html] = useState(() => ({ __html: htmlOf(lifted) }));
  const span = useRef<HTMLSpanElement>(null);
  const slots = useRef<Text[]>(null);
  useLayoutEffect(() => {
    slots.current ??= slotsIn(span.current as Element);
    slots.current.forEach((node, slot) => {
      if (node.data !== lifted.values[slot]) node.data = lifted.values[slot];
    });
  }, [lifted]);
  return <span ref={span} dangerouslySetInnerHTML={html} />;
}

export interface TypesetProps {
  cells: (Maths | null)[];
}

export default function Typeset({ cells }: TypesetProps): ReactElement[] {
  return cells.map((cell, at) => {
    if (cell === null) return <span key={at} />;
    const lifted = lift(cell);
    return <Shape key={at + lifted.shape} lifted={lifted} />;
  });
}
