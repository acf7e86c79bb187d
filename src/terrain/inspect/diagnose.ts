import { sum } from 'd3-array';
import { checkBorders, checkCroppedBorders, type BorderVerdict } from './checks/borders.ts';
import {
  checkBias,
  checkSharedDraws,
  describeQuiet,
  describeUneven,
  findQuiet,
} from './checks/draws.ts';
import { checkParents, OVERWRITTEN } from './checks/parents.ts';
import { checkRounding } from './checks/rounding.ts';
import { checkClampedNoise, checkCollapse, checkScale } from './checks/scale.ts';
import type { Spread } from './decay.ts';
import type { Finding, FindingKind } from './inspection.ts';
import { showsLattice } from './lattice.ts';
import { exceeds } from './statistics.ts';
import {
  hasEqualWeights,
  isBlended,
  isExplained,
  nameClasses,
  type Inquiry,
  type Weighing,
} from './weights.ts';

export interface Diagnosis {
  findings: Finding[];
  /** The classes of point whose offsets are their draws. */
  sound: Weighing[];
  /** The size of the draws in each iteration. Empty if the faults hide it. */
  spreads: Spread[];
  border: BorderVerdict;
  isOverwritten?: boolean;
  /** How the size of the offsets varies over the map, if it does. */
  uneven?: string | null;
}

const UNJUDGED: BorderVerdict = { edges: null, finding: null, isMeasured: false };

function listSpreads(classes: readonly Weighing[], by: 'rms' | 'scatter'): Spread[] {
  return (classes[0]?.groups ?? [])
    .map(({ iteration }, at) => {
      const groups = classes.map((weighing) => weighing.groups[at]);
      const count = sum(groups, ({ points }) => points.length);
      const squares = sum(groups, (group) => group.points.length * group[by] ** 2);
      return { iteration, count, rms: Math.sqrt(squares / count) };
    })
    .filter(({ count }) => count > (by === 'rms' ? 0 : 16));
}

/** Runs each check on the points that the earlier ones leave trustworthy. */
export function diagnose(inquiry: Inquiry, isWhole: boolean): Diagnosis {
  const { classes, certainty } = inquiry;
  const [centres, ...sides] = classes;
  const all = listSpreads(classes, 'rms');
  const alone = (...findings: (Finding | null)[]): Diagnosis => ({
    findings: findings.filter((finding) => finding !== null),
    sound: [],
    spreads: all,
    border: UNJUDGED,
  });
  if (inquiry.lastClear === 0) return alone(checkRounding(inquiry));
  const shared = checkSharedDraws(inquiry);
  // A few draws for a whole iteration say little about its scale.
  if (shared && showsLattice(inquiry)) return { ...alone(shared), spreads: [] };
  const collapse = checkCollapse(inquiry, all);
  if (collapse) return alone(collapse);

  const blends = isBlended(classes);
  const uneven = describeUneven(inquiry);
  // The fit's standard errors are too small where some offsets are far larger than others.
  const ofWeights = uneven ? 1.4 * certainty : certainty;
  const misfits = classes.filter(
    (one) => !hasEqualWeights(one, ofWeights) || (!blends && exceeds(one.total, 0.03, ofWeights)),
  );
  const ofParents = checkParents(inquiry, misfits);
  const has = (kind: FindingKind): boolean => ofParents.some((finding) => finding.kind === kind);
  if (has('not-diamond-square') || shared) return alone(ofParents[0] ?? shared);

  const quiet = findQuiet(inquiry);
  const random = classes.filter((one) => !quiet.includes(one));
  const isOverwritten = ofParents.some(({ title }) => title === OVERWRITTEN.title);
  if (isOverwritten) return { ...alone(...ofParents), spreads: [], isOverwritten };
  const sound = random.filter(
    (one) => !misfits.includes(one) && (one === centres || !has('recursion')),
  );
  // Where every class has wrong weights, the fit may still recover the draws.
  const telling = sound.length > 0 ? sound : random.filter(isExplained);
  const by = sound.length > 0 ? 'rms' : 'scatter';
  // The borders are judged against the sides inside, whose faults they would only echo.
  const hasSoundSides = sides.every((one) => sound.includes(one));
  const bias = blends ? null : checkBias(inquiry, sound);
  const leansAnyway = (misfits.includes(centres) || bias) && !inquiry.dropsFractions;
  const rounding = leansAnyway ? null : checkRounding(inquiry);
  // Cutting a third is not like cutting a quarter, which shows where the offsets are small.
  const least = rounding ? 2 * inquiry.precision.step : 0;
  const uncut = { ...inquiry, clear: inquiry.clear.filter((level) => level.sides[0].rms >= least) };
  const border =
    !hasSoundSides || blends || uneven
      ? UNJUDGED
      : isWhole
        ? checkBorders(uncut)
        : { ...UNJUDGED, finding: checkCroppedBorders(uncut) };
  // Either step may have a scale of its own.
  const steps = [
    telling.filter((one) => one === centres),
    telling.filter((one) => one !== centres),
  ];
  const ofScale = [telling, ...steps].flatMap(
    (some) => checkScale(inquiry, listSpreads(some, by), nameClasses(some)) ?? [],
  );
  const findings = [
    ...ofParents,
    quiet.length > 0 && describeQuiet(inquiry, quiet),
    border.finding,
    bias,
    ofScale.find(({ kind }) => kind === 'no-decay') ??
      checkClampedNoise(inquiry) ??
      (sound.length > 0 && ofScale.at(0)),
    rounding,
  ].flatMap((finding) => finding || []);
  return { findings, sound, spreads: listSpreads(telling, by), border, uneven };
}
