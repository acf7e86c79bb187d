import { bisect, groups as groupBy, least, sum } from 'd3-array';
import { figure, markEvenly } from '../evidence.ts';
import type { Finding, Suspicion } from '../inspection.ts';
import { offsetAt } from '../offsets.ts';
import { difference, exceeds, pool, type Estimate } from '../statistics.ts';
import { isClamped, listGroups, measure, type Group, type Survey } from '../survey.ts';
import { nameClasses, type Inquiry, type Weighing } from '../weights.ts';

/** Steps of rounding. Offsets this large cannot be lost in it, even if the next class's are smaller. */
const PLAIN_STEPS = 6;
/** To tell draws that are shared from draws that match by chance. */
const ENOUGH_SQUARES = 900;

/** The classes with nothing random in them, in every iteration where another class plainly has. */
export function findQuiet({ levels, precision, classes }: Inquiry): Weighing[] {
  const loud = levels
    .map((_, at) => ({ at, most: Math.max(...classes.map(({ groups }) => groups[at].scatter)) }))
    .filter(
      ({ at, most }) =>
        most > PLAIN_STEPS * precision.step && levels[at].centres.points.length >= 16,
    );
  return classes.filter(
    ({ groups }) =>
      loud.length > 0 &&
      loud.every(
        ({ at, most }) =>
          groups[at].points.length >= 16 &&
          groups[at].scatter < Math.max(0.5 * precision.step, most / 1000),
      ),
  );
}

export function describeQuiet(
  { size, lastClear, levels }: Survey,
  quiet: readonly Weighing[],
): Finding {
  const names = nameClasses(quiet);
  const { points } = quiet[0].groups[(lastClear || levels.length) - 1];
  return {
    kind: 'no-offset',
    title: `The ${names} get no random offset`,
    evidence: `The ${names} follow from their parents alone. Other points have a random part.`,
    cause:
      'The line that sets them probably stops at the average. Every new point needs an offset, in the diamond step and in the square step.',
    points: markEvenly(size, points),
  };
}

/** Finds offsets that repeat exactly: all of an iteration's, or a neighbour's more than a stranger's. */
export function checkSharedDraws(inquiry: Inquiry): Finding | null {
  const { size, heights, precision, clear, classes } = inquiry;
  const level = clear.findLast((one) =>
    listGroups(one).some(({ rms }) => rms > 20 * precision.step),
  );
  if (!level || level.centres.points.length < 16) return null;
  const { half, centres } = level;
  const groups = listGroups(level);
  const starts = [0, -half * size, -half];
  const isSame = (one: number, other: number): boolean =>
    Math.abs(one - other) < 2 * precision.step && Math.abs(one) > 4 * precision.step;
  const sample = centres.points.slice(0, ENOUGH_SQUARES);
  // Each class's offset in every square, and in the next square to the right and below.
  const columns = [0, 2 * half, 2 * half * size].flatMap((next) =>
    groups.map(({ stencil }, at) =>
      measure(sample, (centre) => offsetAt(heights, centre + starts[at] + next, stencil)),
    ),
  );
  for (const [at, own] of columns.slice(0, 3).entries()) {
    // Wrong weights on smooth land make neighbours' offsets alike too.
    if (Math.abs(classes[at].total.value) > 0.1) continue;
    for (const other of columns.filter((column) => column !== own)) {
      const twins = sample
        .filter((_, index) => isSame(own[index], other[index]))
        .map((centre) => centre + starts[at]);
      // Draws of just two values match half the time.
      if (twins.length < 0.6 * own.length + 2 * Math.sqrt(own.length)) continue;
      return {
        kind: 'no-offset',
        title: 'Points have no draw of their own',
        evidence: `In iteration ${level.iteration}, ${twins.length} of the ${own.length} ${at ? 'side midpoints' : 'centres'} tried have exactly the offset of a neighbour.`,
        cause:
          'One random number is probably used for several points. Draw inside the innermost loop, once for each point, and seed the generator only once. Check also that a whole-number division does not make every draw the same.',
        points: markEvenly(size, twins),
      };
    }
  }
  return null;
}

