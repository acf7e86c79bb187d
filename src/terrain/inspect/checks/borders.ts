import { EDGE_RULES, type EdgeRule } from '../../parameters.ts';
import { listWords, markLargest, ratio } from '../evidence.ts';
import type { Finding } from '../inspection.ts';
import {
  CERTAINTY,
  computeMean,
  computeRms,
  exceeds,
  regress,
  type Estimate,
  type Fit,
} from '../statistics.ts';
import { BORDER_SIDES, joinStrips, readStrips, type Strip } from '../strips.ts';
import { isClamped } from '../survey.ts';
import type { Inquiry } from '../weights.ts';

export interface BorderVerdict {
  /** The rule that fits, if it fits clearly better than any other. */
  edges: EdgeRule | null;
  /** Set if the border is sound, but follows none of the engine's rules exactly. */
  note?: string;
  finding: Finding | null;
  /** Whether each border has points and relief enough to show a lost neighbour. */
  isMeasured: boolean;
}

/** All round, then each two that a faulty bounds test may spoil together. */
const SIDE_SETS = ['0123', '03', '12', '01', '23', '02', '13'];
/** In squared offsets, each in units of the RMS: by how much one rule must beat another. */
const CLEAR_LEAD = 8;

const WRONG_RULE =
  'A border point has only three neighbours. The program probably counts the fourth as 0 and still divides by 4, or wraps round to the wrong point. Divide by the number of neighbours that exist, or wrap with a period of size − 1.';
const OFF_BY_ONE =
  'The test for whether a neighbour exists is probably off by one, so that points on the border are left out. Indices from 0 to size − 1 are all valid.';

const VARIANTS = {
  mirror: {
    edges: null,
    note: 'The border seems to count its inner neighbour twice, which is sound.',
  },
  thirds: {
    edges: 'available',
    note: 'The border’s offsets are a third larger, as when the offset is added before dividing, which is sound.',
  },
  twin: {
    edges: 'wrap',
    note: 'The map wraps, but its last row and column get draws of their own. Leave them out to tile it.',
  },
} as const;

function isVariant(rule: string): rule is keyof typeof VARIANTS {
  return rule in VARIANTS;
}

function fitCause({ swings, causes }: Strip, term: number): Fit {
  return regress(swings, [causes[term]]);
}

function sumSquares({ offsets }: Strip): number {
  return offsets.reduce((sum, offset) => sum + offset ** 2, 0);
}

function nameSides({ sides }: Strip): string {
  if (sides.length === 4) return 'the borders';
  return `the ${listWords(sides.map((side) => BORDER_SIDES[side]))} border${sides.length > 1 ? 's' : ''}`;
}

/** Says how a strip differs from the points inside, or returns null. */
function describeMisfit({ limits, certainty }: Inquiry, strip: Strip): string | null {
  const { offsets, strays } = strip;
  const [total, ...tilts] = [0, 1, 2].map((term) => fitCause(strip, term).slopes[0]);
  const size = computeRms(offsets);
  const chance = certainty / Math.sqrt(2 * offsets.length);
  if (exceeds(total, 0.06, certainty - 0.5)) {
    return `give their parents weights that add up to ${ratio(1 + total.value)}, not 1`;
  }
  // A clamp can only make offsets smaller.
  const least = isClamped(limits) ? 0 : 0.85 * Math.exp(-1.3 * chance - 8 / offsets.length);
  if (size > 1.1 + chance + 8 / offsets.length || size < least) {
    return `have offsets ${ratio(size)} times as large as those inside`;
  }
  if (tilts.some((tilt) => exceeds(tilt, 0.08, certainty)))
    return 'do not weight their parents equally';
  // One is enough for a doubt. A finding needs more than an uneven scale could give.
  if (strays > (certainty < CERTAINTY.finding ? 0 : Math.max(2, 0.06 * offsets.length)))
    return `have offsets larger than any draw inside the map, at ${strays} ${strays > 1 ? 'places' : 'place'}`;
  // A few offsets can be alike by chance, so the error is never less than that of those inside.
  const mean = {
    value: computeMean(offsets),
    error: Math.max(1, size) / Math.sqrt(offsets.length),
  };
  if (!exceeds(mean, 0.3, certainty)) return null;
  return `have offsets that are ${mean.value > 0 ? 'higher' : 'lower'}, on average, than those inside`;
}

/** The borders that fail alone, or else the first set that fails together. */
function findMisfit(
  all: readonly Strip[],
  describe: (strip: Strip) => string | null,
): { strip: Strip; words: string } | null {
  const alone = all.filter(describe);
  const sets = SIDE_SETS.map((set) => all.filter(({ sides }) => set.includes(sides.join())));
  for (const strips of [alone, alone.slice(0, 1), ...sets].filter(({ length }) => length > 0)) {
    const strip = joinStrips(strips);
    const words = describe(strip);
    if (words) return { strip, words };
  }
  return null;
}

