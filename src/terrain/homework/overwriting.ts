// A point that is set again spoils the evidence around it, so each way of doing so has its own proof.
import { heightAt, isSamePoint, pointAt, type Point } from '../heightfield.ts';
import { DIRECTIONS } from '../neighbours.ts';
import { scaleAt } from '../parameters.ts';
import { portableDraw } from '../portable.ts';
import { cornerPoints, indexAt, isOnMap, iterationCount, type Phase } from '../schedule.ts';
import type { Answer } from './answer.ts';
import type { Sum } from './assignment.ts';
import { EDGE_MISSES, readParents, withParents } from './averageMisses.ts';
import { FLOAT_ERROR } from './digits.ts';
import { applyMisses, showBoth, showPoints, type Explanation, type Ground } from './nearMiss.ts';

/**
 * A recursion divides one quarter of the map first, and its neighbours then set its two inner sides
 * again. Two of its four centres tell what those sides were, and a third, which reads both, agrees.
 */
export function proveRecursion(
  offsets: Explanation[],
  answer: Answer,
): { side: Point; message: string } | null {
  const { size } = answer.field;
  const [middle, half] = [size >> 1, size >> 3];
  if (half < 1) return null;
  const centres = answer.firstSums(3).filter(({ phase }) => phase === 'diamond');
  const firstFive = centres.slice(0, 5);
  for (const misses of offsets.filter((one) => firstFive.every((sum) => answer.fits(sum, one)))) {
    for (const { dx, dy } of DIRECTIONS.diamond) {
      const locate = (across: number, down: number): Point => ({
        x: middle + across * dx * half,
        y: middle + down * dy * half,
      });
      const [outer, one, other, inner] = [locate(3, 3), locate(1, 3), locate(3, 1), locate(1, 1)]
        .map((point) => centres.find((sum) => isSamePoint(sum, point))!)
        .map((sum) => applyMisses(misses, sum, answer));
      const gap = (sum: Sum): number => answer.heightAt(sum) - sum.height;
      const doubt = answer.tolerance(one) + answer.tolerance(other) + answer.tolerance(inner);
      const agrees = answer.fits(outer) && Math.abs(gap(inner) - gap(one) - gap(other)) <= doubt;
      if (!(agrees && Math.min(Math.abs(gap(one)), Math.abs(gap(other))) > 3 * doubt)) continue;
      const side = locate(0, 2);
      const [is, was] = showBoth(answer.heightAt(side), answer.heightAt(side) + 4 * gap(one));
      return {
        side,
        message: `At ${showPoints(side)}, the height is ${is}, but it was ${was} when ${showPoints(one)} was worked out from it. A program that recurses into one square before it starts the next changes their shared side too late.`,
      };
    }
  }
  return null;
}

/** Chooses points by their column and row, which are counted in half steps. */
type Choice = (column: number, row: number) => boolean;

const ALONG_ROWS: Choice[] = [
  (column) => column % 2 === 1,
  (column) => column % 2 === 0,
  (column) => column > 0,
  (column, row) => column > 0 || row % 2 === 1,
];
/** Square loops that take in corners or centres. */
const REVISITING: Choice[] = [
  () => true,
  ...ALONG_ROWS,
  ...ALONG_ROWS.map(
    (takes): Choice =>
      (column, row) =>
        takes(row, column),
  ),
  (column, row) => (column + row) % 2 === 0,
  (column, row) => (column | row) % 2 === 1,
  (column, row) => (column & row) % 2 === 0,
];
/** How many heights the replays that fail may set between them. */
const MOST_WRITES = 100_000;
const LARGEST_REPLAYED = 257;

function* scan(size: number, half: number, byRows: boolean, takes: Choice): Generator<Point> {
  for (let outer = 0; outer < size; outer += half) {
    for (let inner = 0; inner < size; inner += half) {
      const [x, y] = byRows ? [inner, outer] : [outer, inner];
      if (takes(x / half, y / half)) yield { x, y };
    }
  }
}

/** The sum that a sound step would work out, were it to visit this point. */
function planSum({ x, y }: Point, half: number, phase: Phase, ground: Ground): Sum {
  const { size, seed, edges } = ground.assignment;
  const period = edges === 'wrap' ? size - 1 : size;
  const iteration = iterationCount(size) - Math.log2(half);
  const scale = scaleAt(ground.assignment, iteration);
  const draw = portableDraw(seed, x % period, y % period);
  const sum = { iteration, phase, x, y, half, scale, draw, offset: scale * draw } as Sum;
  return withParents(sum, readParents(ground, sum, edges));
}

