// Ways to get the average of the parents wrong, likeliest first.
import { isSamePoint, type Point } from '../heightfield.ts';
import { DIRECTIONS, type Direction } from '../neighbours.ts';
import { EDGE_RULES, type EdgeRule } from '../parameters.ts';
import { chooseParents, createLattice } from '../parents.ts';
import { isOnMap } from '../schedule.ts';
import type { Sum, AssignmentTerm as Term } from './assignment.ts';
import { copySum, roughly, showPoints, type Ground, type NearMiss } from './nearMiss.ts';

export function withParents(sum: Sum, parents: Term[], divisor = parents.length): Sum {
  let total = 0;
  for (const { height, weight = 1 } of parents) total += weight * height;
  const copy = copySum(sum);
  copy.parents = parents;
  copy.divisor = divisor;
  copy.average = total / divisor;
  copy.height = copy.average + sum.offset;
  return copy;
}

const showTerms = (terms: Term[]): string =>
  terms.map((term) => `${term.name} at ${showPoints(term)}`).join(' and ');

function termAt(ground: Ground, name: string, point: Point): Term {
  return { name, x: point.x, y: point.y, height: ground.heightAt(point) };
}

function shift({ x, y }: Point, { dx, dy }: Omit<Direction, 'name'>, half: number): Point {
  return { x: x + dx * half, y: y + dy * half };
}

/** The parents that an edge rule gives a point. */
export function readParents(ground: Ground, sum: Sum, edges: EdgeRule): Term[] {
  const lattice = createLattice(ground.assignment.size, sum.half, edges);
  return chooseParents(lattice, sum.phase, sum.x, sum.y).map((way) =>
    termAt(ground, way.name, shift(sum, way, sum.half)),
  );
}

/** A parent's place, clockwise from 0 to 3. A bug tends to strike the same place at every point. */
type Place = number;
const PLACES: Place[] = [0, 1, 2, 3];
const SINGLES = PLACES.map((place) => [place]);
const PAIRS = PLACES.flatMap((one) => PLACES.slice(one + 1).map((other) => [one, other]));
const TRIPLES = PLACES.map((spared) => PLACES.filter((place) => place !== spared));
const GROUPS = [...SINGLES, ...PAIRS, ...TRIPLES, PLACES];

function pick({ parents, phase }: Sum, places: Place[]): Term[] {
  return parents.filter(({ name }) => places.some((at) => DIRECTIONS[phase][at].name === name));
}

/** A mistake that puts any number of terms in place of each parent in `places`. */
function replacing(
  places: Place[],
  by: (parent: Term, sum: Sum, ground: Ground) => Term[],
  keepsDivisor = true,
): NearMiss['make'] {
  return (sum, ground) => {
    const picked = pick(sum, places);
    const terms = sum.parents.flatMap((term) =>
      picked.includes(term) ? by(term, sum, ground) : [term],
    );
    return withParents(sum, terms, keepsDivisor ? sum.parents.length : terms.length);
  };
}

function wrongDivisor(choose: (count: number) => number): NearMiss {
  return {
    cause: 'weights',
    make: (sum) => withParents(sum, sum.parents, choose(sum.parents.length)),
    describe({ divisor = 0 }, { parents: { length } }) {
      if (divisor === 1) return `you added the ${length} parents, but did not divide by ${length}.`;
      if (divisor === 4 && length === 3)
        return 'you divided by 4, but only 3 neighbours exist. A fourth term that is 0, as at a negative index, gives that too.';
      return `you divided by ${roughly(divisor)}, but there are ${length} parents.`;
    },
  };
}

const RULE_WORDS: Record<EdgeRule, string> = {
  available: 'the three neighbours that exist',
  border: 'only the two neighbours along the border',
  wrap: 'four neighbours, one from the far side of the map',
};

function otherEdgeRule(edges: EdgeRule): NearMiss {
  return {
    cause: 'parents',
    make: (sum, ground) => withParents(sum, readParents(ground, sum, edges)),
    describe: (_wrong, _right, assignment) =>
      `you averaged ${RULE_WORDS[edges]}, but the assignment asks for ${RULE_WORDS[assignment.edges]}.`,
  };
}

function compareParents(wrong: Sum, right: Sum): string {
  return `you averaged ${showPoints(...wrong.parents)}, but its parents are ${showPoints(...right.parents)}.`;
}

