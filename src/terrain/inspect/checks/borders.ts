import { EDGE_RULES, type EdgeRule } from '../../parameters.ts';
import { listWords, markLargest, ratio } from '../evidence.ts';
import type { Suspicion } from '../inspection.ts';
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
  suspicion: Suspicion | null;
  /** Whether each border has points and relief enough to show a lost neighbour. */
  isMeasured: boolean;
}

export const UNJUDGED: BorderVerdict = { edges: null, suspicion: null, isMeasured: false };

/** All round, then each two that a faulty bounds test may spoil together. */
const SIDE_SETS = ['0123', '03', '12', '01', '23', '02', '13'];
/** In squared offsets, each in units of the RMS: by how much one rule must beat another. */
const CLEAR_LEAD = 8;

const WRONG_RULE =
  'A border point has only three neighbours. The program probably counts the fourth as 0 and still divides by 4, or wraps round to the wrong point. Divide by the number of neighbours that exist, or wrap with a period of size − 1.';
const OFF_BY_ONE =
  'The test for whether a neighbour exists is probably off by one, so that points on the border are left out. Indices from 0 to size − 1 are all valid.';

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

/** Says what weight a strip has lost or gained. A neighbour that lies outside a window cannot do that. */
function describeLoss({ certainty }: Inquiry, strip: Strip): string | null {
  const {
    slopes: [total],
    scatter,
  } = fitCause(strip, 0);
  if (!exceeds(total, 0.15, certainty) || scatter > 1.4) return null;
  return `give their parents weights that add up to ${ratio(1 + total.value)}, not 1`;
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

interface Misfit {
  strip: Strip;
  words: string;
}

/** The borders that fail alone, or else the first set that fails together. */
function findMisfit(
  all: readonly Strip[],
  describe: (strip: Strip) => string | null,
): Misfit | null {
  const alone = all.filter(describe);
  const sets = SIDE_SETS.map((set) => all.filter(({ sides }) => set.includes(sides.join())));
  for (const strips of [alone, alone.slice(0, 1), ...sets].filter(({ length }) => length > 0)) {
    const strip = joinStrips(strips);
    const words = describe(strip);
    if (words) return { strip, words };
  }
  return null;
}

function report(
  { size }: Inquiry,
  { strip, words }: Misfit,
  where: string,
  cause: string,
): Suspicion {
  return {
    kind: 'border',
    title: 'The border follows no valid rule',
    evidence: `Points ${where} ${nameSides(strip)} ${words}.`,
    cause,
    points: markLargest(size, [strip]),
  };
}

/** With `isCut`, the heights are cut to whole steps. */
export function checkBorders(given: Inquiry, isWhole: boolean, isCut: boolean): BorderVerdict {
  // Cutting a third is not like cutting a quarter, which shows where the offsets are small.
  const least = isCut ? 2 * given.precision.step : 0;
  const inquiry = { ...given, clear: given.clear.filter(({ sides }) => sides[0].rms >= least) };
  const usual = readStrips(inquiry, 'available');
  // Only the top and left of a cropped map are the program's own.
  const own = isWhole ? usual : [usual[0], usual[3]];
  const loss = findMisfit(own, (strip) => describeLoss(inquiry, strip));
  const ofLoss = { ...UNJUDGED, suspicion: loss && report(inquiry, loss, 'on', WRONG_RULE) };
  if (!isWhole) return ofLoss;
  const trials = EDGE_RULES.map((rule) => {
    const strips = readStrips(inquiry, rule);
    return { rule, strips, squares: sumSquares(joinStrips(strips)) };
  }).sort((one, other) => one.squares - other.squares);
  const [best] = trials;
  // A program that wraps may read the first row in place of the last.
  const innerStrips = best.rule === 'wrap' ? [] : readStrips(inquiry, 'inner');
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
  const verdict = { ...UNJUDGED, isMeasured };
  const describe = (strip: Strip): string | null => describeMisfit(inquiry, strip);

  for (const { strips } of trials) {
    const quiet = strips.filter(
      ({ swings, rounding }) =>
        swings.length >= 8 && rounding < 0.25 && computeRms(swings) < Math.max(0.01, rounding),
    );
    if (quiet.length === 0) continue;
    const suspicion: Suspicion = {
      kind: 'no-offset',
      title: `Points on ${nameSides(joinStrips(quiet))} get no random offset`,
      evidence: 'They lie at the mean of their parents. Points inside the map do not.',
      cause:
        'The branch that handles the border probably stops at the average. Add an offset there too.',
      points: markLargest(inquiry.size, quiet),
    };
    return { ...verdict, suspicion };
  }

  const close = trials.filter(({ squares }) => squares <= best.squares + 2 * CLEAR_LEAD);
  const misfits = close.map(({ strips }) => findMisfit(strips, describe));
  if (loss && misfits.every(Boolean)) return ofLoss;
  const inner = findMisfit(innerStrips, describe);
  const isSkipped = inner && exceeds(fitCause(inner.strip, 2).slopes[0], 0.2, inquiry.certainty);
  if (isSkipped) return { ...verdict, suspicion: report(inquiry, inner, 'next to', OFF_BY_ONE) };
  const odd = misfits.every(Boolean) ? misfits[0] : inner;
  if (odd) {
    const words = `${odd.words}. A part of a larger map, or another edge rule, looks like this too`;
    const found = report(inquiry, { ...odd, words }, odd === inner ? 'next to' : 'on', WRONG_RULE);
    return { ...verdict, suspicion: { ...found, isWeak: true } };
  }
  const rivals = close.filter((_, at) => at > 0 && !misfits[at]);
  const isClear = !misfits[0] && rivals.every(({ squares }) => squares > best.squares + CLEAR_LEAD);
  return isClear ? { ...verdict, edges: best.rule } : verdict;
}
