import { useLayoutEffect, useRef, useState, type RefObject } from 'react';
import { shallow } from 'zustand/shallow';

export interface Box {
  width: number;
  height: number;
  /** The element's font size in pixels. */
  em: number;
}

const lastMeasured = new WeakMap<Box, Box>();

/**
 * An element's size, so that a drawing can keep its text crisp and decide what fits. An element
 * with the same `assumed` object as an earlier one starts from that one's size, and so does not flicker.
 */
export function useBox<Element extends HTMLElement>(
  assumed: Box = { width: 300, height: 300, em: 14 },
): [RefObject<Element | null>, Box] {
  const ref = useRef<Element>(null);
  const [kind] = useState(assumed);
  const [box, setBox] = useState(lastMeasured.get(assumed) ?? assumed);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ target, contentRect }]) => {
      const { width, height } = contentRect;
      const em = parseFloat(getComputedStyle(target).fontSize);
      if (width === 0 || height === 0) return;
      const measured = { width, height, em };
      lastMeasured.set(kind, measured);
      setBox((old) => (shallow(old, measured) ? old : measured));
    });
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, [kind]);
  return [ref, box];
}
