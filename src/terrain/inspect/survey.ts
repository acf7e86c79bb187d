import { quickselect } from 'd3-array';
import { measureRange, type Heightfield, type Point, type Range } from '../heightfield.ts';
import { createLattice } from '../parents.ts';
import { halfAt, iterationCount } from '../schedule.ts';
import { stencilAt, type Stencil } from '../stencil.ts';
import { offsetAt } from './offsets.ts';
import { estimatePrecision, sortedSample, type Precision } from './precision.ts';
import { computeMean, computeRms, exceeds, pool, regress } from './statistics.ts';

/** Points that share a stencil, as indices into the heights, with their offsets. */
export interface Group {
  iteration: number;
  points: number[];
  offsets: Float64Array;
  stencil: Stencil;
  mean: number;
  rms: number;
  /** The size that 98% of the offsets stay within. */
  nearTop: number;
}

/** A sample of one iteration's points, away from the borders. */
export interface Level {
  iteration: number;
  half: number;
  centres: Group;
  /** Midpoints of the squares' top sides, then of their left sides. */
  sides: [Group, Group];
  /** Whether a point's parents leave it room to move, in a map whose heights were clamped. */
  hasRoom: (at: number, stencil: Stencil) => boolean;
}

/** What every check starts from. */
export interface Survey extends Heightfield {
  range: Range;
  sorted: Float64Array;
  precision: Precision;
  /** Whether averages lose their fraction, though the offsets have one. */
  dropsFractions: boolean;
  /** Whether the draws end sharply, as uniform ones do. */
  isUniform: boolean;
  /** The heights at which the map was cut off, or infinite where it was not. */
  limits: Range;
  levels: Level[];
  /** The iteration after which offsets are lost in rounding. */
  lastClear: number;
  /** The levels whose offsets rise above rounding. */
  clear: Level[];
}

/** More squares than this make no verdict surer. */
const SQUARES_PER_LEVEL = 6000;
/** Rounding alone gives offsets an RMS of 0.32 steps. */
export const CLEAR_STEPS = 0.8;

export function measure(points: readonly number[], value: (at: number) => number): Float64Array {
  const values = new Float64Array(points.length);
  for (let index = 0; index < points.length; index++) values[index] = value(points[index]);
  return values;
}

export function listGroups({ centres, sides }: Level): Group[] {
  return [centres, ...sides];
}

/** Uniform draws have a sharp limit, which a single wrong point can break. Others have none. */
export function findLargestDraw(
  { isUniform, precision }: Survey,
  groups: readonly Group[],
): number {
  if (!isUniform || groups.some(({ points }) => points.length < 24)) return Infinity;
  const limits = groups.map((group) => group.nearTop * (1.04 + 12 / group.points.length));
  return Math.max(...limits) + 1.5 * precision.step;
}

function occursOffBorder({ size, heights }: Heightfield, value: number): boolean {
  for (let y = 1; y < size - 1; y++) {
    if (heights.subarray(y * size + 1, (y + 1) * size - 1).includes(value)) return true;
  }
  return false;
}

/**
 * A map that was clamped holds its lowest or highest height far more often than the next.
 * So does one with a level border, but nowhere else.
 */
function findLimits(
  field: Heightfield,
  sorted: Float64Array,
  { low, high }: Range,
  unset?: number,
): Range {
  const copies = (value: number): number => sorted.lastIndexOf(value) - sorted.indexOf(value) + 1;
  const piledUp = (value: number, next: number): boolean =>
    value !== unset &&
    copies(value) > Math.max(8, 2 * copies(next)) &&
    occursOffBorder(field, value);
  return {
    low: piledUp(low, sorted[sorted.lastIndexOf(low) + 1]) ? low : -Infinity,
    high: piledUp(high, sorted[sorted.indexOf(high) - 1]) ? high : Infinity,
  };
}

interface Sampling {
  /** The height of points that were never set, which are left out. */
  unset?: number;
  /** A point of the lattice, if the top left is not one. */
  origin?: Point;
}

