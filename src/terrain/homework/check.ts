import type { Heightfield, HeightfieldLike } from '../heightfield.ts';
import { demandLength, resolveParams, scaleAt, type TerrainParams } from '../parameters.ts';
import { iterationCount } from '../schedule.ts';
import { Answer, MOST_MISFITS } from './answer.ts';
import type { Assignment, Fault, Marking } from './assignment.ts';
import { countDigits, findLastDigit, FLOAT_ERROR } from './digits.ts';
import { findFaults } from './faults.ts';

/** The last digit printed may be worth this share of the smallest scale, and no more. */
const COARSEST_DIGIT = 0.1;
const CUT_SHORT = 'There are so many wrong points that the last ones were not looked at.';
const TRANSPOSED = 'Your file has x running down and y across, so it was read that way.';

export function transpose({ size, heights }: Heightfield): Heightfield {
  return {
    size,
    heights: heights.map((_, at) => heights[(at % size) * size + Math.floor(at / size)]),
  };
}

/** Exchanges x and y if the map fits the assignment clearly better that way. */
function readEitherWay(given: Answer): { answer: Answer; faults: Fault[] } {
  const judge = (answer: Answer): { answer: Answer; faults: Fault[] } => ({
    answer,
    faults: findFaults(answer),
  });
  const { assignment, field, digits, misfits } = given;
  const hasCorners = given.listWrongCorners().length === 0;
  // Exchanging x and y exchanges the corners B and D.
  const [, b, , d] = assignment.corners;
  if (hasCorners && (b !== d || misfits.length === 0)) return judge(given);
  const turned = new Answer(assignment, transpose(field), digits);
  if (turned.listWrongCorners().length === 0) {
    return judge(turned.misfits.length <= misfits.length / (hasCorners ? 8 : 1) ? turned : given);
  }
  // With no corners to go by, only a proof can tell.
  const asGiven = judge(given);
  if (asGiven.faults.every(({ cause }) => cause !== 'unknown')) return asGiven;
  const asTurned = judge(turned);
  return asTurned.faults.some(({ cause }) => cause === 'unknown') ? asGiven : asTurned;
}

/** Says how many decimals it takes to see the smallest offsets, if the map has fewer. */
function askForDigits({ assignment, digits }: Answer): string | null {
  const { size, amplitude, corners } = assignment;
  const tallest = amplitude + Math.max(...corners.map(Math.abs));
  const smallest = scaleAt(assignment, iterationCount(size)) || tallest / size;
  const needed = Math.max(COARSEST_DIGIT * smallest, FLOAT_ERROR * tallest);
  if (tallest === 0 || findLastDigit(digits, tallest) <= needed) return null;
  const decimals = Math.max(digits.decimals + 1, Math.ceil(-Math.log10(needed)) + 1);
  return `There are too few digits to check the smallest offsets: print at least ${decimals} decimals.`;
}

export interface CheckOptions {
  /** How many decimals the file shows, trailing zeros included. */
  decimals?: number;
}

/**
 * Marks a map that was made with the portable draws. A height that is not a finite number stands
 * for a point never set. Throws a RangeError if the assignment is invalid.
 */
export function checkHomework(
  map: HeightfieldLike,
  params: Pick<TerrainParams, keyof Assignment>,
  { decimals = 0 }: CheckOptions = {},
): Marking {
  const { size, roughness, amplitude, seed, corners, edges } = resolveParams(params);
  demandLength('heights', map?.heights, map?.size ** 2);
  if (map.size !== size) {
    const message = `This map is ${map.size} × ${map.size}, but the assignment is ${size} × ${size}.`;
    return { verdict: 'unreadable', message, faults: [], isTransposed: false };
  }
  const heights = new Float64Array(size * size).map((_, at) =>
    Number.isFinite(map.heights[at]) ? map.heights[at] : NaN,
  );
  const field = { size, heights };
  const assignment = { size, roughness, amplitude, seed, corners, edges };
  const asGiven = new Answer(assignment, field, countDigits(field, decimals));
  const { answer, faults } = readEitherWay(asGiven);
  const isTransposed = answer !== asGiven;
  const request = askForDigits(answer);
  const say = (...sentences: (string | null)[]): string =>
    [...sentences, isTransposed && TRANSPOSED].filter(Boolean).join(' ');
  if (faults.length > 0) {
    const isVague = faults.some(({ cause }) => cause === 'unknown');
    const note = say(
      isVague ? request : null,
      answer.misfits.length === MOST_MISFITS ? CUT_SHORT : null,
    );
    const message = `${faults[0].message} ${note}`.trimEnd();
    return { verdict: 'wrong', message, note, faults, isTransposed };
  }
  if (request) return { verdict: 'unreadable', message: say(request), faults, isTransposed };
  const message = say(`All ${size * size} points are right.`);
  return { verdict: 'correct', message, faults, isTransposed };
}