/** All four neighbours, each fetched from where `fetch` sends its coordinates. */
function refetched(how: string, fetch: (point: Point, size: number) => Point): NearMiss {
  return {
    cause: 'parents',
    make(sum, ground) {
      const read = (way: Direction): Term =>
        termAt(ground, way.name, fetch(shift(sum, way, sum.half), ground.assignment.size));
      return withParents(sum, DIRECTIONS[sum.phase].map(read));
    },
    describe: (wrong, right) => `${compareParents(wrong, right)} ${how}`,
  };
}

const wrap = ({ x, y }: Point, period: number): Point => ({
  x: (x + period) % period,
  y: (y + period) % period,
});
const reflect = (index: number, last: number): number => last - Math.abs(last - Math.abs(index));

/** What programs do about the neighbour that a border point lacks. */
export const EDGE_MISSES: NearMiss[] = [
  wrongDivisor(() => 4),
  ...EDGE_RULES.map(otherEdgeRule),
  refetched('Indices that wrap round by the size give that.', wrap),
  refetched('Indices that wrap round by the size less 1 give that.', (point, size) =>
    wrap(point, size - 1),
  ),
  refetched('Indices that bounce off the border give that.', ({ x, y }, size) => ({
    x: reflect(x, size - 1),
    y: reflect(y, size - 1),
  })),
  refetched('An index that runs on into the next row gives that.', ({ x, y }, size) => ({
    x: (x + size) % size,
    y: y + Math.floor(x / size),
  })),
  {
    cause: 'parents',
    make: (sum) => withParents(sum, [...sum.parents, { ...sum, name: '', height: -1 }].slice(0, 4)),
    describe: () => 'the neighbour that lies off the map was counted, as −1.',
  },
];

/** Whether a side's parent is a centre, and not one of the side's two ends. */
export const isCentre = ({ x, y }: Point, half: number): boolean => (x & y & half) !== 0;

const ONLY_THE_ENDS: NearMiss = {
  cause: 'parents',
  make: replacing(PLACES, (term, { half }) => (isCentre(term, half) ? [] : [term]), false),
  describe: (wrong, right) =>
    `you averaged only the two ends of the side, and left out ${showTerms(findLost(wrong, right))}.`,
};

/** The parents of the right sum that the wrong one lacks, or has changed. */
export function findLost(wrong: Sum, right: Sum): Term[] {
  return right.parents.filter((term) => !wrong.parents.includes(term));
}

function countedAs(weight: (count: number) => number, places: Place[], how: string): NearMiss {
  return {
    cause: 'weights',
    make: replacing(places, (term, sum) => [{ ...term, weight: weight(sum.parents.length) }]),
    describe: (wrong, right) => `${showTerms(findLost(wrong, right))} ${how}`,
  };
}

function leftOut(places: Place[], keepsDivisor: boolean): NearMiss {
  return {
    cause: 'parents',
    make: replacing(places, () => [], keepsDivisor),
    describe(wrong, right, { size }) {
      const lost = findLost(wrong, right);
      if (wrong.parents.length === 0) return 'the height is just an offset, with no average.';
      if (!keepsDivisor) return `your average leaves out ${showTerms(lost)}.`;
      const isBeyond = (way: Direction): boolean =>
        lost[0].name === way.name && !isOnMap(size, shift(right, way, right.half));
      const far = DIRECTIONS.square.some(isBeyond) ? ' Wrap round by the size less 1.' : '';
      return `your sum lacks ${showTerms(lost)}: a term is missing, or reads a point that is still 0.${far}`;
    },
  };
}

function addedTwice(places: Place[], keepsDivisor: boolean): NearMiss {
  return {
    cause: 'parents',
    make: replacing(places, (term) => [term, term], keepsDivisor),
    describe: (_, right) => `you added ${showTerms(pick(right, places))} twice.`,
  };
}

function moved(places: Place[], to: (parent: Term, sum: Sum) => Point): NearMiss {
  return {
    cause: 'parents',
    make: replacing(places, (term, sum, ground) => {
      const read = termAt(ground, term.name, to(term, sum));
      // Any point that is still 0 would do as well.
      return isSamePoint(term, read) ? [term] : [{ ...read, height: read.height || NaN }];
    }),
    describe: (wrong, right) =>
      `you read ${showPoints(...findLost(right, wrong))} in place of ${showTerms(findLost(wrong, right))}.`,
  };
}

