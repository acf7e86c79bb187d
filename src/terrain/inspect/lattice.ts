import { least, sum } from 'd3-array';
import type { Point } from '../heightfield.ts';
import { offsetAt } from './offsets.ts';
import { computeMean, estimateMean, pool, type Estimate } from './statistics.ts';
import { listGroups, measure, sampleLevel, type Level, type Survey } from './survey.ts';
import { fitWeights } from './weights.ts';

/** The four points of a square of side 1, row by row. */
const QUADRANTS: Point[] = [0, 1].flatMap((y) => [0, 1].map((x) => ({ x, y })));

/** Subdivision makes new points differ from old ones. Land and noise bend alike at both. */
export function showsLattice({ size, heights, clear }: Survey): boolean {
  const { half, centres, sides } = clear[clear.length - 1];
  return [centres.stencil, sides[0].stencil].some((stencil) => {
    const bends = [0, half, half * size, half * size + half].map((shift) =>
      computeMean(
        measure(centres.points, (at) => Math.abs(offsetAt(heights, at + shift, stencil))),
      ),
    );
    return Math.max(...bends) > (1.12 + 3 / Math.sqrt(centres.points.length)) * Math.min(...bends);
  });
}

/** How much larger offsets are just before an older grid line than just after, in x and in y. */
export function measureCliffs({ size, heights, clear }: Survey): Estimate[] {
  const compare = ({ half, centres, hasRoom }: Level, unit: number): Estimate => {
    const { points, stencil } = centres;
    const next = 2 * half * unit;
    const before = points.filter(
      (at) => ((at / unit) % size) & (2 * half) && hasRoom(at + next, stencil),
    );
    return estimateMean(
      measure(before, (at) => {
        const here = Math.abs(offsetAt(heights, at, stencil));
        const there = Math.abs(offsetAt(heights, at + next, stencil));
        return (here - there) / (here + there || 1);
      }),
    );
  };
  return [1, size].map((unit) => pool(clear.slice(2).map((level) => compare(level, unit))));
}

/** Fifteen weights that are all sound pass this once in a hundred thousand times. */
const MOST_MISFIT = 50;

/** Whether the last three iterations fit a lattice that starts elsewhere, as in a window of a map. */
export function isOutOfStep(survey: Survey): boolean {
  let origin = { x: 0, y: 0 };
  for (const { iteration, half } of survey.levels.slice(-3).reverse()) {
    const trials = QUADRANTS.map(({ x, y }) => {
      const trial = { x: origin.x + x * half, y: origin.y + y * half };
      const level = sampleLevel(survey, iteration, survey.range, { origin: trial });
      const slopes = listGroups(level).flatMap((group) => fitWeights(survey.heights, group).slopes);
      return { trial, misfit: sum(slopes, ({ value, error }) => (value / error) ** 2) };
    });
    const best =
      trials[0].misfit < MOST_MISFIT ? trials[0] : least(trials, ({ misfit }) => misfit)!;
    if (best.misfit > MOST_MISFIT) return false;
    origin = best.trial;
  }
  return origin.x + origin.y > 0;
}
