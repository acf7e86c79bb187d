import type { MouseEvent, ReactElement, ReactNode } from 'react';
import type { View } from '../state/settings.ts';
import { hasModifier } from './keys.ts';
import { openView } from './navigation.ts';
import { useSetting } from './useAppState.ts';

interface Props {
  view: View;
  /** In the lesson. */
  section?: string;
  children: ReactNode;
}

/** A real link, so that it opens in a new tab too, which changes view without loading the page. */
export function ViewLink({ view, section, children }: Props): ReactElement {
  const isCurrent = useSetting('view') === view;
  function onClick(event: MouseEvent): void {
    if (hasModifier(event) || event.shiftKey) return;
    event.preventDefault();
    if (!isCurrent) openView(view, section);
  }
  return (
    <a
      href={`?view=${view}${section ? `#${section}` : ''}`}
      aria-current={isCurrent ? 'page' : undefined}
      onClick={onClick}
    >
      {children}
    </a>
  );
}
