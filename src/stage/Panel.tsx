import { createContext, use, useMemo, type ReactElement, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useDetail } from './parts.ts';
import { useFigureState } from './useFigure.ts';

interface Props {
  /** What a layout, or the text that keeps room for it, knows it by. */
  place: string;
  /** The accessible name. */
  name: string;
  caption?: ReactNode;
  /** Emptied while a slide asks the class to guess. */
  isAnswer?: boolean;
  /** A formula or a chart, which on a small screen stands in the section's text. */
  inText?: boolean;
  /** A line's formula needs less room than a map's. */
  isOnLine?: boolean;
  children: ReactNode;
}

/** Finds the room that the text keeps for a part of its figure. Null while the figure holds them all. */
export const RoomInText = createContext<((place: string) => Element | null) | null>(null);

function MovesToText({ place, children }: Pick<Props, 'place' | 'children'>): ReactNode {
  const findRoom = use(RoomInText);
  const room = useMemo(() => findRoom?.(place), [findRoom, place]);
  return room ? createPortal(children, room) : children;
}

export function Panel({
  place,
  name,
  caption,
  isAnswer,
  inText,
  isOnLine,
  children,
}: Props): ReactElement {
  const detail = useDetail();
  const isNoise = useFigureState(({ shown }) => shown.terrains[0]?.kind === 'octaves');
  const isFormula = place === 'formula';
  const panel = (
    <section
      className={isFormula ? 'panel formula-room' : 'panel'}
      data-detail={isFormula ? (isNoise ? 'noise' : detail) : undefined}
      data-on-line={isOnLine}
      data-answer={isAnswer}
      aria-label={name}
      data-panel={place}
    >
      {caption && <div className="panel-caption">{caption}</div>}
      <div className="panel-body">{children}</div>
    </section>
  );
  return inText || isFormula ? <MovesToText place={place}>{panel}</MovesToText> : panel;
}
