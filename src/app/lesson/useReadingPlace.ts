import { useEffect, useRef, type RefObject } from 'react';
import { store } from '../../state/store.ts';
import { follow } from '../navigation.ts';

/** A line this far down the window decides which section is being read. It is above a phone's stage. */
const READING_LINE = '-25% 0px -74.9% 0px';

/** Tells the store which section is being read, and returns to it after another view. */
export function useReadingPlace(): RefObject<HTMLElement | null> {
  const article = useRef<HTMLElement>(null);
  useEffect(() => {
    const { section: left } = store.getState();
    if (left && scrollY === 0) document.getElementById(left)?.scrollIntoView();

    const observer = new IntersectionObserver(
      (entries) => {
        const entered = entries.findLast((entry) => entry.isIntersecting);
        const section = entered && (entered.target.id || null);
        if (section === undefined || section === store.getState().section) return;
        if (store.getState().following) follow(section);
        else store.setState({ section });
      },
      { rootMargin: READING_LINE },
    );
    article.current
      ?.querySelectorAll(':scope > section')
      .forEach((section) => observer.observe(section));
    return () => observer.disconnect();
  }, []);
  return article;
}
