import { useLayoutEffect } from 'react';
import { reachSection, whereabouts } from '../../state/address.ts';

/** Where the reader left off, for when they come back from another page. */
let left: { section: string | null; scroll: number } | null = null;

function followReading(signal: AbortSignal): void {
  const sections = [...document.querySelectorAll<HTMLElement>('.lesson > section')];
  let width = innerWidth;
  /** The section that crosses the middle of the window, and the share of it that lies above. */
  let place = { element: sections[0], share: 0 };
  /** The section whose start is at the top of the window, as after a link to it. */
  const findReached = (): HTMLElement | undefined =>
    sections.find((one) => one.id && Math.abs(one.getBoundingClientRect().top) < 2);
  let reached = findReached();

  function onScroll(): void {
    // Leaving the lesson scrolls to the top, and a new width scrolls before it is reported.
    if (innerWidth !== width || whereabouts.getState().view !== 'lesson') return;
    const middle = innerHeight / 2;
    const element = sections.findLast((one) => one.getBoundingClientRect().top <= middle);
    if (!element) return;
    const { top, height } = element.getBoundingClientRect();
    place = { element, share: Math.max(0, -top / height) };
    reached = findReached();
    left = { section: element.id || null, scroll: scrollY };
    if (left.section !== whereabouts.getState().section) reachSection(left.section);
  }

  /** A phone that is turned keeps the reader's place. */
  function onResize(): void {
    if (innerWidth === width) return;
    width = innerWidth;
    const { top, height } = place.element.getBoundingClientRect();
    if (scrollY > 0) scrollBy(0, top + place.share * height);
  }

  // A figure above may put more panels in its text, as it wakes or is recalled.
  const growth = new ResizeObserver(() => {
    reached?.scrollIntoView();
    onScroll();
  });
  growth.observe(sections[0].parentElement!);
  signal.addEventListener('abort', () => growth.disconnect());

  addEventListener('scroll', onScroll, { passive: true, signal });
  addEventListener('resize', onResize, { signal });
}

/** Returns to the reader's section, and from then on tells the address which one is in view. */
export function useReadingPlace(): void {
  useLayoutEffect(() => {
    const { section } = whereabouts.getState();
    if (left?.section === section) scrollTo(0, left.scroll);
    else if (section && (left || scrollY === 0)) document.getElementById(section)?.scrollIntoView();
    const listening = new AbortController();
    followReading(listening.signal);
    return () => listening.abort();
  }, []);
}
