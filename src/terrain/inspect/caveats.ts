import { group, max, rollup } from 'd3-array';
import { importedSteps } from '../importedSteps.ts';
import type { Step } from '../step.ts';
import { fallsByOneFactor, type Decay } from './decay.ts';
import type { Diagnosis } from './diagnose.ts';
import { figure, ratio } from './evidence.ts';
import { SMALLEST_JUDGED, type Finding } from './inspection.ts';
import type { Tally } from './offsets.ts';
import { findLargestDraw, isClamped, listGroups, type Survey } from './survey.ts';
import { isBlended, type Inquiry } from './weights.ts';

/** Half as many as the last iteration of a 65-point grid has in each class. */
const ENOUGH_POINTS = 450;
/** In RMS offsets. A Gaussian draw goes this far once in a billion times. */
const OUTLIER = 6.2;

const BLENDED =
  'Points are drawn towards one height, as when a program blends the mean with a random height instead of adding an offset. One-sided draws cannot be told then.';

/** Why the map cannot show every fault. */
export function listBlindSpots(inquiry: Inquiry): string[] {
  const { size, lastClear, precision, range, limits, classes } = inquiry;
  if (range.low === range.high)
    return ['Every height is the same, so there is nothing to measure.'];
  if (lastClear === 0 && !isClamped(limits)) {
    return [
      `No offsets rise above the rounding of the heights (about ${figure(precision.step, 2)}), so there is no noise to judge.`,
    ];
  }
  if (size < SMALLEST_JUDGED) {
    return [
      `A grid of ${size} points a side is too small to tell most faults from chance. Use ${SMALLEST_JUDGED} or more.`,
    ];
  }
  if (isBlended(classes)) return [BLENDED];
  const isEnough = classes.every(
    ({ groups }) => groups[lastClear - 1]?.points.length >= ENOUGH_POINTS,
  );
  return isEnough ? [] : ['Too few points can be measured to tell every fault from chance.'];
}

/**
 * The largest of many uniform draws is almost their scale. Two late iterations thus give the scale
 * of an early one, whose own points are too few.
 */
function extendScale(
  { isUniform, precision, lastClear }: Survey,
  tallies: readonly Tally[],
  iteration: number,
): number {
  if (!isUniform || iteration > 4) return Infinity;
  const bounds = tallies.slice(4, lastClear - 1).map(({ largest, count, iteration: late }) => {
    const [high, next] = [largest * (1 + 4 / count) + precision.step, tallies[late]];
    const factor = high / Math.max(0, next.largest - precision.step);
    return high * factor ** (late - iteration) + precision.step;
  });
  return Math.min(...bounds);
}

/** The first points are too few for statistics, but draws would not give them one height, or no offset. */
function describeEarlyRepeats(survey: Survey): string | null {
  const steps: Step[] = [];
  for (const step of importedSteps(survey, 'available', [])) {
    if (step.iteration > 2) break;
    steps.push(step);
  }
  for (const [first, ...rest] of group(
    steps,
    (step) => `${step.iteration} ${step.phase}`,
  ).values()) {
    const all = [first, ...rest];
    const alike = max(
      rollup(
        all,
        ({ length }) => length,
        ({ height }) => height,
      ).values(),
    )!;
    const bare = all.filter(({ offset }) => Math.abs(offset) <= survey.precision.step).length;
    if (Math.max(alike, bare) <= Math.max(2, all.length / 2)) continue;
    return `In the ${first.phase} step of iteration ${first.iteration}, ${Math.max(alike, bare)} of the ${all.length} points have ${alike > bare ? 'the same height' : 'no offset'}. They may be left out, or set by hand.`;
  }
  return null;
}

/** What keeps a map with no finding from a tick, though it names no fault. */
export function listOddities(
  survey: Survey,
  { sound, border, uneven }: Diagnosis,
  tallies: readonly Tally[],
  decay: Decay | null,
): string[] {
  if (!decay) return ['The offsets do not show how the noise shrinks.'];
  if (uneven) return [uneven];
  if (!border.isMeasured)
    return [
      'The borders have too few clear points, or too much noise, to show a wrong average. Try a larger grid, or a roughness of 1.',
    ];
  const stray = tallies.find(({ iteration, largest }) => {
    const fitted = (decay.amplitude / Math.sqrt(3)) * 2 ** (-decay.roughness * (iteration - 1));
    const doubt = 2 ** (3 * decay.error * (tallies.length - iteration));
    const limit = findLargestDraw(survey, listGroups(survey.levels[iteration - 1]));
    const extreme = OUTLIER * (fitted * doubt + survey.precision.step);
    return largest > Math.min(limit, extreme, extendScale(survey, tallies, iteration));
  });
  if (stray) {
    return [
      `An offset in iteration ${stray.iteration} is ${figure(stray.largest)}, larger than the other offsets lead one to expect. The scale may not shrink by one factor, or a few points may be set wrongly, or by hand.`,
    ];
  }
  if (!fallsByOneFactor(survey)) {
    return [
      'The offsets do not show that the scale shrinks by one factor. It may shrink in another way, as by subtraction.',
    ];
  }
  const early = describeEarlyRepeats(survey);
  if (early) return [early];
  const last = sound.map(({ groups }) => groups[survey.lastClear - 1]);
  const differ = (sizes: number[], count: number, harmless: number): boolean =>
    Math.max(...sizes) > (harmless + 4 / Math.sqrt(count)) * Math.min(...sizes);
  const [centres, ...sides] = last.map(({ rms }) => rms);
  const { length } = last[0].points;
  // The scale may also shrink between the diamond step and the square step.
  if (
    differ(sides, length, 1.1) ||
    differ([centres, sides[0]], length, 1.1 * Math.max(2, 2 ** decay.roughness))
  ) {
    return [
      `In iteration ${survey.lastClear}, the RMS offset is ${figure(centres)} at the centres, but ${figure(sides[0])} and ${figure(sides[1])} on the two kinds of side.`,
    ];
  }
  return [];
}

function iterationSpan(first: number, last: number): string {
  if (first === last) return `iteration ${first}`;
  return `iterations ${first} ${last === first + 1 ? 'and' : 'to'} ${last}`;
}

/** What does not stand in the way of a tick. */
export function listNotes(
  survey: Survey,
  findings: readonly Finding[],
  decay: Decay | null,
): string[] {
  const { levels, lastClear, precision, limits } = survey;
  const isLost =
    lastClear > 0 &&
    lastClear < levels.length &&
    !findings.some(({ kind }) => kind === 'rounded' || kind === 'decay');
  const cuts = [limits.low, limits.high].filter(Number.isFinite).map((limit) => figure(limit));
  return [
    isLost &&
      `The offsets of ${iterationSpan(lastClear + 1, levels.length)} are lost in the rounding of the heights (about ${figure(precision.step, 2)}) and are left out. Save more digits, or 16 bits, to see them.`,
    cuts.length > 0 &&
      limits.low < limits.high &&
      `The heights are cut off at ${cuts.join(' and ')}. Points near there are left out.`,
    decay &&
      decay.error > 0.04 &&
      `The roughness is only known to about ±${ratio(2 * decay.error)}.`,
  ].filter((note) => typeof note === 'string');
}
