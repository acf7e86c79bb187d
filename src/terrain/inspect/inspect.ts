import type { HeightfieldLike } from '../heightfield.ts';
import { cornerPoints } from '../schedule.ts';
import { caveatsOf } from './caveats.ts';
import { checkBias } from './checks/bias.ts';
import { checkBorders, type BorderRule } from './checks/borders.ts';
import { checkDecay } from './checks/noDecay.ts';
import { checkRounding } from './checks/rounding.ts';
import { checkStructure } from './checks/structure.ts';
import { checkUnset } from './checks/unset.ts';
import { fitDecay, type Spread } from './decay.ts';
import type { Finding, InspectOptions, Inspection } from './inspection.ts';
import { tallyOffsets, type Scope, type Tally } from './offsets.ts';
import { signaturesOf } from './signatures.ts';
import { isClamped, surveyOf, type Survey } from './survey.ts';
import { validField } from './validate.ts';

export type * from './inspection.ts';

interface Diagnosis {
  findings: Finding[];
  rule: BorderRule | null;
  /** The points whose recovered offsets mean something. */
  scope: Scope;
  /** True after a fault that spoils every offset, when more findings would only echo it. */
  final: boolean;
}

function scopeOf({ size, heights }: Survey, rule: BorderRule | null): Scope {
  if (rule === null || rule === 'mirror') return 'interior';
  const cornersDiffer = cornerPoints(size).some(({ x, y }) => heights[y * size + x] !== heights[0]);
  return rule === 'wrap' && cornersDiffer ? 'interior' : rule;
}

function diagnose(survey: Survey, judgeBorders: boolean): Diagnosis {
  const unset = checkUnset(survey);
  if (unset && !unset.borderOnly) {
    return { findings: [unset.finding], rule: null, scope: 'interior', final: true };
  }
  const signatures = signaturesOf(survey);
  const structure = checkStructure(survey, signatures);
  const kind = structure.at(0)?.kind;
  if (kind === 'not-diamond-square' || kind === 'recursion') {
    const scope = kind === 'recursion' ? 'centres' : 'interior';
    return { findings: structure, rule: null, scope, final: true };
  }
  const isMidpoint = kind === 'midpoint';
  const findings = [...structure, ...checkBias(survey, !isMidpoint)];
  // Midpoint displacement needs no edge rule, and is often written with level borders.
  if (isMidpoint) return { findings, rule: null, scope: 'centres', final: false };
  if (!judgeBorders) return { findings, rule: null, scope: 'interior', final: false };
  const { rule, findings: atBorder } = unset
    ? { rule: null, findings: [unset.finding] }
    : checkBorders(survey, signatures.centrePull);
  return { findings: [...atBorder, ...findings], rule, scope: scopeOf(survey, rule), final: false };
}

/** The iterations that show how the scale shrinks: those that rounding and clamping spare. */
function spreadsOf({ clear, limits }: Survey, tallies: readonly Tally[]): Spread[] {
  return clear.map(({ iteration, centres }) =>
    isClamped(limits)
      ? { iteration, count: centres.points.length, rms: centres.rms }
      : tallies[iteration - 1],
  );
}

/**
 * Runs diamond-square backwards on any height field of 2ⁿ + 1 points a side, from 3 to 4097, and
 * names the faults of the program that made it. Throws a RangeError if the field is invalid.
 */
export function inspect(field: HeightfieldLike, options: InspectOptions = {}): Inspection {
  const { judgeBorders = true, onProgress } = options;
  const valid = validField(field);
  onProgress?.(0.2);
  const survey = surveyOf(valid);
  onProgress?.(0.5);
  const { findings, rule, scope, final } = diagnose(survey, judgeBorders);
  onProgress?.(0.7);
  const tallies = tallyOffsets(valid, scope);
  const spreads = spreadsOf(survey, tallies);
  const decay = fitDecay(spreads, survey.precision);
  if (!final) findings.push(...checkDecay(survey, spreads), ...checkRounding(survey));
  const caveats = caveatsOf(survey, decay, findings);
  if (rule === 'mirror') {
    caveats.push('The border seems to mirror its missing neighbour, which is sound.');
  }
  onProgress?.(1);
  return {
    size: valid.size,
    roughness: decay?.roughness ?? null,
    amplitude: decay?.amplitude ?? null,
    edges: rule === 'mirror' || survey.lastClear === 0 ? null : rule,
    iterations: tallies.map(({ iteration, rms, largest }) => ({
      iteration,
      rms,
      largest,
      fitted: decay?.fitted.some((spread) => spread.iteration === iteration) ?? false,
    })),
    findings,
    caveats,
  };
}
