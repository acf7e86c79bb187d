import { maxIndex } from 'd3-array';
import { useEffect } from 'react';
import { reachSection } from '../../state/reading.ts';
import { store } from '../../state/store.ts';

/** Where the reader left off, for when they come back from another page. */
let left: { section: string | null; scroll: number } | null = null;

/** The prose is readable from the top of the window down to here. On a phone the stage covers the rest. */
function findFold(article: HTMLElement): number {
  const stage = (document.getElementById('stage') as HTMLElement).getBoundingClientRect();
  return stage.left < article.getBoundingClientRect().right - 1 ? stage.top : innerHeight;
}

/** How many pixels of each section can be seen. */
function measureInView(sections: HTMLElement[], fold: number): number[] {
  return sections.map((section) => {
    const { top, bottom } = section.getBoundingClientRect();
    return Math.max(0, Math.min(bottom, fold) - Math.max(top, 0));
  });
}

function followReading(signal: AbortSignal): void {
  const article = document.getElementById('prose') as HTMLElement;
  const sections = [...article.querySelectorAll<HTMLElement>(':scope > section')];
  const { section: wanted } = store.getState();
  if (left?.section === wanted) scrollTo(0, left.scroll);
  else if (wanted && (left || scrollY === 0)) document.getElementById(wanted)?.scrollIntoView();

  let [lastScroll, lastWidth] = [scrollY, innerWidth];
  let place: { paragraph: Element; share: number } | null = null;

  /** Notes the paragraph at the top of the window, and how far into it the reader is. */
  function notePlace(): void {
    const isBelowTop = (element: Element): boolean => element.getBoundingClientRect().bottom > 0;
    const paragraph = [...(sections.find(isBelowTop)?.children ?? [])].find(isBelowTop);
    const box = paragraph?.getBoundingClientRect();
    place = paragraph && box && scrollY > 0 ? { paragraph, share: -box.top / box.height } : null;
  }

  function onScroll(): void {
    // Leaving the lesson scrolls to the top, and a new width scrolls before it is reported.
    if (innerWidth !== lastWidth || store.getState().settings.view !== 'lesson') return;
    const inView = measureInView(sections, findFold(article));
    const fullest = maxIndex(inView);
    const current = sections.findIndex(({ id }) => (id || null) === store.getState().section);
    // A phrase may have given the stage to a section at the window's edge. Scrolling towards it keeps that.
    const isOnward = Math.sign(fullest - current) === Math.sign(scrollY - lastScroll);
    if (fullest !== current && (isOnward || !inView[current]))
      reachSection(sections[fullest].id || null);
    lastScroll = scrollY;
    left = { section: store.getState().section, scroll: scrollY };
    notePlace();
  }

  function onResize(): void {
    if (innerWidth === lastWidth) return;
    const box = place?.paragraph.getBoundingClientRect();
    if (place && box) scrollBy(0, box.top + place.share * box.height);
    [lastScroll, lastWidth] = [scrollY, innerWidth];
  }

  onScroll();
  addEventListener('scroll', onScroll, { passive: true, signal });
  addEventListener('resize', onResize, { signal });
}

/** Tells the store which section fills most of the view, and keeps the reader's place in it. */
export function useReadingPlace(): void {
  useEffect(() => {
    const listening = new AbortController();
    // Measuring lays out the whole lesson, which is work enough for a task of its own.
    requestAnimationFrame(() => listening.signal.aborted || followReading(listening.signal));
    return () => listening.abort();
  }, []);
}
