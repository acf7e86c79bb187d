import { sum } from 'd3-array';
import { checkBorders, UNJUDGED, type BorderVerdict } from './checks/borders.ts';
import {
  checkBias,
  checkSharedDraws,
  describeQuiet,
  describeUneven,
  findQuiet,
} from './checks/draws.ts';
import { checkForeign, checkOverwriting, checkParents, findMisfits } from './checks/parents.ts';
import { checkRounding } from './checks/rounding.ts';
import { checkCollapse, checkNoDecay } from './checks/scale.ts';
import type { Spread } from './decay.ts';
import type { Suspicion } from './inspection.ts';
import { showsLattice } from './lattice.ts';
import { isBlended, isExplained, nameClasses, type Inquiry, type Weighing } from './weights.ts';

export interface Diagnosis {
  suspicions: Suspicion[];
  /** The classes of point whose offsets are their draws. */
  sound: Weighing[];
  /** The size of the draws in each iteration. Empty if the faults hide it. */
  spreads: Spread[];
  border: BorderVerdict;
  /** How the size of the offsets varies over the map, if it does. */
  uneven?: string | null;
}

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

/** A fault that spoils every offset, so that no other check can be trusted. */
function diagnoseWhole(inquiry: Inquiry, misfits: readonly Weighing[]): Diagnosis | null {
  const all = listSpreads(inquiry.classes, 'rms');
  const alone = (suspicion: Suspicion | null, spreads: Spread[]): Diagnosis => ({
    suspicions: suspicion ? [suspicion] : [],
    sound: [],
    spreads,
    border: UNJUDGED,
  });
  if (inquiry.lastClear === 0) return alone(checkRounding(inquiry), all);
  const shared = checkSharedDraws(inquiry);
  // A few draws for a whole iteration say little about its scale.
  if (shared && showsLattice(inquiry)) return alone(shared, []);
  const found = checkCollapse(inquiry, all) ?? checkForeign(inquiry) ?? shared;
  if (found) return alone(found, all);
  const overwriting = checkOverwriting(inquiry, misfits);
  return overwriting && alone(overwriting, []);
}

/** Either step may have a scale of its own, so each is tried alone too. */
function checkScales(inquiry: Inquiry, classes: Weighing[], by: 'rms' | 'scatter'): Suspicion[] {
  const [centres] = inquiry.classes;
  const steps = [true, false].map((is) => classes.filter((one) => (one === centres) === is));
  return [classes, ...steps]
    .flatMap((some) => checkNoDecay(inquiry, listSpreads(some, by), nameClasses(some)) ?? [])
    .slice(0, 1);
}

/** Weighs the parents first. Each later check uses only the classes of point that this leaves sound. */
export function diagnose(inquiry: Inquiry, isWhole: boolean): Diagnosis {
  const { classes } = inquiry;
  const [centres, ...sides] = classes;
  const blends = isBlended(classes);
  const uneven = describeUneven(inquiry);
  const misfits = findMisfits(inquiry, blends, uneven !== null);
  const whole = diagnoseWhole(inquiry, misfits);
  if (whole) return whole;

  const ofParents = checkParents(inquiry, misfits);
  const spoiled = ofParents.some(({ kind }) => kind === 'recursion')
    ? [...misfits, ...sides]
    : misfits;
  const quiet = findQuiet(inquiry);
  const random = classes.filter((one) => !quiet.includes(one));
  const sound = random.filter((one) => !spoiled.includes(one));

  // Where every class has wrong weights, what their fit leaves over may still be the draws.
  const [telling, by] =
    sound.length > 0 ? [sound, 'rms' as const] : [random.filter(isExplained), 'scatter' as const];
  const bias = blends ? null : checkBias(inquiry, sound);
  const leansAnyway = (misfits.includes(centres) || bias) && !inquiry.dropsFractions;
  const rounding = leansAnyway ? null : checkRounding(inquiry);
  // The borders are held against the sides inside, whose faults they would only echo.
  const hasYardstick = sides.every((one) => sound.includes(one)) && !blends && !uneven;
  const border = hasYardstick ? checkBorders(inquiry, isWhole, rounding !== null) : UNJUDGED;
  const suspicions = [
    ...ofParents,
    quiet.length > 0 && describeQuiet(inquiry, quiet),
    border.suspicion,
    bias,
    ...checkScales(inquiry, telling, by),
    rounding,
  ].flatMap((suspicion) => suspicion || []);
  return { suspicions, sound, spreads: listSpreads(telling, by), border, uneven };
}
