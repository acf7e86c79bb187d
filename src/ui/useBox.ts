import { createContext, use, useLayoutEffect, useRef, useState, type RefObject } from 'react';
import { shallow } from 'zustand/shallow';

export interface Box {
  width: number;
  height: number;
  /** The element's font size in pixels. */
  em: number;
}

/** Within it, a drawing is whole after one render: printing waits for no observer, worker or GPU. */
export const OnPaper = createContext(false);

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
  const isOnPaper = use(OnPaper);
  // oxlint-disable-next-line react-hooks/exhaustive-deps -- Any render may move it, and it stops once it fits.
  useLayoutEffect(() => {
    if (!isOnPaper || !ref.current) return;
    const { clientWidth: width, clientHeight: height } = ref.current;
    const measured = { width, height, em: parseFloat(getComputedStyle(ref.current).fontSize) };
    if (width > 0 && height > 0 && !shallow(box, measured)) setBox(measured);
  });
  useLayoutEffect(() => {
    if (isOnPaper) return;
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
  }, [kind, isOnPaper]);
  return [ref, box];
}
