// Ways to get the average of the parents wrong, simplest first.
import { clamp } from '../clamp.ts';
import { isSamePoint, pointAt, type Point } from '../heightfield.ts';
import { DIRECTIONS, type Direction } from '../neighbours.ts';
import { EDGE_RULES, type EdgeRule } from '../parameters.ts';
import { chooseParents, createLattice } from '../parents.ts';
import { isOnMap } from '../schedule.ts';
import type { Answer } from './answer.ts';
import type { Sum, AssignmentTerm } from './assignment.ts';
import { roughly, type NearMiss } from './nearMiss.ts';

function withParents(sum: Sum, parents: AssignmentTerm[], divisor = parents.length): Sum {
  let total = 0;
  for (const { height, weight = 1 } of parents) total += weight * height;
  const average = total / divisor;
  return { ...sum, parents, divisor, average, height: average + sum.offset };
}

const showPoint = ({ x, y }: Point): string => `(${x}, ${y})`;
const showPoints = (points: Point[]): string => points.map(showPoint).join(', ');
const showNames = (terms: AssignmentTerm[]): string => terms.map(({ name }) => name).join(' and ');

function termAt(answer: Answer, name: string, { x, y }: Point): AssignmentTerm {
  return { name, x, y, height: answer.heightAt({ x, y }) };
}

function shift({ x, y }: Point, { dx, dy }: Omit<Direction, 'name'>, half: number): Point {
  return { x: x + dx * half, y: y + dy * half };
}

/** The neighbours that lie in these directions, on the map or off it. */
function readTerms(answer: Answer, sum: Sum, ways: readonly Direction[]): AssignmentTerm[] {
  return ways.map((way) => termAt(answer, way.name, shift(sum, way, sum.half)));
}

/** A parent's place, clockwise from 0 to 3. A bug tends to strike the same place at every point. */
type Place = number;
const PLACES: Place[] = [0, 1, 2, 3];
const SINGLES = PLACES.map((place) => [place]);
const PAIRS = PLACES.flatMap((one) => PLACES.slice(one + 1).map((other) => [one, other]));
const TRIPLES = PLACES.map((spared) => PLACES.filter((place) => place !== spared));
const GROUPS = [...SINGLES, ...PAIRS, ...TRIPLES, PLACES];

function pick({ parents, phase }: Sum, places: Place[]): AssignmentTerm[] {
  return parents.filter(({ name }) => places.some((at) => DIRECTIONS[phase][at].name === name));
}

/** The sum with any number of terms in place of each parent in `places`. */
function replace(
  sum: Sum,
  places: Place[],
  by: (parent: AssignmentTerm) => AssignmentTerm[],
  keepsDivisor = true,
): Sum {
  const picked = pick(sum, places);
  const terms = sum.parents.flatMap((parent) => (picked.includes(parent) ? by(parent) : [parent]));
  return withParents(sum, terms, keepsDivisor ? sum.parents.length : terms.length);
}