function report({ size }: Inquiry, strip: Strip, evidence: string, cause: string): Finding {
  return {
    kind: 'border',
    title: 'The border follows no valid rule',
    evidence: `${evidence}. The marks are the worst points.`,
    cause,
    points: markLargest(size, [strip]),
  };
}

/** Only the top and left are the program's own, and the far side that they may wrap to is gone. */
export function checkCroppedBorders(inquiry: Inquiry): Finding | null {
  const [top, , , left] = readStrips(inquiry, 'available');
  const misfit = findMisfit([top, left], (strip) => {
    const { slopes, scatter } = fitCause(strip, 0);
    const isWrong = exceeds(slopes[0], 0.15, inquiry.certainty) && scatter < 1.4;
    return isWrong ? ratio(1 + slopes[0].value) : null;
  });
  if (!misfit) return null;
  const evidence = `Points on ${nameSides(misfit.strip)} give their three parents weights that add up to ${misfit.words}, not 1`;
  return report(inquiry, misfit.strip, evidence, WRONG_RULE);
}

export function checkBorders(inquiry: Inquiry): BorderVerdict {
  const rules = [...EDGE_RULES, 'mirror', 'twin', 'thirds'] as const;
  const readings = new Map(rules.map((rule) => [rule, readStrips(inquiry, rule)]));
  // Either border of each opposite pair may borrow the other's parents.
  const wrapped = readings.get('wrap')!;
  const twins = readings
    .get('twin')!
    .map((twin, side) => (sumSquares(twin) < sumSquares(wrapped[side]) ? twin : wrapped[side]));
  readings.set('twin', twins);
  const trials = Array.from(readings, ([rule, strips]) => {
    const whole = joinStrips(strips);
    // The variants differ so little from the engine's own rules that they have to win clearly.
    const handicap = isVariant(rule) ? 2 * CLEAR_LEAD : 0;
    // A larger unit makes any offsets look smaller, and the likelihood charges for that.
    const charge = rule === 'thirds' ? 2 * Math.log(4 / 3) * whole.points.length : 0;
    return { rule, strips, handicap, squares: sumSquares(whole) + charge + handicap };
  }).sort((one, other) => one.squares - other.squares);
  const [best] = trials;
  // A program that wraps may read the first row in place of the last.
  const innerStrips =
    best.rule === 'wrap' || best.rule === 'twin' ? [] : readStrips(inquiry, 'inner');
  const fitCorner = (strips: Strip[], side: number, term: number): Estimate =>
    fitCause(joinStrips([strips[side], strips[(side + 1) % 4]]), term).slopes[0];
  const isMeasured =
    best.strips.every(
      ({ points }, side) => points.length >= 24 && fitCorner(best.strips, side, 0).error < 0.055,
    ) &&
    innerStrips.every((_, side) => {
      // Leaving out the parent on the border would make this slope −⅓.
      const { value, error } = fitCorner(innerStrips, side, 2);
      return value + 1 / 3 > 3.3 * error;
    });
  const verdict = { edges: null, finding: null, isMeasured };
  const describe = (strip: Strip): string | null => describeMisfit(inquiry, strip);

  for (const { strips } of trials) {
    const quiet = strips.filter(
      ({ swings, rounding }) =>
        swings.length >= 8 && rounding < 0.25 && computeRms(swings) < Math.max(0.01, rounding),
    );
    if (quiet.length === 0) continue;
    const finding: Finding = {
      kind: 'no-offset',
      title: `Points on ${nameSides(joinStrips(quiet))} get no random offset`,
      evidence:
        'They lie at the mean of their parents, like those marked. Points inside the map do not.',
      cause:
        'The branch that handles the border probably stops at the average. Add an offset there too.',
      points: markLargest(inquiry.size, quiet),
    };
    return { ...verdict, finding };
  }

  const close = trials.filter(
    ({ squares, handicap }) => squares - handicap <= best.squares + 2 * CLEAR_LEAD,
  );
  const misfits = close.map(({ strips }) => findMisfit(strips, describe));
  if (misfits.every(Boolean)) {
    const { strip, words } = misfits[0]!;
    const evidence = `Points on ${nameSides(strip)} ${words}, even under the edge rule that fits best`;
    return { ...verdict, finding: report(inquiry, strip, evidence, WRONG_RULE) };
  }
  const inner = findMisfit(innerStrips, describe);
  if (inner) {
    const evidence = `Points next to ${nameSides(inner.strip)} ${inner.words}`;
    return { ...verdict, finding: report(inquiry, inner.strip, evidence, OFF_BY_ONE) };
  }
  const rivals = close.filter((_, at) => at > 0 && !misfits[at]);
  const isClear = !misfits[0] && rivals.every(({ squares }) => squares > best.squares + CLEAR_LEAD);
  if (!isClear) return verdict;
  const { rule } = best;
  return { ...verdict, ...(isVariant(rule) ? VARIANTS[rule] : { edges: rule }) };
}
