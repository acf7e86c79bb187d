import { range } from 'd3-array';
import { memo, type ReactElement } from 'react';
import { isSamePoint, type Point } from '../../terrain/heightfield.ts';
import { isOnMap, isPlaced } from '../../terrain/schedule.ts';
import { shows, type HeightAxis, type Snapshot } from '../../terrain/snapshot.ts';
import { formatCompact, formatFixed } from '../../text/numbers.ts';
import { chooseDecimals, stepNumbers, writtenTo } from '../../text/stepNumbers.ts';
import { colourAt, inkOn } from '../palette.ts';
import { toPixel, smallestText, type Frame } from './frame.ts';

interface Props {
  frame: Frame;
  snapshot: Snapshot;
  axis: HeightAxis;
  /** The new disc shows its average before its height. */
  isAnimated?: boolean;
  /** An inset marks the step, so these discs are only a map. */
  bare?: boolean;
}

/** Rounded any coarser than this many levels, the numbers would all look alike. */
const LEVELS_WORTH_READING = 8;
/** In pixels: the smallest text, and the radius of a disc that holds two digits of it. */
const LEGIBLE_EM = 9;
const SMALLEST_LETTERED = 6;

/** The largest text size at which a number fits a disc. A line has less room than the full width. */
function fitText(text: string, radius: number): number {
  return (1.85 * radius - 1) / (0.5 * text.length - (text.includes('.') ? 0.25 : 0));
}

interface Lettering {
  decimals: number;
  em: number;
}

/**
 * The digits and text size at which every height fits its disc, or null if none is worth reading.
 * Digits go before the text gets small, and the text gets small before it goes.
 */
function chooseLettering(
  frame: Frame,
  { low, high }: HeightAxis,
  wanted: number,
): Lettering | null {
  const fewest = Math.max(0, Math.ceil(Math.log10(LEVELS_WORTH_READING / (high - low || 1))));
  const choices = range(wanted, Math.min(wanted, fewest) - 1, -1).map((decimals) => {
    const sizes = [low, high].map((height) => fitText(formatFixed(height, decimals), frame.radius));
    return { decimals, em: Math.min(frame.em, ...sizes) };
  });
  const shortest = choices[choices.length - 1];
  return (
    choices.find(({ em }) => em >= smallestText(frame.em)) ??
    (shortest.em >= LEGIBLE_EM ? shortest : null)
  );
}

type Label = Pick<DiscProps, 'text' | 'fontSize'>;

/** A step's own number reads as in the formula, or else with as many of its digits as fit. */
function shorten(text: string, height: number, radius: number, fontSize: number): Label {
  const decimals = text.split('.')[1]?.length ?? 0;
  const texts = [text, ...range(decimals - 1, -1, -1).map((fewer) => formatFixed(height, fewer))];
  const fitting =
    texts.find((shorter) => fitText(shorter, radius) >= Math.max(LEGIBLE_EM, 0.8 * fontSize)) ??
    (Math.abs(height) < 1000 ? texts[decimals] : formatCompact(height, 2));
  return { text: fitting, fontSize: Math.min(fontSize, fitText(fitting, radius)) };
}

interface DiscProps extends Point {
  radius: number;
  /** Of its point. Absent for the average, which is no point's height. */
  name?: string;
  height: number;
  axis: HeightAxis;
  text?: string;
  /** In pixels, where it differs from the other discs’. */
  fontSize?: number;
  className?: string;
}

/** Memoised, since a step changes one or two among hundreds. */
const Disc = memo(function Disc(props: DiscProps): ReactElement {
  const { x, y, radius, name, height, axis, text, fontSize, className } = props;
  const marking = { className, 'data-point': name };
  const color = colourAt(height, axis);
  const disc = { cx: x, cy: y, r: radius, fill: color, color };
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
export function Discs({ frame, snapshot, axis, isAnimated, bare }: Props): ReactElement {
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
  const numbers = step && stepNumbers(step);
  // A step of whole numbers must not round the other heights to whole ones.
  const decimals = numbers?.decimals || chooseDecimals(known.map(heightAt), axis.high - axis.low);
  const letters = chooseLettering(frame, axis, decimals);
  const fontSize = letters?.em ?? smallestText(frame.em);

  const findOwn = (point: Point): number =>
    step ? [step, ...step.parents].findIndex((at) => isSamePoint(onMap(point), at)) : -1;
  const singlesOut = step && !bare && shows(snapshot.reveal, 'parents');

  function classify(point: Point): string | undefined {
    if (isSamePoint(point, step)) return 'grid-new';
    return singlesOut && findOwn(point) < 0 ? 'grid-aside' : undefined;
  }

  function label(point: Point): Label {
    const [height, own] = [heightAt(point), findOwn(point)];
    // Among discs too small for any number, the step's own have an inset or the formula.
    if (!numbers || own < 0 || bare || radius < SMALLEST_LETTERED)
      return letters ? { text: writtenTo(height, letters.decimals).text } : {};
    return shorten([numbers.height, ...numbers.parents][own].text, height, radius, fontSize);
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
  const dotRadius = Math.min(0.22 * frame.em, radius / 4);

  return (
    <g fontSize={fontSize}>
      <path className="grid-lines" d={lines.join('')} />
      <path className="grid-unplaced" d={dots.join('')} strokeWidth={2.4 * dotRadius + 0.5} />
      <path className="grid-hollow" d={dots.join('')} strokeWidth={1.5 * dotRadius} />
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
            className={classify(point)}
          />
        );
      })}
      {isAnimated && step && numbers && snapshot.reveal === 'height' && hasHeight(step) && (
        <Disc
          {...toPixel(frame, step)}
          {...{ radius, axis }}
          height={step.average}
          {...(radius >= SMALLEST_LETTERED &&
            shorten(numbers.average.text, step.average, radius, fontSize))}
          className="grid-average"
        />
      )}
    </g>
  );
}
