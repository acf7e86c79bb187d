import {
  startTransition,
  useEffect,
  useMemo,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import { useStore } from 'zustand';
import { RoomInText } from '../../stage/Panel.tsx';
import { STAGE_PARTS, StageParts, type StagePart } from '../../stage/parts.ts';
import { FigureProvider } from '../../stage/useFigure.ts';
import type { Figure } from '../../state/figure.ts';
import { figureAt } from '../../state/figures.ts';
import { findRoomIn, SpareRoom, useIsCompact } from './InText.tsx';
import { SectionFigure } from './SectionFigure.tsx';

/** A figure that a fast scroll only passes is never built. */
const DWELL_MS = 60;

/** Wakes a figure within half a screen of the window, and lets it sleep beyond two screens. */
function useIsNear(section: HTMLElement | null, figure: Figure): boolean {
  const [isNear, setNear] = useState(figure.getInitialState().isAwake);
  useEffect(() => {
    if (!section) return;
    let timer: number | undefined;
    const settle = (near: boolean): void => {
      figure.setAwake(near);
      startTransition(() => setNear(near));
    };
    const watch = (rootMargin: string, onCross: (isIn: boolean) => void): IntersectionObserver =>
      new IntersectionObserver((entries) => onCross(entries[entries.length - 1].isIntersecting), {
        // Only against the document does the margin hold inside a frame.
        root: document,
        rootMargin,
      });
    const observers = [
      watch('50% 0px', (isIn) => {
        clearTimeout(timer);
        if (isIn) timer = window.setTimeout(settle, DWELL_MS, true);
      }),
      watch('200% 0px', (isIn) => isIn || settle(false)),
    ];
    for (const observer of observers) observer.observe(section);
    return () => {
      clearTimeout(timer);
      for (const observer of observers) observer.disconnect();
      figure.setAwake(false);
    };
  }, [section, figure]);
  return isNear;
}

interface Props {
  /** Null is the opening. */
  id: string | null;
  parts: readonly StagePart[];
  children: ReactNode;
}

/** Some prose, and the figure that belongs to it. CSS keeps the figure's room, and makes it stick. */
export function Section({ id, parts, children }: Props): ReactElement {
  const figure = figureAt({ view: 'lesson', section: id });
  const [element, setElement] = useState<HTMLElement | null>(null);
  const isNear = useIsNear(element, figure);
  const isLinked = useStore(figure, ({ layers }) => layers.isLinked);
  const isCompact = useIsCompact();
  const findRoom = useMemo(
    () => (element && isCompact ? (place: string) => findRoomIn(element, place, isLinked) : null),
    [element, isCompact, isLinked],
  );
  const shownParts = isLinked ? STAGE_PARTS : parts;
  return (
    <section
      ref={setElement}
      id={id ?? undefined}
      className={id ? undefined : 'opening'}
      tabIndex={-1}
      data-asleep={!isNear || undefined}
    >
      <FigureProvider value={figure}>
        <StageParts value={shownParts}>
          <div className="prose">
            <SpareRoom />
            {children}
            <SpareRoom />
          </div>
          <div className="section-figure" data-calm={shownParts.length === 0 || undefined}>
            <RoomInText value={findRoom}>
              {isNear && <SectionFigure isCompact={isCompact} />}
            </RoomInText>
          </div>
        </StageParts>
      </FigureProvider>
    </section>
  );
}
