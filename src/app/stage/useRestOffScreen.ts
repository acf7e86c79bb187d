import { useEffect, useRef, type RefObject } from 'react';
import type { Settings } from '../../state/settings.ts';
import { play } from '../../state/stepping.ts';
import { store } from '../../state/store.ts';

/** Holds playback while an element is off screen, and goes on if it returns to the same stage. */
export function useRestOffScreen(): RefObject<HTMLDivElement | null> {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    let heldAt: Settings | null = null;
    const observer = new IntersectionObserver((entries) => {
      const { playing, settings } = store.getState();
      if (entries[entries.length - 1].isIntersecting) {
        if (heldAt === settings) play();
        heldAt = null;
      } else if (playing) {
        heldAt = settings;
        store.setState({ playing: false });
      }
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return element;
}
