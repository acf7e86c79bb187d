import { range, sum } from 'd3-array';
import { pointAt } from '../heightfield.ts';
import type { EdgeRule } from '../parameters.ts';
import { createLattice } from '../parents.ts';
import { averageParents, stencilAt, type Stencil } from '../stencil.ts';
import { centred, concatenate } from './statistics.ts';
import { findLargestDraw, measure, type Level, type Survey } from './survey.ts';

/** Which points to read, and with what parents. `inner` reads the midpoints next to the border. */
type Reading = EdgeRule | 'inner';

/** The points along some borders. Numbers are in units of their iteration's offsets inside the map. */
export interface Strip {
  /** Which borders, counted clockwise from the top, like a stencil's parents. */
  sides: number[];
  points: number[];
  /** Less the mean offset inside, which the border shares if the draws are one-sided. */
  offsets: Float64Array;
  /** The same, less each iteration's own mean. */
  swings: Float64Array;
  /** How many are larger than any draw can be. */
  strays: number;
  /** What they should not depend on: the parents' mean, and their tilt along and across the border. */
  causes: Float64Array[];
  /** What rounding alone could make of their RMS. */
  rounding: number;
}

export const BORDER_SIDES = ['top', 'right', 'bottom', 'left'];

export function joinStrips(strips: readonly Strip[]): Strip {
  return {
    sides: strips.flatMap(({ sides }) => sides),
    points: Array<number>().concat(...strips.map(({ points }) => points)),
    offsets: concatenate(strips.map(({ offsets }) => offsets)),
    swings: concatenate(strips.map(({ swings }) => swings)),
    strays: sum(strips, ({ strays }) => strays),
    causes: [0, 1, 2].map((term) => concatenate(strips.map(({ causes }) => causes[term]))),
    rounding: strips.at(-1)?.rounding ?? 0,
  };
}

function readStrip(survey: Survey, level: Level, side: number, reading: Reading): Strip {
  const { size, heights, precision } = survey;
  const { half, centres, sides } = level;
  const last = size - 1;
  const depth = reading === 'inner' ? half : 0;
  const line = side === 0 || side === 3 ? depth : last - depth;
  // The ends are left out: programs that wrap differ harmlessly in which corner they read.
  const first = 3 * half - depth;
  const [start, along] = side % 2 === 0 ? [line * size + first, 1] : [first * size + line, size];
  const inward = [size, -1, -size, 1][side];
  const { x, y } = pointAt(size, start);
  const under = (edges: EdgeRule): Stencil =>
    stencilAt(createLattice(size, half, edges), 'square', x, y);
  const usual = under('available');
  const stencil = reading === 'inner' ? usual : under(reading);
  const points = range((last - 2 * first) / (2 * half) + 1)
    .map((index) => start + index * 2 * half * along)
    .filter((at) => level.hasRoom(at, usual) && level.hasRoom(at, stencil));
  const drift = (sides[0].mean + sides[1].mean) / 2;
  const spread = Math.sqrt((sides[0].rms ** 2 + sides[1].rms ** 2) / 2 - drift ** 2);
  const unit = Math.max(spread || centres.rms, precision.step);
  const read = (value: (at: number) => number): Float64Array =>
    measure(points, (at) => value(at) / unit);
  const mean = (at: number): number => averageParents(heights, at, stencil);
  const across = (depth > 0 ? -inward : inward) * half;
  const offsets = read((at) => heights[at] - mean(at) - drift);
  const largest = findLargestDraw(survey, sides);
  return {
    sides: [side],
    points,
    offsets,
    swings: centred(offsets),
    strays: points.filter((at) => Math.abs(heights[at] - mean(at)) > largest).length,
    causes: [
      centred(read(mean)),
      read((at) => heights[at + along * half] - heights[at - along * half]),
      read((at) => heights[at + across] - mean(at)),
    ],
    rounding: (0.5 * precision.step) / unit,
  };
}

/** The four borders, over every iteration that has enough points inside to compare them with. */
export function readStrips(survey: Survey, reading: Reading): Strip[] {
  const levels = survey.clear.filter(({ centres }) => centres.points.length >= 16);
  return BORDER_SIDES.map((_, side) => ({
    ...joinStrips(levels.map((level) => readStrip(survey, level, side, reading))),
    sides: [side],
  }));
}