export function sampleLevel(
  { size, heights }: Heightfield,
  iteration: number,
  room: Range,
  { unset, origin = { x: 0, y: 0 } }: Sampling,
): Level {
  const half = halfAt(size, iteration);
  const squares = Math.floor((size - 1 - Math.max(origin.x, origin.y)) / (2 * half));
  // Squares that touch the border are judged with it, unless too few others are left.
  const margin = squares > 2 ? 1 : 0;
  const rowStride = Math.floor(squares ** 2 / SQUARES_PER_LEVEL + 0.5) | 1;
  const inside = (at: number): boolean => heights[at] > room.low && heights[at] < room.high;
  // Choosing points by their parents alone leaves the offsets a fair sample.
  const hasRoom = (at: number, { a, b, c, d }: Stencil): boolean =>
    heights[at] !== unset &&
    inside(at + a) &&
    inside(at + b) &&
    inside(at + (c || a)) &&
    inside(at + (d || a));
  const lattice = createLattice(size, half);
  const start = origin.y * size + origin.x;

  function group(up: 0 | 1, left: 0 | 1): Group {
    const stencil = stencilAt(lattice, up || left ? 'square' : 'diamond', half, half);
    const points: number[] = [];
    for (let row = Math.max(margin, up); row < squares - margin; row += rowStride) {
      for (let column = Math.max(margin, left); column < squares - margin; column++) {
        const at = start + ((2 * row + 1 - up) * size + 2 * column + 1 - left) * half;
        if (hasRoom(at, stencil)) points.push(at);
      }
    }
    const offsets = measure(points, (at) => offsetAt(heights, at, stencil));
    const rank = Math.floor(0.98 * offsets.length);
    const nearTop = quickselect(offsets.map(Math.abs), rank)[rank];
    const [mean, rms] = [computeMean(offsets), computeRms(offsets)];
    return { iteration, points, offsets, stencil, mean, rms, nearTop };
  }
  return { iteration, half, centres: group(0, 0), sides: [group(1, 0), group(0, 1)], hasRoom };
}

/** Rescaling hides how floats were rounded, but not the floor that tiny offsets level out on. */
function hiddenFloor(levels: readonly Level[], { low, high }: Range): number {
  const rms = levels.map((level) => Math.max(...listGroups(level).map((group) => group.rms)));
  const tiny = 2e-6 * Math.max(-low, high);
  const last = rms.length - 1;
  const levelsOut = rms.some(
    (value, index) =>
      index >= 4 &&
      value < tiny &&
      rms[index - 1] / value < 0.6 * (rms[index - 2] / rms[index - 1]),
  );
  // Offsets that are only rounding are often exactly zero.
  const { offsets } = levels[last].centres;
  const zeros = offsets.filter((offset) => Math.abs(offset) < 1e-3 * rms[last]).length;
  return (levelsOut || zeros > 4 + offsets.length / 10) && rms[last] < tiny ? 4 * rms[last] : 0;
}

/** Whole-number division takes an average's fraction out of the offset, one for one. */
function findDroppedFractions({ heights }: Heightfield, levels: readonly Level[]): boolean {
  return [Math.floor, Math.trunc].some((round) => {
    const slopes = levels.slice(-4).flatMap(({ centres: { points, offsets } }) => {
      const averages = offsets.map((offset, index) => heights[points[index]] - offset);
      const fractions = averages.map((average) => average - round(average + 1e-9));
      // Where all the heights lie within a few units, the fraction is just the height.
      return regress(offsets, [averages, fractions]).slopes[1];
    });
    const { value, error } = pool(slopes);
    return value < 0 && exceeds({ value, error }, 0.8, 6) && value > -1.2 - 3 * error;
  });
}

export function surveyField(field: Heightfield, unset?: number): Survey {
  const sampling = { unset };
  const range = measureRange(field.heights);
  const sorted = sortedSample(field);
  const limits = findLimits(field, sorted, range, unset);
  const levels = Array.from({ length: iterationCount(field.size) }, (_, index) => {
    // A clamp may have caught too few points to notice, so fine levels always avoid the extremes.
    const level = sampleLevel(field, index + 1, index > 2 ? range : limits, sampling);
    if (!isClamped(limits)) return level;
    const reach = Math.min(2 * level.centres.rms, 0.3 * (limits.high - limits.low));
    const low = Math.max(range.low, limits.low + reach);
    const high = Math.min(range.high, limits.high - reach);
    return sampleLevel(field, index + 1, { low, high }, sampling);
  });
  const stored = estimatePrecision(sorted, range);
  const floor = hiddenFloor(levels, range);
  const dropsFractions = stored.step < 0.9 && findDroppedFractions(field, levels);
  const saved = floor > 4 * stored.step ? { step: floor, even: false } : stored;
  const precision = dropsFractions ? { step: 1, even: true } : saved;
  const clear = levels.filter((level) =>
    listGroups(level).some(({ rms }) => rms > CLEAR_STEPS * precision.step),
  );
  const lastClear = clear.at(-1)?.iteration ?? 0;
  const telling = clear
    .flatMap(listGroups)
    .filter(({ points, rms }) => points.length > 400 && rms > 4 * precision.step);
  const isUniform =
    !isClamped(limits) &&
    telling.length > 0 &&
    telling.every((group) => Math.abs(group.nearTop / group.rms - 1.58) < 0.22);
  return {
    ...field,
    isUniform,
    range,
    sorted,
    precision,
    dropsFractions,
    limits,
    levels,
    lastClear,
    clear,
  };
}

export function isClamped({ low, high }: Range): boolean {
  return low > -Infinity || high < Infinity;
}
