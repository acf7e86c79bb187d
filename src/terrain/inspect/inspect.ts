import type { HeightfieldLike } from '../heightfield.ts';
import { measureSeam } from '../heightfield.ts';
import { validateField } from '../validateField.ts';
import { listBlindSpots, listNotes, listOddities } from './caveats.ts';
import { checkUnset, type Unset } from './checks/unset.ts';
import { fitDecay } from './decay.ts';
import { diagnose, type Diagnosis } from './diagnose.ts';
import {
  SMALLEST_JUDGED,
  type Finding,
  type InspectOptions,
  type Inspection,
} from './inspection.ts';
import { isOutOfStep } from './lattice.ts';
import { tallyOffsets, type Scope } from './offsets.ts';
import { CERTAINTY } from './statistics.ts';
import { CLEAR_STEPS, isClamped, surveyField, type Survey } from './survey.ts';
import { openInquiry } from './weights.ts';

export type * from './inspection.ts';

const CROPPED = 'The map was cropped, so its borders cannot all be checked.';
const CHANCE = 'Chance could explain this, so try another seed or a larger grid:';
const OUT_OF_STEP =
  'This looks like diamond-square with its first rows or columns cut off, which puts its points out of step. Inspect the whole map to learn more.';

function addUnset(findings: Finding[], unset: Unset | null): Finding[] {
  // Without offsets, a border between equal corners is level by right.
  if (!unset || (unset.borderOnly && findings.some(({ kind }) => kind === 'no-offset')))
    return findings;
  // Loops that miss some points often write others twice, which the weights would only echo.
  const echoes = unset.borderOnly ? [] : ['parents', 'recursion'];
  return [
    unset.finding,
    ...findings.filter(({ kind }) => ![...echoes, 'not-diamond-square'].includes(kind)),
  ];
}

/** The points whose recovered offsets mean something. */
function chooseScope(
  { size, heights }: Survey,
  { border: { edges }, suspicions }: Diagnosis,
): Scope {
  if (suspicions.some(({ kind }) => kind === 'midpoint' || kind === 'recursion')) return 'centres';
  if (!edges) return 'interior';
  return edges === 'wrap' && measureSeam({ size, heights }) !== 0 ? 'interior' : edges;
}

/**
 * Runs diamond-square backwards on any height field of 2ⁿ + 1 points a side, from 3 to 4097, and
 * names the faults of the program that made it. Throws a RangeError if the field is invalid.
 */
export function inspect(field: HeightfieldLike, options: InspectOptions = {}): Inspection {
  const { judgeBorders = true, onProgress } = options;
  const valid = validateField(field);
  onProgress?.(0.2);
  const first = surveyField(valid);
  const unset = checkUnset(first);
  const survey = unset ? surveyField(valid, unset.height) : first;
  const inquiry = openInquiry(survey, CERTAINTY.doubt);
  onProgress?.(0.5);
  const isWhole = judgeBorders && !unset;
  const suspected = diagnose(inquiry, isWhole);
  const hints = suspected.suspicions;
  const diagnosis =
    hints.length > 0 ? diagnose({ ...inquiry, certainty: CERTAINTY.finding }, isWhole) : suspected;
  const proved = diagnosis.suspicions.flatMap(({ isWeak, ...finding }) => (isWeak ? [] : finding));
  // Offsets of exactly 0 are no trick of a lattice that is out of step.
  const isShifted =
    hints.length > 0 &&
    hints.every(({ kind }) => kind !== 'no-offset') &&
    valid.size >= SMALLEST_JUDGED &&
    !unset &&
    isOutOfStep(survey);
  const findings = isShifted ? [] : addUnset(proved, unset);
  onProgress?.(0.7);

  const tallies = tallyOffsets(valid, chooseScope(survey, diagnosis));
  // The tallies count every point, where the checks take a sample.
  const isPlain =
    !unset &&
    !isClamped(survey.limits) &&
    (diagnosis.sound.length === 3 || findings[0]?.kind === 'not-diamond-square');
  const spreads = (isPlain ? tallies : diagnosis.spreads).filter(
    ({ rms }) => rms > CLEAR_STEPS * survey.precision.step,
  );
  const line = isShifted ? null : fitDecay(spreads, survey.precision);
  // A level line that is too weak for a finding is too weak to report.
  const mayBeLevel = findings.some(
    ({ kind }) => kind === 'no-decay' || kind === 'not-diamond-square',
  );
  const decay =
    line && (line.roughness > 0.05 || mayBeLevel || valid.size < SMALLEST_JUDGED) ? line : null;

  const doubts = isShifted ? [OUT_OF_STEP] : listBlindSpots(inquiry);
  const hasNoDoubt = (): boolean => findings.length + doubts.length === 0;
  if (hasNoDoubt()) {
    doubts.push(
      ...hints.map(({ evidence, isWeak }) => (isWeak ? evidence : `${CHANCE} ${evidence}`)),
    );
  }
  if (hasNoDoubt()) {
    doubts.push(...(judgeBorders ? listOddities(survey, diagnosis, tallies, decay) : [CROPPED]));
  }
  onProgress?.(1);
  return {
    size: valid.size,
    roughness: decay?.roughness ?? null,
    amplitude: decay?.amplitude ?? null,
    edges: diagnosis.border.edges,
    iterations: tallies.map(({ iteration, rms, largest }) => ({
      iteration,
      rms,
      largest,
      fitted: decay?.fitted.some((spread) => spread.iteration === iteration) ?? false,
    })),
    findings,
    isSound: hasNoDoubt(),
    caveats: [...doubts, ...listNotes(survey, findings, decay)],
  };
}
