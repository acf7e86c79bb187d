import type { ReactElement } from 'react';
import { roleOfParent } from '../../panels/roles.ts';
import type { LineLayout } from '../../panels/stack/lineLayout.ts';
import type { StepMoves } from '../../panels/stepAnimation.ts';
import type { Step } from '../../terrain/step.ts';
import { stepNumbers } from '../../text/stepNumbers.ts';

interface Props {
  layout: LineLayout;
  step: Step;
  /** Where the step's point has got to. */
  height: number;
  moves: StepMoves;
  isPlaced: boolean;
}

/** In em. A narrower piece has no room for words. */
const ROOM_FOR_WORDS = 4.5;

/** One step, drawn: the straight piece, its middle, the offset and, once it is taught, the ± bar. */
export function SplitMarks({
  layout,
  step,
  height: reached,
  moves,
  isPlaced,
}: Props): ReactElement {
  const { x, y, em, rows } = layout;
  const hasScales = rows.length > 0;
  const numbers = stepNumbers(step);
  const [a, b] = step.parents;
  const [at, average, height] = [x(step.x), y(step.average), y(reached)];
  const [top, bottom] = [y(step.average + step.scale), y(step.average - step.scale)];
  const room = at - x(a.x);
  const half = Math.min(0.45 * em, room / 2);
  const isRaised = step.offset >= 0;
  const away = isRaised ? 1 : -1;
  // A small picture with bars has room for the names alone.
  const name = (word: string, value: string): string => (hasScales ? word : `${word} ${value}`);
  return (
    <g className="split-marks">
      <g opacity={moves.parents}>
        <path className="split-piece" d={`M${x(a.x)},${y(a.height)}L${x(b.x)},${y(b.height)}`} />
        {step.parents.map((parent, side) => (
          <g key={side} data-role={roleOfParent(parent.name)}>
            <circle cx={x(parent.x)} cy={y(parent.height)} r={Math.min(0.36 * em, room / 2)} />
            <text
              className="split-letter"
              x={at + (side === 0 ? -1 : 1) * Math.max(room + (hasScales ? 0.5 * em : 0), 1.3 * em)}
              y={y(parent.height) + (hasScales ? -1 : 1.3) * em}
              textAnchor="middle"
            >
              {name(parent.name, numbers.parents[side].text)}
            </text>
          </g>
        ))}
      </g>
      <g opacity={moves.average}>
        {hasScales && (
          <>
            <line
              className="split-drop"
              x1={at}
              x2={at}
              y1={bottom}
              y2={rows[step.iteration - 1]}
            />
            <rect
              data-role="scale"
              x={at - half}
              y={top}
              width={2 * half}
              height={bottom - top}
              rx={2}
            />
          </>
        )}
        {isPlaced && <line data-role="offset" x1={at} x2={at} y1={average} y2={height} />}
        <circle data-role="average" cx={at} cy={average} r={Math.min(0.25 * em, room / 2)} />
        {room > ROOM_FOR_WORDS * em && (
          <>
            <text
              data-role="average"
              x={hasScales ? at - em : at}
              y={average + away * 1.1 * em}
              textAnchor={hasScales ? 'end' : 'middle'}
            >
              {name('average', numbers.average.text)}
            </text>
            {hasScales && bottom - top > 2 * em && (
              <text data-role="scale" x={at + em} y={(isRaised ? bottom : top) - away * 0.4 * em}>
                ± scale
              </text>
            )}
            {isPlaced && Math.abs(height - average) > 1.8 * em && (
              <text
                data-role="offset"
                x={at + 0.8 * em}
                y={(average + height) / 2 + away * 0.2 * em}
              >
                {name('offset', `${isRaised ? '+' : ''}${numbers.offset.text}`)}
              </text>
            )}
          </>
        )}
      </g>
      {isPlaced && !hasScales && (
        <text
          className="split-letter"
          data-role="point"
          x={at}
          y={height - away * 2 * em}
          opacity={moves.offset}
          textAnchor="middle"
        >
          {numbers.height.text}
        </text>
      )}
    </g>
  );
}
