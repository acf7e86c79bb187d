import { useSyncExternalStore, type ReactElement } from 'react';
import { clamp } from '../../terrain/clamp.ts';
import { heightAt, type Point } from '../../terrain/heightfield.ts';
import { placedAlong, shows, type Snapshot } from '../../terrain/snapshot.ts';
import type { Step } from '../../terrain/step.ts';
import { formatRough } from '../../text/numbers.ts';
import type { Box } from '../../ui/useBox.ts';
import { POINT_LETTER, roleOfParent, type Role } from '../roles.ts';
import { movesAt, type StepProgress } from '../stepAnimation.ts';
import type { Projection } from './framing.ts';
import { isShown } from './lattice.ts';
import { heightAtProgress, isAnimated } from './stepAnimation.ts';

interface MarkersProps {
  snapshot: Snapshot;
  stepProgress: StepProgress;
  project: Projection;
  box: Box;
  marks?: readonly Point[];
  cut?: number;
  /** The points that are set by hand. */
  moved?: readonly Point[];
  /** Parts of the panel that labels keep out of. */
  covered?: readonly DOMRect[];
}

/** What is drawn over the model. It is SVG, so it stays crisp and never waits for the GPU. */
export function Markers({ marks = [], moved = [], cut, ...props }: MarkersProps): ReactElement {
  const { snapshot, project, box } = props;
  const { step } = snapshot;
  const locateShown = (points: readonly Point[]): Point[] =>
    points
      .filter((point) => isShown(snapshot, point))
      .map((point) => project(point, heightAt(snapshot.field, point)));
  const pins = locateShown(marks).map((at) => pin(at, box.em));
  const diamonds = locateShown(moved).map(({ x, y }) => `M${x + 6} ${y + 1}l5 5-5 5-5-5z`);
  const row =
    cut === undefined ? [] : placedAlong(snapshot, cut).map((at) => project(at, at.height));

  return (
    <svg className="surface-markers" aria-hidden="true">
      {row.length > 0 && <Stroke name="cut" role="point" path={polyline(row)} />}
      {pins.length > 0 && <Stroke name="marks" role="offset" path={pins.join('')} />}
      {step && isAnimated(snapshot) && <StepMarkers {...props} step={step} />}
      {step && !isAnimated(snapshot) && (
        <Stroke
          name="pin"
          role="point"
          path={pin(project(step, heightAtProgress(snapshot, step, 1)), box.em)}
        />
      )}
      {diamonds.length > 0 && <path className="surface-moved" d={diamonds.join('')} />}
    </svg>
  );
}

/** The parents, their average, the range and the point, as far as each may show. */
function StepMarkers(props: MarkersProps & { step: Step }): ReactElement {
  const { snapshot, step, stepProgress, project, box, covered = [] } = props;
  const { reveal } = snapshot;
  const { em } = box;
  const room = { ...box, covered };
  const progress = useSyncExternalStore(stepProgress.subscribe, stepProgress.getState);
  const moves = movesAt(progress);
  const hasAverage = shows(reveal, 'average');
  const scale = shows(reveal, 'range') ? step.scale : 0;
  const opacity = hasAverage ? moves.average : 1;

  const point = project(step, heightAtProgress(snapshot, step, progress));
  const end = project(step, heightAtProgress(snapshot, step, 1));
  const meeting = hasAverage ? project(step, step.average) : end;
  const range = scale ? [scale, -scale].map((by) => project(step, step.average + by)) : [];
  const [top, bottom] = range;

  // Labels keep clear of where the point will end up, so they hold still while it moves.
  const taken = [meeting, end, ...range];
  const parents = (shows(reveal, 'parents') ? step.parents : []).map((parent) => {
    const at = project(parent, parent.height);
    return {
      name: parent.name,
      role: roleOfParent(parent.name),
      at,
      badge: claimRoom(at, taken, room),
    };
  });
  const letter = claimRoom({ x: end.x - 0.8 * em, y: end.y }, taken, room);
  // A number is about as wide as three letters, so it needs room on both sides.
  const wide = taken.flatMap(({ x, y }) => [-0.7, 0.7].map((side) => ({ x: x + side * em, y })));

  return (
    <>
      {parents.map(({ role, at, badge }) => (
        <Stroke
          key={role}
          name={`${role}-link`}
          role={role}
          path={line(badge, at) + dot(at, 0.1 * em) + line(at, meeting, moves.parents)}
        />
      ))}
      <g opacity={opacity}>
        {top && (
          <Stroke
            name="range"
            role="scale"
            path={line(top, bottom) + bar(top, 0.3 * em) + bar(bottom, 0.3 * em)}
          />
        )}
        {hasAverage && opacity === 1 && (
          <Stroke name="offset" role="offset" path={line(meeting, point)} />
        )}
        {hasAverage && <Stroke name="average" role="average" path={bar(meeting, 0.4 * em)} />}
      </g>
      {parents.map(({ name, role, badge }) => (
        <Label key={role} name={role} role={role} at={badge} text={name} isBadge />
      ))}
      <g opacity={opacity}>
        <Stroke name="point" role="point" path={dot(point, 0.24 * em)} />
        {top && (
          <Label
            name="scale"
            role="scale"
            at={claimRoom(
              { x: clamp(top.x, 2 * em, box.width - 2 * em), y: top.y - em },
              wide,
              room,
            )}
            text={`±${formatRough(scale)}`}
          />
        )}
        <Label
          name="letter"
          role="point"
          at={{ x: letter.x, y: letter.y + point.y - end.y }}
          text={shows(reveal, 'height') ? POINT_LETTER[step.phase] : '?'}
        />
      </g>
    </>
  );
}