function multiplied(places: Place[]): NearMiss {
  return {
    cause: 'weights',
    make: replacing(places, (term, sum) => {
      const [one, other] = pick(sum, places);
      return term === other ? [] : [other ? { ...one, weight: other.height } : term];
    }),
    describe: (_, right) => `you multiplied ${showTerms(pick(right, places))}.`,
  };
}

const OTHER_PHASE: NearMiss = {
  cause: 'parents',
  make(sum, ground) {
    const terms = DIRECTIONS[sum.phase === 'diamond' ? 'square' : 'diamond']
      .map((way) => termAt(ground, way.name, shift(sum, way, sum.half)))
      .filter((term) => isOnMap(ground.assignment.size, term));
    return withParents(sum, terms);
  },
  describe: compareParents,
};

/** Languages cut a negative number up or down, so the student's height says which. */
function cutToWhole(...ways: ((value: number) => number)[]): NearMiss {
  return {
    cause: 'rounding',
    make(sum, ground) {
      const wanted = Math.round(ground.heightAt(sum) - sum.offset);
      const average = (ways.find((cut) => cut(sum.average) === wanted) ?? ways[0])(sum.average);
      return { ...sum, average, height: average + sum.offset };
    },
    describe: (wrong, right) =>
      `your average is ${roughly(wrong.average)}, not ${roughly(right.average, 6)}: it was cut to a whole number, as by whole-number division.`,
    // Any small constant in place of the average is now and then its whole part.
    leastLuck: 0.01,
  };
}

/** A number that is added to the parents, or stands in for their average. It is the same at every point. */
function constant(height: number, isAdded: boolean): NearMiss {
  return {
    cause: 'weights',
    make(sum) {
      const term = { name: '', x: sum.x, y: sum.y, height };
      return isAdded
        ? withParents(sum, [...sum.parents, term], sum.parents.length)
        : withParents(sum, [term]);
    },
    describe: () =>
      isAdded
        ? `your sum has ${roughly(height)} in it besides the parents.`
        : `you added the offset to ${roughly(height)}, and not to the average.`,
    leastLuck: 0.02,
  };
}

const SHIFTS = [0, 1, -1, 2, -2];
const NEARBY = SHIFTS.flatMap((dy) => SHIFTS.map((dx) => ({ dx, dy }))).slice(1);

export const AVERAGE_MISSES: NearMiss[] = [
  ONLY_THE_ENDS,
  ...EDGE_MISSES.slice(0, 4),
  ...[3, 2, 1, 5].map((divisor) => wrongDivisor(() => divisor)),
  cutToWhole(Math.trunc, Math.floor),
  cutToWhole(Math.round),
  ...GROUPS.flatMap((places) => [leftOut(places, true), leftOut(places, false)]),
  ...EDGE_MISSES.slice(4),
  ...[...TRIPLES, ...PAIRS, ...SINGLES].map((places) =>
    countedAs((count) => count, places, 'escaped the division. Put brackets round the whole sum.'),
  ),
  ...GROUPS.map((places) => countedAs(() => -1, places, 'went into your sum with a minus sign.')),
  ...[-2, -1, 1, 2, 4].map((extra) => wrongDivisor((count) => count + extra)),
  ...[(count: number) => 1 / count, (count: number) => -count].map(wrongDivisor),
  ...SINGLES.flatMap((places) => [addedTwice(places, true), addedTwice(places, false)]),
  ...[...SINGLES, ...PAIRS, PLACES].flatMap((places) => [
    ...NEARBY.map((way) => moved(places, (parent, { half }) => shift(parent, way, half))),
    moved(places, ({ x, y }) => ({ x: y, y: x })),
    moved(places, ({ x, y }, sum) => ({ x: x - sum.x + sum.y, y })),
    moved(places, ({ x, y }, sum) => ({ x, y: y - sum.y + sum.x })),
  ]),
  OTHER_PHASE,
  ...PAIRS.map(multiplied),
  ...[1, -1, 2, -2].map((height) => constant(height, true)),
  ...[1, 2, 3, 4, 0.25, 0.5].map((height) => constant(height, false)),
];