/** The mean offset over the RMS: 0 for fair draws, 0.87 for draws on [0, 1). */
function measureLean({ offsets, mean, rms }: Group, step: number): Estimate {
  if (rms <= step || offsets.length < 8) return { value: 0, error: Infinity };
  // Integer division and integer draws each lose up to half a step, which is rounding, not bias.
  const beyondRounding = Math.sign(mean) * Math.max(0, Math.abs(mean) - step);
  // Offsets near the rounding can hide a bias, so they count for less.
  const doubt = 1 + ((2 * step) / rms) ** 2;
  return { value: beyondRounding / rms, error: doubt / Math.sqrt(offsets.length) };
}

/** `sound` are the classes whose offsets are draws. */
export function checkBias(
  { size, precision, certainty }: Inquiry,
  sound: Weighing[],
): Suspicion | null {
  for (const some of [sound, ...sound.map((one) => [one])]) {
    const leans = some.flatMap(({ name, groups }) =>
      groups.map((group) => ({ name, group, ...measureLean(group, precision.step) })),
    );
    const bias = pool(leans);
    if (!exceeds(bias, 0.15, certainty)) continue;
    const agreeing = leans.filter(({ value }) => value * bias.value > 0);
    const { name, group } = least(agreeing, ({ error }) => error)!;
    const { iteration, points, offsets, mean, rms } = group;
    const leaning = points.filter((_, index) => offsets[index] * bias.value > 0);
    return {
      kind: 'biased',
      title: `The offsets push ${bias.value > 0 ? 'up' : 'down'}`,
      evidence: `In iteration ${iteration}, ${Math.round((leaning.length / points.length) * 100)}% of the ${name} have a ${bias.value > 0 ? 'positive' : 'negative'} offset. Their mean is ${figure(mean)}, against an RMS of ${figure(rms)}. Fair draws average 0.`,
      cause:
        'The draws are not centred on zero. Most random functions give a number from 0 to 1: use (2 × random − 1) × scale.',
      points: markEvenly(size, leaning),
      // A curve applied to the finished map makes its offsets lean a little.
      isWeak: Math.abs(bias.value) < 0.35,
    };
  }
  return null;
}

/** Says where the offsets of one iteration differ in size, or returns null. */
export function describeUneven(survey: Survey): string | null {
  const { size, heights, sorted, clear, precision, limits } = survey;
  const level = clear.findLast(({ centres }) => centres.rms > PLAIN_STEPS * precision.step);
  if (!level) return null;
  const { points, offsets, mean } = level.centres;
  const differsBy = (findPart: (at: number, offset: number) => number): boolean => {
    const sizes = groupBy(offsets, (offset, index) => findPart(points[index], offset))
      .filter(([, part]) => part.length >= 24)
      .map(([, part]) => ({
        value: Math.log(sum(part, (offset) => Math.abs(offset - mean)) / part.length),
        error: 0.75 / Math.sqrt(part.length),
      }));
    return sizes.some((one) => sizes.some((other) => exceeds(difference(one, other), 0.08, 3.5)));
  };
  const quartiles = [1, 2, 3].map((quarter) => sorted[(quarter * sorted.length) >> 2]);
  // A clamp shortens the offsets near it.
  if (!isClamped(limits) && differsBy((at, offset) => bisect(quartiles, heights[at] - offset))) {
    return `The size of the offsets in iteration ${level.iteration} depends on the height, so the borders cannot be compared with the inside.`;
  }
  return differsBy((at) => (at % size < size / 2 ? 0 : 1) + (at < size ** 2 / 2 ? 0 : 2))
    ? `The offsets of iteration ${level.iteration} are larger in one quarter of the map than in another.`
    : null;
}
