import { offsetAt } from './offsets.ts';
import { agreement, estimateMean, pool, regress, type Estimate } from './statistics.ts';
import { measure, type Group, type Level, type Survey } from './survey.ts';

/**
 * Ways in which offsets depend on what was there before them. A correct program draws each one
 * afresh, so all of these are zero, whatever its roughness, corners or kind of draw.
 */
export interface Signatures {
  /** The weight that a side midpoint gives each neighbouring centre, less the proper ¼. */
  centreWeight: Estimate;
  /** Half the difference between those two centres' weights, for top sides and for left sides. */
  lean: Estimate[];
  /** The total weight of a centre's parents, less 1. */
  centrePull: Estimate;
  sidePull: Estimate;
  /** Every other way to weight four parents unequally. */
  skew: Estimate[];
  /** How far side midpoints' offsets share their sign with those of the centres beside them. */
  kinship: Estimate;
  /** The same, between neighbouring centres. */
  centreKinship: Estimate;
  /** How much larger offsets are just before an older grid line than just after, in x and in y. */
  cliffs: Estimate[];
  /** How much more a centre's offset undoes that of a corner after it than before, in x and y. */
  rewrites: Estimate[];
}

/** Slopes of the offset on: both pairs' difference, each pair's tilt, and the parents' mean. */
function weightsOf(heights: Float64Array, { points, offsets, stencil }: Group): Estimate[] {
  const { a, b, c, d } = stencil;
  const mix = (wa: number, wb: number, wc: number, wd: number): Float64Array =>
    measure(
      points,
      (at) =>
        wa * heights[at + a] + wb * heights[at + b] + wc * heights[at + c] + wd * heights[at + d],
    );
  return regress(offsets, [
    mix(1, -1, 1, -1),
    mix(1, 0, -1, 0),
    mix(0, 1, 0, -1),
    mix(0.25, 0.25, 0.25, 0.25),
  ]);
}

function negated({ value, error }: Estimate): Estimate {
  return { value: -value, error };
}

/** Compares the two squares on either side of each grid line of the iteration before. */
function acrossOlderLines({ size, heights }: Survey, level: Level, axis: 0 | 1): Estimate[] {
  const { half, centres } = level;
  const [across, along] = axis === 0 ? [half, half * size] : [half * size, half];
  const position = (at: number, of: number): number => (of === 0 ? at % size : (at / size) | 0);
  const older = level.sides[0].stencil;
  const olderStencil = { count: 4, a: 2 * older.a, b: 2 * older.b, c: 2 * older.c, d: 2 * older.d };
  const before = centres.points.filter(
    (at) =>
      (position(at, axis) & (2 * half)) !== 0 && level.hasRoom(at + 2 * across, centres.stencil),
  );
  const here = measure(before, (at) => offsetAt(heights, at, centres.stencil));
  const there = measure(before, (at) => offsetAt(heights, at + 2 * across, centres.stencil));
  // The side midpoint that both squares have as a corner.
  const shared = measure(before, (at) => {
    const corner = at + across + (position(at, 1 - axis) & (2 * half) ? -along : along);
    return offsetAt(heights, corner, olderStencil);
  });
  const contrast = here.map((offset, index) => {
    const [one, other] = [Math.abs(offset), Math.abs(there[index])];
    return (one - other) / (one + other || 1);
  });
  const change = here.map((offset, index) => there[index] - offset);
  return [estimateMean(contrast), agreement(change, shared)];
}

export function signaturesOf(survey: Survey): Signatures {
  const { size, heights } = survey;
  const levels = survey.clear.filter(({ iteration }) => iteration > 2).slice(-3);
  const over = (estimates: (level: Level, index: number) => Estimate[]): Estimate =>
    pool(levels.flatMap(estimates));
  const centre = levels.map((level) => weightsOf(heights, level.centres));
  // Parents run N, E, S, W: a top side has its centres at N and S, a left side at E and W.
  const top = levels.map((level) => weightsOf(heights, level.sides[0]));
  const left = levels.map((level) => weightsOf(heights, level.sides[1]));
  const term = (fits: Estimate[][], index: number): Estimate => pool(fits.map((fit) => fit[index]));
  const lines = ([0, 1] as const).map((axis) =>
    levels.filter(() => size > 17).map((level) => acrossOlderLines(survey, level, axis)),
  );
  const centreOffsets = (level: Level, points: Int32Array, shift: number): Float64Array =>
    measure(points, (at) => offsetAt(heights, at + shift, level.centres.stencil));
  return {
    centreWeight: pool([term(top, 0), negated(term(left, 0))]),
    lean: [term(top, 1), term(left, 2)],
    centrePull: term(centre, 3),
    sidePull: term([...top, ...left], 3),
    skew: [term(top, 2), term(left, 1), term(centre, 0), term(centre, 1), term(centre, 2)],
    kinship: over((level) =>
      level.sides.map(({ points, offsets }, axis) => {
        const reach = axis === 0 ? level.half * size : level.half;
        const after = centreOffsets(level, points, reach);
        const both = centreOffsets(level, points, -reach).map((offset, at) => offset + after[at]);
        return agreement(offsets, both);
      }),
    ),
    centreKinship: over((level) => {
      const { points } = level.sides[1];
      const [before, after] = [-1, 1].map((side) =>
        centreOffsets(level, points, side * level.half),
      );
      return [agreement(before, after)];
    }),
    cliffs: lines.map((fits) => term(fits, 0)),
    rewrites: lines.map((fits) => term(fits, 1)),
  };
}
