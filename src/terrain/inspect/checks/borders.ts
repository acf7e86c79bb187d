import { EDGE_RULES, type EdgeRule } from '../../parameters.ts';
import { stencilAt, type Stencil } from '../../runs.ts';
import { markLargest, ratio } from '../evidence.ts';
import type { Finding } from '../inspection.ts';
import { latticeOf, offsetAt } from '../offsets.ts';
import { exceeds, pool, regress, rmsOf, type Estimate } from '../statistics.ts';
import { measure, type Level, type Survey } from '../survey.ts';

/** Mirroring the missing neighbour is sound too, though the engine does not offer it. */
export type BorderRule = EdgeRule | 'mirror';

export interface BorderVerdict {
  rule: BorderRule | null;
  findings: Finding[];
}

/** One iteration's points along one border, with offsets in units of that iteration's RMS. */
interface Strip {
  level: Level;
  side: number;
  points: Int32Array;
  offsets: Float64Array;
  /** The mean of each point's parents, in the same units. */
  averages: Float64Array;
}

const SIDES = ['top', 'right', 'bottom', 'left'];

/** `depth` is 0 for the border itself and 1 for the side midpoints next to it. */
function stripsOf(survey: Survey, levels: Level[], rule: BorderRule, depth: 0 | 1): Strip[] {
  const { size, heights, precision } = survey;
  return levels.flatMap((level) => {
    const { half, centres, sides } = level;
    const unit = Math.max(centres.rms, sides[0].rms, sides[1].rms, precision.step);
    const lattice = latticeOf(size, half, rule === 'mirror' ? 'available' : rule);
    const [near, far] = [depth * half, size - 1 - depth * half];
    // The ends are left out: programs that wrap differ harmlessly in which corner they read.
    const first = (3 - depth) * half;
    const count = (size - 1 - 2 * first) / (2 * half) + 1;
    return SIDES.map((_, side) => {
      const line = side === 0 || side === 3 ? near : far;
      const [x, y, along] = side % 2 === 0 ? [first, line, 1] : [line, first, size];
      const inward = [size, -1, -size, 1][side] * half;
      const plain = stencilAt(lattice, 'square', x, y);
      const stencil: Stencil = rule === 'mirror' ? { ...plain, count: 4, d: inward } : plain;
      const widest = stencilAt({ ...lattice, edges: 'available' }, 'square', x, y);
      const points = new Int32Array(count)
        .map((_, index) => y * size + x + index * 2 * half * along)
        .filter((at) => level.hasRoom(at, widest) && level.hasRoom(at, stencil));
      const offsets = measure(points, (at) => offsetAt(heights, at, stencil) / unit);
      const averages = offsets.map((offset, index) => heights[points[index]] / unit - offset);
      return { level, side, points, offsets, averages };
    });
  });
}

function joined(strips: readonly Strip[], column: 'offsets' | 'averages'): Float64Array {
  return new Float64Array(strips.flatMap((strip) => Array.from(strip[column])));
}

/** Says how the offsets are too large, on any one side or all round, or returns null. */
function excessOf(strips: readonly Strip[], where: string): string | null {
  const tooLarge = (some: readonly Strip[]): boolean => {
    const offsets = joined(some, 'offsets');
    return rmsOf(offsets) > 1.12 + 3.6 / Math.sqrt(offsets.length) + 8 / offsets.length;
  };
  const sides = SIDES.filter((_, side) => tooLarge(strips.filter((strip) => strip.side === side)));
  if (sides.length === 0 && !tooLarge(strips)) return null;
  const some = sides.length % 4 !== 0;
  const worst = some ? strips.filter(({ side }) => sides.includes(SIDES[side])) : strips;
  const names = sides.join(', ').replace(/, (?=\w+$)/, ' and ');
  const place = some ? `${names} border${sides.length > 1 ? 's' : ''}` : 'borders';
  return `Offsets ${where} the ${place} are ${ratio(rmsOf(joined(worst, 'offsets')))} times as large as those inside, even under the edge rule that fits best.`;
}

/** Says how the border is drawn towards one height, as when a missing neighbour counts as 0. */
function sagOf(survey: Survey, strips: readonly Strip[], inside: Estimate): string | null {
  const pull = pool(
    survey.clear.flatMap((level) => {
      const ring = strips.filter((strip) => strip.level === level);
      return regress(joined(ring, 'offsets'), [joined(ring, 'averages')]);
    }),
  );
  const expected = exceeds(inside, 0) ? inside.value : 0;
  return exceeds({ ...pull, value: pull.value - expected }, 0.1 + Math.abs(expected))
    ? `On the border, the weights of a point’s parents add up to ${ratio(1 + pull.value)}, not 1, even under the edge rule that fits best.`
    : null;
}

/** `pull` is the interior's own drift towards one height, which the border may share. */
export function checkBorders(survey: Survey, pull: Estimate): BorderVerdict {
  const levels = survey.levels.filter(
    ({ iteration, centres }) => iteration > 2 && centres.points.length >= 16,
  );
  if (levels.length === 0) return { rule: null, findings: [] };
  const trials = [...EDGE_RULES, 'mirror' as const]
    .map((rule) => {
      const strips = stripsOf(survey, levels, rule, 0);
      const offsets = joined(strips, 'offsets');
      // Mirroring differs so little from the usual rule that it has to win clearly.
      const misfit = rmsOf(offsets) ** 2 + (rule === 'mirror' ? 16 / (offsets.length || 1) : 0);
      const fault = excessOf(strips, 'on') ?? sagOf(survey, strips, pull);
      return { rule, strips, misfit, fault };
    })
    .sort((one, other) => one.misfit - other.misfit);
  const best = trials[0].fault ? (trials.find(({ fault }) => !fault) ?? trials[0]) : trials[0];
  // A program that wraps may read the first row in place of the last.
  if (!best.fault && best.rule === 'wrap') return { rule: 'wrap', findings: [] };
  const strips = best.fault ? best.strips : stripsOf(survey, levels, 'available', 1);
  const evidence = best.fault ?? excessOf(strips, 'next to');
  if (!evidence) return { rule: best.rule, findings: [] };
  const finding: Finding = {
    kind: 'border',
    title: 'The border follows no valid rule',
    evidence: `${evidence} The marks are the worst points.`,
    cause: best.fault
      ? 'A border point has only three neighbours. The program probably counts the fourth as 0 and still divides by 4, or wraps round to the wrong point. Divide by the number of neighbours that exist, or wrap with a period of size − 1.'
      : 'The test for whether a neighbour exists is probably off by one, so that points on the border are left out. Indices from 0 to size − 1 are all valid.',
    points: markLargest(survey.size, strips),
  };
  return { rule: null, findings: [finding] };
}