function wrongDivisor(choose: (count: number) => number): NearMiss {
  return {
    cause: 'weights',
    make: (sum) => withParents(sum, sum.parents, choose(sum.parents.length)),
    describe({ divisor = 0 }, { parents: { length } }, { assignment }) {
      if (divisor === 1) return `you added the ${length} parents, but did not divide by ${length}.`;
      if (divisor === 4 && assignment.edges === 'available') {
        return `you divided by 4, but only ${length} neighbours exist.`;
      }
      const done = Number.isInteger(divisor)
        ? `divided by ${roughly(divisor)}`
        : `multiplied by ${roughly(1 / divisor)}`;
      return `you ${done}, but the average of ${length} parents divides by ${length}.`;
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
    make(sum, answer) {
      const lattice = createLattice(answer.field.size, sum.half, edges);
      const ways = chooseParents(lattice, sum.phase, sum.x, sum.y);
      return withParents(sum, readTerms(answer, sum, ways));
    },
    describe: (_wrong, _right, { assignment }) =>
      `you averaged ${RULE_WORDS[edges]}, but the assignment asks for ${RULE_WORDS[assignment.edges]}.`,
  };
}

/** The parents that the diamond phase has only just placed. */
function findCentres({ parents, phase, half }: Sum): AssignmentTerm[] {
  return phase === 'square' ? parents.filter(({ x, y }) => x & y & half) : [];
}

const ONLY_THE_ENDS: NearMiss = {
  cause: 'parents',
  make: (sum) =>
    replace(sum, PLACES, (term) => (findCentres(sum).includes(term) ? [] : [term]), false),
  describe: (_, right) =>
    `you averaged only the two ends of the side, and left out ${showNames(findCentres(right))}. That is plain midpoint displacement.`,
};

function readTooEarly(places: Place[]): NearMiss {
  const findEarly = (sum: Sum): AssignmentTerm[] =>
    pick(sum, places).filter((parent) => findCentres(sum).includes(parent));
  const make = (sum: Sum): Sum =>
    replace(sum, places, (term) => [
      findCentres(sum).includes(term) ? { ...term, height: 0 } : term,
    ]);
  return {
    cause: 'order',
    make,
    // A term that is merely left out strikes a centre on one kind of side, and a corner on the other.
    isBorneOut(answer) {
      const fitted = answer.misfits.slice(0, 32).filter((sum) => answer.fits(make(sum)));
      return new Set(fitted.map(({ y, half }) => y & half && 1)).size === 2;
    },
    describe: (_, right) =>
      `you read ${showPoints(findEarly(right))} while it was still 0. Place all of an iteration’s centres before any of its sides.`,
  };
}

/** The neighbour beyond the border, fetched from where `fetch` sends its coordinates. */
function beyondTheBorder(how: string, fetch: (point: Point, size: number) => Point): NearMiss {
  return {
    cause: 'parents',
    make(sum, answer) {
      const { size } = answer.field;
      const terms = readTerms(answer, sum, DIRECTIONS[sum.phase]).map((term) =>
        isOnMap(size, term) ? term : termAt(answer, term.name, fetch(term, size)),
      );
      return withParents(sum, terms);
    },
    describe({ parents }, right, answer) {
      const wanted = readTerms(answer, right, DIRECTIONS.square);
      const used = parents.filter((_, at) => !isOnMap(answer.field.size, wanted[at]));
      return `a neighbour lies off the map, and you used ${showPoints(used)} for it. ${how}`;
    },
  };
}

function countedAs(weight: (count: number) => number, places: Place[], how: string): NearMiss {
  return {
    cause: 'weights',
    make: (sum) =>
      replace(sum, places, (term) => [{ ...term, weight: weight(sum.parents.length) }]),
    describe: (_, right) => `${showNames(pick(right, places))} ${how}`,
  };
}

function leftOut(places: Place[], keepsDivisor: boolean): NearMiss {
  return {
    cause: 'parents',
    make: (sum) => replace(sum, places, () => [], keepsDivisor),
    describe(_, right) {
      const missing = pick(right, places);
      const named = `${showNames(missing)}, at ${showPoints(missing)}`;
      return keepsDivisor
        ? `your sum lacks ${named}. A term is missing, or reads a point that is still 0.`
        : `your average leaves out ${named}.`;
    },
  };
}

function addedTwice(places: Place[], keepsDivisor: boolean): NearMiss {
  return {
    cause: 'parents',
    make: (sum) => replace(sum, places, (term) => [term, term], keepsDivisor),
    describe: (_, right) => `you added ${showNames(pick(right, places))} twice.`,
  };
}

function describeMoved({ parents }: Sum, right: Sum): string {
  const isIn = (terms: AssignmentTerm[], { name, x, y }: AssignmentTerm): boolean =>
    terms.some((term) => term.name === name && term.x === x && term.y === y);
  const used = parents.filter((term) => !isIn(right.parents, term));
  const missed = right.parents.filter((term) => !isIn(parents, term));
  const isRepeat = used.every((term) => right.parents.some((at) => isSamePoint(at, term)));
  return `you read ${showPoints(used)}${isRepeat ? ' a second time' : ''}, in place of ${showNames(missed)} at ${showPoints(missed)}.`;
}

function moved(places: Place[], to: (parent: AssignmentTerm, sum: Sum) => Point): NearMiss {
  return {
    cause: 'parents',
    make: (sum, answer) =>
      replace(sum, places, (term) => [termAt(answer, term.name, to(term, sum))]),
    describe: describeMoved,
  };
}

/** On a larger map some point always comes close, and the search is slow. */
const LARGEST_SEARCHED = 65;

/** Takes the point of the map that comes closest to making the sum work. */
function movedAnywhere(place: Place): NearMiss {
  return {
    cause: 'parents',
    choices: ({ field }) => field.heights.length,
    make(sum, answer) {
      const { size, heights } = answer.field;
      if (size > LARGEST_SEARCHED) return null;
      const shortfall = (answer.heightAt(sum) - sum.height) * sum.parents.length;
      return replace(sum, [place], ({ name, height }) => {
        const miss = (at: number): number => Math.abs(heights[at] - height - shortfall);
        let best = 0;
        for (let at = 1; at < heights.length; at++) if (miss(at) < miss(best)) best = at;
        return [termAt(answer, name, pointAt(size, best))];
      });
    },
    describe: (wrong, right, answer) =>
      pick(wrong, [place])[0].height === 0
        ? leftOut([place], true).describe(wrong, right, answer)
        : describeMoved(wrong, right),
  };
}

function multiplied(places: Place[]): NearMiss {
  return {
    cause: 'weights',
    make(sum) {
      const [one, other] = pick(sum, places);
      if (!other) return null;
      const product = { ...one, weight: other.height };
      return replace(sum, places, (term) => (term === one ? [product] : []));
    },
    describe: (_, right) =>
      `you multiplied ${showNames(pick(right, places))}, but should add them.`,
  };
}

const OTHER_PHASE: NearMiss = {
  cause: 'parents',
  make(sum, answer) {
    const terms = readTerms(
      answer,
      sum,
      DIRECTIONS[sum.phase === 'diamond' ? 'square' : 'diamond'],
    );
    const onMap = terms.filter((term) => isOnMap(answer.field.size, term));
    return withParents(sum, onMap);
  },
  describe: ({ parents }, right) =>
    `you averaged ${showPoints(parents)}, but its parents are ${showPoints(right.parents)}.`,
};

function cutToWhole(how: string, round: (value: number) => number): NearMiss {
  return {
    cause: 'rounding',
    make(sum) {
      const average = round(sum.average);
      return { ...sum, average, height: average + sum.offset };
    },
    describe: (wrong, right) =>
      `your average is ${roughly(wrong.average)}, not ${roughly(right.average, 6)}: ${how}`,
  };
}

/** A small number with no more than quarters in it, where the average should be. */
const NO_PARENTS: NearMiss = {
  cause: 'parents',
  choices: () => 64,
  make(sum, answer) {
    const average = Math.round(4 * (answer.heightAt(sum) - sum.offset)) / 4;
    if (Math.abs(average) > 8) return null;
    return { ...sum, parents: [], divisor: 1, average, height: average + sum.offset };
  },
  describe: (wrong, right) =>
    `you added the offset to ${roughly(wrong.average)}, not to the average of the parents, which is ${roughly(right.average)}.`,
};

const WHOLE_DIVISION = 'whole-number division drops the fraction.';
const SHIFTS = [0, 1, -1, 2, -2];
const NEARBY = SHIFTS.flatMap((dy) => SHIFTS.map((dx) => ({ dx, dy }))).slice(1);
const wrapBy = (value: number, period: number): number => (value + period) % period;

export const AVERAGE_MISSES: NearMiss[] = [
  ...[4, 3, 2, 1, 5].map((divisor) => wrongDivisor(() => divisor)),
  ...EDGE_RULES.map(otherEdgeRule),
  ONLY_THE_ENDS,
  cutToWhole(WHOLE_DIVISION, Math.trunc),
  cutToWhole(WHOLE_DIVISION, Math.floor),
  cutToWhole('it was rounded.', Math.round),
  ...[PLACES, [1, 2], [0, 3]].map(readTooEarly),
  ...GROUPS.flatMap((places) => [leftOut(places, true), leftOut(places, false)]),
  beyondTheBorder('Did an index wrap round, as a negative one does in Python?', (point, size) => ({
    x: wrapBy(point.x, size),
    y: wrapBy(point.y, size),
  })),
  beyondTheBorder('Was its index clamped?', ({ x, y }, size) => ({
    x: clamp(x, 0, size - 1),
    y: clamp(y, 0, size - 1),
  })),
  beyondTheBorder('In a flat array, an index runs on into the next row.', ({ x, y }, size) => ({
    x: wrapBy(x, size),
    y: y + Math.floor(x / size),
  })),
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
  ]),
  OTHER_PHASE,
  ...PAIRS.map(multiplied),
  NO_PARENTS,
  ...PLACES.map(movedAnywhere),
];
