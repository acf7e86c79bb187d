import type { MouseEvent, ReactElement, ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useStore } from 'zustand';
import { navigate, whereabouts } from '../state/address.ts';
import { readSettings } from '../state/link.ts';
import { opensElsewhere } from '../ui/keys.ts';

interface Props {
  /** A page, or a view on its own. */
  view: string;
  /** In the lesson. */
  section?: string;
  /** All the settings to open it with. Without them it opens as the reader left it. */
  query?: string;
  children: ReactNode;
}

/** A real link, so that it opens in a new tab too, which changes view without loading the page. */
export function ViewLink({ view, section, query, children }: Props): ReactElement {
  const isCurrent = useStore(whereabouts, (place) => place.view === view && !section);
  function onClick(event: MouseEvent): void {
    if (opensElsewhere(event)) return;
    event.preventDefault();
    if (isCurrent) return;
    flushSync(() => navigate(view, section, query ? readSettings(query).given : undefined));
    const target = section ? document.getElementById(section) : null;
    target?.scrollIntoView();
    target?.focus({ preventScroll: true });
    if (view !== 'lesson') scrollTo(0, 0);
  }
  return (
    <a
      href={`${query ?? `?view=${view}`}${section ? `#${section}` : ''}`}
      aria-current={isCurrent ? 'page' : undefined}
      onClick={onClick}
    >
      {children}
    </a>
  );
}
