import {
  createContext,
  useLayoutEffect,
  useRef,
  type CSSProperties,
  type ReactElement,
  type ReactNode,
} from 'react';
import { useBox } from '../../ui/useBox.ts';

/** In em. Below the first, an equation takes two lines. Below the second, fractions give way to ÷. */
const ONE_LINE_WIDTH = 41;
const HEIGHT_FOR_FRACTIONS = { oneLine: 14, twoLines: 20.5 };
const HEIGHT_FOR_NUMBER_LINE = { oneLine: 9, twoLines: 12.5 };
/** What the prerendered page assumes: the panel on a laptop. */
const USUAL_BOX = { width: 676, height: 220, em: 14 };

export const HasFractions = createContext(true);

/** Centres its content, and shrinks it if that is the only way to show all of it. */
export function Fitted({ children }: { children: ReactNode }): ReactElement {
  const room = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const outer = room.current as HTMLElement;
    const inner = outer.firstElementChild as HTMLElement;
    const observer = new ResizeObserver(() => {
      const fit = Math.min(
        outer.clientWidth / inner.offsetWidth,
        outer.clientHeight / inner.offsetHeight,
      );
      inner.style.scale = fit < 1 ? String(fit) : '';
    });
    observer.observe(outer);
    observer.observe(inner);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={room} className="fitted">
      <div>{children}</div>
    </div>
  );
}

interface Props {
  /** The parts, in two groups. A narrow panel gives each a line. */
  first: ReactNode;
  second?: ReactNode;
  /** Of the widest height, in em. Every height gets that much room, so nothing jumps between steps. */
  heightWidth?: number;
  /** It has no fraction, so its rows need no room for one. */
  isFlat?: boolean;
  /** The picture under the equation. */
  children?: ReactNode;
}

/** The formula panel: a live equation, arranged to suit the room, over a picture of it. */
export function Board({ first, second, heightWidth = 2, isFlat, children }: Props): ReactElement {
  const [ref, { width, height, em }] = useBox<HTMLDivElement>(USUAL_BOX);
  const lines = width >= ONE_LINE_WIDTH * em ? 'oneLine' : 'twoLines';
  const hasFractions = height >= HEIGHT_FOR_FRACTIONS[lines] * em;
  return (
    <div
      ref={ref}
      className="formula"
      data-lines={lines}
      data-flat={isFlat}
      data-low={height < HEIGHT_FOR_NUMBER_LINE[lines] * em || undefined}
      data-compact={(lines === 'twoLines' && !hasFractions) || undefined}
      style={{ '--height-width': heightWidth } as CSSProperties}
    >
      <HasFractions value={hasFractions}>
        <Fitted>
          <div className="equation">
            <div className="equation-line" data-tall={hasFractions || undefined}>
              {first}
            </div>
            {second && (
              <div
                className="equation-line"
                data-tall={(hasFractions && lines === 'oneLine') || undefined}
              >
                {second}
              </div>
            )}
          </div>
        </Fitted>
      </HasFractions>
      {children}
    </div>
  );
}
