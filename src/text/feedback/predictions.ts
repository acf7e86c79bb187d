import { isSamePoint, type Heightfield, type Point } from '../../terrain/heightfield.ts';
import type { ScaleRule } from '../../terrain/parameters.ts';
import { cornerPoints } from '../../terrain/schedule.ts';
import type { Step } from '../../terrain/step.ts';
import { FITS, judgeRounding, readAnswer, readRange, type Closeness } from '../answers.ts';
import { stepNumbers } from '../stepNumbers.ts';
import { averageSlips, listParentsUnder, scaleSlips } from './mistakes.ts';
import { CLOSE, judgeFit, judgeNumber, open, right, wrong, type AnswerVerdict } from './verdict.ts';

/** The reader works from rounded numbers, and need not keep the digit that a sum adds to check. */
function roundingIn(value: number, decimals: number): number {
  return Math.abs(Number(value.toFixed(decimals)) - value);
}

/** The grid's discs have room for about one decimal fewer than the formula. */
const DISC_SLACK = 10;

export function judgeAverage(text: string, step: Step, field: Heightfield): AnswerVerdict {
  const { decimals } = stepNumbers(step);
  const shown = [step.average, ...step.parents.map(({ height }) => height)];
  const slack = Math.max(...shown.map((value) => roundingIn(value, decimals)));
  const answer = readAnswer(text);
  const slips = averageSlips(step, field);
  const verdict = judgeNumber(answer, { value: step.average, slips, slack, otherwise: 'average' });
  const isNear = 'value' in answer && Math.abs(answer.value - step.average) < DISC_SLACK * slack;
  return isNear && verdict.mistake === 'average' ? CLOSE : verdict;
}

/** With no `decay`, the reader was given the scale, and cannot have slipped in its rule. */
export function judgeRange(text: string, step: Step, decay?: ScaleRule): AnswerVerdict {
  const answer = readRange(text);
  if ('problem' in answer) return open(answer.problem);
  const { decimals } = stepNumbers(step);
  const slack = roundingIn(step.average, decimals) + roundingIn(step.scale, decimals);
  const worst = (...fits: Closeness[]): Closeness =>
    FITS.findLast((fit) => fits.includes(fit)) ?? 'off';
  const fit = (reach: number): Closeness =>
    'reach' in answer
      ? worst(
          judgeRounding(answer.reach, reach),
          answer.centre ? judgeRounding(answer.centre, step.average, slack) : 'exact',
        )
      : worst(
          judgeRounding(answer.low, step.average - reach, slack),
          judgeRounding(answer.high, step.average + reach, slack),
        );
  const reach = 'reach' in answer ? answer.reach.value : (answer.high.value - answer.low.value) / 2;
  const isWideEnough = judgeRounding({ value: reach, unit: 0 }, step.scale, slack) === 'exact';
  return judgeFit(fit, {
    value: step.scale,
    slips: decay ? scaleSlips(decay, step.iteration) : [],
    slack,
    otherwise: isWideEnough ? 'offCentre' : 'range',
  });
}

function within(points: readonly Point[]): (point: Point) => boolean {
  return (point) => points.some((other) => isSamePoint(point, other));
}

export function judgeParents(picked: readonly Point[], step: Step, size: number): AnswerVerdict {
  if (picked.length === 0) return open('Pick some points on the grid first.');
  const strays = picked.filter((point) => !within(step.parents)(point));
  const missed = step.parents.filter((parent) => !within(picked)(parent));
  const [diagonal, straight] = (['diamond', 'square'] as const).map((phase) =>
    within(listParentsUnder(step, size, phase)),
  );
  if (strays.length === 0) {
    if (missed.length === 0) return right();
    return wrong(
      missed.some((point) => diagonal(point) || straight(point)) ? 'tooFew' : 'wrapsToo',
    );
  }
  if (step.phase === 'square') {
    return wrong(
      strays.some(diagonal) ? 'diagonal' : strays.some(straight) ? 'acrossToo' : 'tooFar',
    );
  }
  if (strays.every(within(cornerPoints(size)))) return wrong('mapCorners');
  return wrong(strays.some(({ x, y }) => x === step.x || y === step.y) ? 'straight' : 'tooFar');
}