/** A line on a casing, which sets it off from any ground. */
function Stroke({ name, role, path }: { name: string; role: Role; path: string }): ReactElement {
  return (
    <g className="surface-stroke" data-marker={name} data-role={role}>
      <path d={path} />
      <path d={path} />
    </g>
  );
}

type LabelProps = { name: string; role: Role; at: Point; text: string; isBadge?: boolean };

function Label({ name, role, at, text, isBadge }: LabelProps): ReactElement {
  return (
    <g
      className={isBadge ? 'surface-badge' : 'surface-label'}
      data-marker={name}
      data-role={role}
      transform={`translate(${at.x} ${at.y})`}
    >
      {isBadge && <circle r="0.62em" />}
      <text dy="0.34em">{text}</text>
    </g>
  );
}

const line = (from: Point, to: Point, part = 1): string =>
  `M${from.x} ${from.y}l${part * (to.x - from.x)} ${part * (to.y - from.y)}`;
const polyline = (points: Point[]): string =>
  `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`;
const bar = ({ x, y }: Point, half: number): string => `M${x - half} ${y}h${2 * half}`;
const dot = ({ x, y }: Point, r: number): string =>
  `M${x} ${y + r}a${r} ${r} 0 0 0 0 ${-2 * r}a${r} ${r} 0 0 0 0 ${2 * r}`;
const pin = ({ x, y }: Point, em: number): string =>
  `M${x} ${y}v${-em}` + dot({ x, y: y - 1.2 * em }, 0.2 * em);

const PLACES_TRIED = 160;

type Room = Box & { covered: readonly DOMRect[] };

/** Finds a place near `wanted` for a label that covers none of `taken`, and adds it to them. */
function claimRoom(wanted: Point, taken: Point[], { width, height, em, covered }: Room): Point {
  const away = Math.atan2(wanted.y - taken[0].y, wanted.x - taken[0].x);
  const placeAt = (attempt: number): Point => {
    // Ever further and wider, starting on the side away from the new point.
    const radius = 0.35 * em * Math.sqrt(attempt);
    const angle = away + Math.sin(2.4 * attempt) * Math.min(Math.PI, attempt / 18);
    return {
      x: clamp(wanted.x + radius * Math.cos(angle), 0.8 * em, width - 0.8 * em),
      y: clamp(wanted.y + radius * Math.sin(angle), 0.8 * em, height - 0.8 * em),
    };
  };
  const isCrowded = ({ x, y }: Point): boolean =>
    taken.some((other) => Math.hypot(x - other.x, y - other.y) < 1.35 * em) ||
    covered.some(
      ({ left, right, top, bottom }) =>
        x > left - 1.5 * em && x < right + 1.5 * em && y > top - 0.7 * em && y < bottom + 0.7 * em,
    );
  let attempt = 0;
  while (attempt < PLACES_TRIED && isCrowded(placeAt(attempt))) attempt++;
  const place = placeAt(attempt % PLACES_TRIED);
  taken.push(place);
  return place;
}