/** Whether a program with this square loop, and these other mistakes, gives the student's map. */
function replay(takes: Choice, byRows: boolean, misses: Explanation, answer: Answer): boolean {
  const { assignment } = answer;
  const { size, corners, amplitude } = assignment;
  const field = { size, heights: new Float64Array(size * size) };
  const store = ({ x, y }: Point, height: number): number => (field.heights[y * size + x] = height);
  const ground: Ground = {
    assignment,
    heightAt: (point) => (isOnMap(size, point) ? heightAt(field, point) : NaN),
  };
  cornerPoints(size).forEach((point, at) => store(point, corners[at]));
  const loops: [Phase, Choice][] = [
    ['diamond', (column, row) => (column & row) % 2 === 1],
    ['square', takes],
  ];
  for (let half = size >> 1; half >= 1; half >>= 1) {
    for (const [phase, choice] of loops) {
      for (const point of scan(size, half, byRows, choice)) {
        store(point, applyMisses(misses, planSum(point, half, phase, ground), ground).height);
      }
    }
  }
  // The student's floats may have erred at every point on the way.
  const drift = 8 * FLOAT_ERROR * (amplitude + Math.max(...corners.map(Math.abs)));
  return answer.field.heights.every(
    (height, at) =>
      Math.abs(height - field.heights[at]) <= answer.slackAt(pointAt(size, at)) + drift,
  );
}

/** If a square loop that sets old points again gives the whole map: its other mistakes. */
export function proveRevisiting(offsets: Explanation[], answer: Answer): Explanation | null {
  const { size } = answer.field;
  if (size > LARGEST_REPLAYED) return null;
  const programs = [[], ...EDGE_MISSES.map((miss) => [miss])].flatMap((edge) =>
    REVISITING.flatMap((takes) => {
      // The last point that it sets reads final heights, so the student's map can rule it out.
      const { x, y } = [...scan(3, 1, true, takes)].at(-1)!;
      const last = planSum({ x: x + size - 3, y: y + size - 3 }, 1, 'square', answer);
      const sum = applyMisses(edge, last, answer);
      const left = offsets.filter((offset) => answer.fits(sum, offset)).slice(0, 4);
      return left.map((offset) => ({ takes, misses: [...offset, ...edge] }));
    }),
  );
  const found = programs
    .sort((one, other) => one.misses.length - other.misses.length)
    .slice(0, Math.max(REVISITING.length, MOST_WRITES / size ** 2))
    .find(({ takes, misses }) => [true, false].some((way) => replay(takes, way, misses, answer)));
  return found?.misses ?? null;
}

/** The chance of luck that is allowed in a match with one height. */
const BEYOND_DOUBT = 5e-5;
const FEW = 100;

/** A sentence on how one wrong point is known to have been written over, if it is. */
export function proveStrayWrite(point: Point, answer: Answer): string | null {
  const { size, edges } = answer.assignment;
  const right = answer.findRightMap();
  const found = answer.heightAt(point);
  const matches = (sum: Sum, one: number, other: number, tries: number): boolean =>
    Math.abs(one - other) <= answer.tolerance(sum) &&
    tries * Math.max(Math.abs(one - other), 10 ** -answer.digits.decimals) <
      BEYOND_DOUBT * sum.scale;
  // On a wrapped map, a point's twin can stand in for it.
  const hasTwin = (one: Point): boolean =>
    edges === 'wrap' && !(one.x % (size - 1) && one.y % (size - 1)) && !answer.isRightAt(one);
  // Every corner goes into the first centre, and so into the sides that read it.
  const isCorner = indexAt(size, point) < 0;
  const followsFrom = ({ parents, iteration }: Sum): boolean =>
    parents.some((parent) => isSamePoint(parent, point)) ||
    (isCorner && iteration === 1 && edges === 'available');
  const child = answer.misfits.find(
    (sum) =>
      followsFrom(sum) &&
      Math.abs(found - heightAt(right, point)) > 100 * answer.tolerance(sum) &&
      matches(sum, heightAt(right, sum), answer.heightAt(sum), 8),
  );
  if (child && !child.parents.some(hasTwin)) {
    return `Yet ${showPoints(child)} follows from its right height, so it was set again after it was read.`;
  }
  // Its owner must lack it, or this would be two sums that happen to agree.
  const findOwner = (height: number): Sum | undefined =>
    answer.misfits.find(
      (sum) =>
        matches(sum, sum.height, height, answer.misfits.length) &&
        sum.parents.every((parent) => parent.height),
    );
  const owner = findOwner(found);
  // The draw has only a few thousand values, so among many wrong points one match can be luck.
  const isRepeated = (): boolean =>
    answer.misfits.length < FEW ||
    answer.misfits
      .slice(0, FEW)
      .some((sum) => !isSamePoint(sum, point) && findOwner(answer.heightAt(sum)));
  return owner && found % 1 && isRepeated()
    ? `That is the height of ${showPoints(owner)}, stored in the wrong place.`
    : null;
}
