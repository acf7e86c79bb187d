import type { ReactElement } from 'react';
import type { Point } from '../../terrain/heightfield.ts';
import { shows, type Snapshot } from '../../terrain/snapshot.ts';
import { locateNeighbours } from '../../terrain/neighbours.ts';
import { isOnMap } from '../../terrain/schedule.ts';
import type { Step } from '../../terrain/step.ts';
import { POINT_LETTER, roleOfParent, type Role } from '../roles.ts';
import { toPixel, sizeLetter, type Frame } from './frame.ts';

interface Props {
  frame: Frame;
  snapshot: Snapshot & { step: Step };
}

interface RingProps {
  frame: Frame;
  at: Point;
  letter: string;
  role: Role;
  /** The letter keeps clear of the way to this point, where the arrow and the outline are. */
  awayFrom?: Point;
}

export function Ring({ frame, at, letter, role, awayFrom = at }: RingProps): ReactElement {
  const em = sizeLetter(frame);
  const badge = 0.62 * em;
  const shift = Math.max(0.74 * frame.radius + 0.45 * badge, badge);
  const [x, y] = (['x', 'y'] as const).map((axis) => (at[axis] > awayFrom[axis] ? shift : -shift));
  return (
    <g data-role={role} transform={`translate(${at.x} ${at.y})`}>
      <circle className="grid-ring" r={frame.radius + 1.5} />
      <circle className="grid-badge" cx={x} cy={y} r={badge} />
      <text className="grid-letter" x={x} y={y} fontSize={em}>
        {letter}
      </text>
    </g>
  );
}

/** The square or diamond that the parents span. It goes under the discs. */
export function Span({ frame, snapshot: { field, step, reveal } }: Props): ReactElement | null {
  if (!shows(reveal, 'parents')) return null;
  const outline = locateNeighbours(step)
    .filter(
      (point) => isOnMap(field.size, point) && step.parents.some(({ name }) => name === point.name),
    )
    .map((point) => toPixel(frame, point));
  const points = outline.map(({ x, y }) => `${x},${y}`).join(' ');
  // The shape reaches round its discs, or between close ones it could hardly be seen.
  return (
    <g className="grid-span">
      <polygon points={points} strokeWidth={2 * frame.radius + 0.7 * sizeLetter(frame)} />
      <polygon points={points} />
    </g>
  );
}

function Arrow({
  from,
  to,
  clear,
}: {
  from: Point;
  to: Point;
  clear: [number, number];
}): ReactElement | null {
  const [start, end] = [clear[0], Math.hypot(to.x - from.x, to.y - from.y) - clear[1]];
  if (end - start < 3) return null;
  const head = Math.min(7, end - start);
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return (
    <path
      className="grid-arrow"
      transform={`translate(${from.x} ${from.y}) rotate(${angle})`}
      d={`M${start} 0H${end - head}v${-head / 2}L${end} 0l${-head} ${head / 2}V0`}
    />
  );
}

/** The lettered parents, their arrows, a neighbour that is off the map, and the new point. */
export function StepMarks({ frame, snapshot: { field, step, reveal } }: Props): ReactElement {
  const { radius } = frame;
  const em = sizeLetter(frame);
  const centre = toPixel(frame, step);
  const neighbours = shows(reveal, 'parents') ? locateNeighbours(step) : [];
  const isInset =
    frame.side * frame.spacing < field.size || frame.origin.x !== 0 || frame.origin.y !== 0;

  return (
    <g>
      <g className="grid-parents">
        {neighbours.map((neighbour) => {
          const { name } = neighbour;
          const role = roleOfParent(name);
          const parent = step.parents.find((candidate) => candidate.name === name);
          const onMap = isOnMap(field.size, neighbour);
          // With only the two ends of a side in use, the other neighbours are not missed.
          if (!parent && step.parents.length === 2) return null;
          const place = toPixel(frame, neighbour);
          if (onMap || (parent && isInset)) {
            return (
              <g key={role} data-role={role} data-parent={name}>
                <Arrow from={place} to={centre} clear={[radius + 3, radius + 4]} />
                <Ring frame={frame} at={place} letter={name} role={role} awayFrom={centre} />
              </g>
            );
          }
          // There is no room for a whole cell beyond the border, so the ghost sits just outside.
          const reach = isInset ? frame.gap : radius + 0.72 * em;
          const x = centre.x + Math.sign(place.x - centre.x) * reach;
          const y = centre.y + Math.sign(place.y - centre.y) * reach;
          return (
            <g key={role} data-role={role} data-parent={parent?.name}>
              <g
                className={parent ? 'grid-wrapped' : 'grid-missing'}
                transform={`translate(${x} ${y})`}
              >
                <circle r={0.5 * em} />
                <text fontSize={em}>{parent ? name : '×'}</text>
              </g>
              {parent && (
                <Ring frame={frame} at={toPixel(frame, parent)} letter={name} role={role} />
              )}
            </g>
          );
        })}
      </g>
      {!shows(reveal, 'height') && (
        <g className="grid-asked" transform={`translate(${centre.x} ${centre.y})`}>
          <circle r={radius} />
          <text>?</text>
        </g>
      )}
      <Ring frame={frame} at={centre} letter={POINT_LETTER[step.phase]} role="point" />
    </g>
  );
}
