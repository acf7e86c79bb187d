import { useSyncExternalStore, type ReactElement, type ReactNode } from 'react';
import { useDetail } from '../../stage/parts.ts';

// On a small screen a figure is one picture. Its formula and charts stand in the text instead.

/** As in lesson.css. */
const COMPACT = 'screen and ((width < 62.5em) or (height < 34em))';

function watchCompact(onChange: () => void): () => void {
  const query = matchMedia(COMPACT);
  query.addEventListener('change', onChange);
  return () => query.removeEventListener('change', onChange);
}

export function useIsCompact(): boolean {
  return useSyncExternalStore(
    watchCompact,
    () => matchMedia(COMPACT).matches,
    () => false,
  );
}

/** A link's own panels come before the text. A phrase's come after it, so that the phrase stays put. */
export function findRoomIn(section: Element, place: string, isLinked: boolean): Element | null {
  const spare = section.querySelectorAll('.spare-room')[isLinked ? 0 : 1];
  return section.querySelector(`[data-holds="${place}"]`) ?? spare;
}

interface Props {
  /** Of the figure's panel. */
  place: string;
  /** In em. A formula knows its own. */
  height?: number;
  /** A formula's room, where it is not that of a step on the map. */
  kind?: 'line' | 'noise';
  /** Its static twin, for wherever the panel stays in the figure. */
  children?: ReactNode;
}

/** Keeps room in the text for one of the figure's panels. */
export function InText({ place, height, kind, children }: Props): ReactElement {
  const detail = useDetail();
  return (
    <>
      {children && <div className="twin">{children}</div>}
      <div className="in-text">
        {height ? (
          <div data-holds={place} style={{ height: `${height}em` }} />
        ) : (
          <div
            data-holds={place}
            className="formula-room"
            data-detail={kind === 'noise' ? kind : detail}
            data-on-line={kind === 'line' || undefined}
          />
        )}
      </div>
    </>
  );
}

/** For the panels that a link or a phrase brings, and that the text does not speak of. */
export function SpareRoom(): ReactElement {
  return <div className="in-text spare-room" />;
}
