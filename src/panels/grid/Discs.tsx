import { memo, type ReactElement } from 'react';
import { isSamePoint, type Point } from '../../terrain/heightfield.ts';
import { isOnMap, isPlaced } from '../../terrain/schedule.ts';
import { shows, type HeightAxis, type Snapshot } from '../../terrain/snapshot.ts';
import { formatFixed } from '../../text/numbers.ts';
import { chooseDecimals, decimalsIn } from '../../text/stepNumbers.ts';
import { colourAt, inkOn } from '../palette.ts';
import { toPixel, smallestText, type Frame } from './frame.ts';

interface Props {
  frame: Frame;
  snapshot: Snapshot;
  axis: HeightAxis;
}

/** Rounded any coarser than this many levels, the numbers would all look alike. */
const LEVELS_WORTH_READING = 8;

/** The largest text size at which a number fits a disc. A line has less room than the full width. */
function fitText(text: string, radius: number): number {
  return (1.85 * radius - 1) / (0.5 * text.length - (text.includes('.') ? 0.25 : 0));
}

/** The digits and text size at which every height fits its disc, or null if none is worth reading. */
function chooseLettering(
  { radius, em }: Frame,
  { low, high }: HeightAxis,
  wanted: number,
): { decimals: number; em: number } | null {
  const fewest = Math.max(0, Math.ceil(Math.log10(LEVELS_WORTH_READING / (high - low || 1))));
  for (let decimals = wanted; decimals >= Math.min(wanted, fewest); decimals--) {
    const fitting = Math.min(
      ...[low, high].map((height) => fitText(formatFixed(height, decimals), radius)),
    );
    if (fitting >= smallestText(em)) return { decimals, em: Math.min(em, fitting) };
  }
  return null;
}

interface DiscProps extends Point {
  radius: number;
  name: string;
  height: number;
  axis: HeightAxis;
  text?: string;
  /** In pixels, where it differs from the other discs’. */
  fontSize?: number;
  isNew: boolean;
}

/** Memoised, since a step changes one or two among hundreds. */
const Disc = memo(function Disc(props: DiscProps): ReactElement {
  const { x, y, radius, name, height, axis, text, fontSize, isNew } = props;
  const marking = { className: isNew ? 'grid-new' : undefined, 'data-point': name };
  const disc = { cx: x, cy: y, r: radius, fill: colourAt(height, axis) };
  if (text === undefined) return <circle {...marking} {...disc} />;
  return (
    <g {...marking}>
      <circle {...disc} />
      <text x={x} y={y} fontSize={fontSize} fill={inkOn(height, axis)}>
        {text}
      </text>
    </g>
  );
});

/** Every point of a frame: a coloured disc once placed, a faint dot until then. */
export function Discs({ frame, snapshot, axis }: Props): ReactElement {
  const { field, placed, step } = snapshot;
  const { origin, spacing, side, radius } = frame;
  const lattice = Array.from({ length: side * side }, (_, at): Point => ({
    x: origin.x + (at % side) * spacing,
    y: origin.y + Math.floor(at / side) * spacing,
  }));
  const points = lattice.filter((point) => isOnMap(field.size, point));
  // An inset reaches beyond the border, which is where a wrapped map's far parent belongs.
  const period = field.size - 1;
  const fold = (at: number): number => (at < 0 ? at + period : at > period ? at - period : at);
  const onMap = ({ x, y }: Point): Point => ({ x: fold(x), y: fold(y) });
  const farParents = lattice.filter(
    (point) =>
      !isOnMap(field.size, point) &&
      shows(snapshot.reveal, 'parents') &&
      step?.parents.some((parent) => isSamePoint(onMap(point), parent)),
  );
  const heightAt = ({ x, y }: Point): number => field.heights[fold(y) * field.size + fold(x)];
  // A student's map holds NaN where a point was never set.
  const hasHeight = (point: Point): boolean =>
    isPlaced(field.size, onMap(point), placed) && !Number.isNaN(heightAt(point));
  const known = [...points, ...farParents].filter(hasHeight);
  const decimals = step
    ? decimalsIn(step)
    : chooseDecimals(known.map(heightAt), axis.high - axis.low);
  const letters = chooseLettering(frame, axis, decimals);
  const fontSize = letters?.em ?? smallestText(frame.em);

  /** The step's own points read as in the formula, a little smaller if need be, or not at all. */
  function label(point: Point): Pick<DiscProps, 'text' | 'fontSize'> {
    const isOwn = step && [step, ...step.parents].some((own) => isSamePoint(onMap(point), own));
    if (!isOwn) return letters ? { text: formatFixed(heightAt(point), letters.decimals) } : {};
    const text = formatFixed(heightAt(point), decimals);
    const fitting = Math.min(fontSize, fitText(text, radius));
    return fitting >= 0.85 * smallestText(frame.em) ? { text, fontSize: fitting } : {};
  }

  const [first, last] = [points[0], points[points.length - 1]].map((point) =>
    toPixel(frame, point),
  );
  const lines = points.map((point) => {
    const { x, y } = toPixel(frame, point);
    return (
      (y === first.y ? `M${x} ${y}V${last.y}` : '') + (x === first.x ? `M${x} ${y}H${last.x}` : '')
    );
  });
  // Lines of no length with round caps: one element instead of hundreds.
  const dots = points
    .filter((point) => !hasHeight(point))
    .map((point) => toPixel(frame, point))
    .map(({ x, y }) => `M${x.toFixed(1)} ${y.toFixed(1)}h0`);
  const dotRadius = Math.min(3, radius / 4);

  return (
    <g fontSize={fontSize}>
      <path className="grid-lines" d={lines.join('')} />
      <path className="grid-unplaced" d={dots.join('')} strokeWidth={2 * dotRadius + 1} />
      <path
        className="grid-hollow"
        d={dots.join('')}
        strokeWidth={Math.max(0, 2 * dotRadius - 1)}
      />
      {known.map((point) => {
        const { x, y } = toPixel(frame, point);
        return (
          <Disc
            // By its place in the frame, so that an inset keeps its discs as it moves.
            key={`${(point.x - origin.x) / spacing},${(point.y - origin.y) / spacing}`}
            x={x}
            y={y}
            radius={radius}
            name={`${point.x},${point.y}`}
            height={heightAt(point)}
            axis={axis}
            {...label(point)}
            isNew={isSamePoint(point, step)}
          />
        );
      })}
    </g>
  );
}
