import type { Snapshot, Reveal } from '../terrain/snapshot.ts';
import type { Step } from '../terrain/step.ts';
import { formatCount } from './numbers.ts';
import { about, formatPoint, relation, stepNumbers } from './stepNumbers.ts';

export const COUNT_WORDS = ['no', 'one', 'two', 'three', 'four'];

/** Reads as the sum does: the average, the offset, and what they add up to. */
export function narrateSum(step: Step, subject: string, parents: string): string {
  const { average, offset, height } = stepNumbers(step);
  const added = `the offset${step.isSetByHand ? ' set by hand' : ''}, ${offset.text},`;
  return `${subject}: the average of ${parents} is ${about(average)}. Adding ${added} gives ${about(height)}.`;
}

function tell(step: Step): string {
  const place = formatPoint(step);
  if (step.copyOf) {
    return `The point ${place} repeats ${formatPoint(step.copyOf)} on the opposite border, at ${about(stepNumbers(step).height)}.`;
  }
  const subject = step.phase === 'diamond' ? 'centre' : 'midpoint';
  const parents = `${COUNT_WORDS[step.parents.length]} ${step.phase === 'diamond' ? 'corners' : 'neighbours'}`;
  return narrateSum(step, `The ${subject} ${place}`, `its ${parents}`);
}

function ask(step: Step, reveal: Exclude<Reveal, 'height'>, knowsScale: boolean): string {
  const { average, scale } = stepNumbers(step);
  return {
    place: `The next point is ${formatPoint(step)}: which points are its parents?`,
    parents: `It has ${COUNT_WORDS[step.parents.length]} parents: what is their average?`,
    average: knowsScale
      ? `The average is ${about(average)}: within what range can the height land?`
      : `The average is ${about(average)}: will the offset move the point up or down?`,
    range:
      knowsScale && !step.isSetByHand
        ? `It can land up to ${about(scale)} either side of ${average.text}; take the step to see where.`
        : 'Only the offset is left; take the step to see it.',
  }[reveal];
}

/** One plain sentence for what the panels show. */
export function narrate(snapshot: Snapshot, knowsScale = true): string {
  const { step, reveal, placed, field, isOverview } = snapshot;
  if (step) return reveal === 'height' ? tell(step) : ask(step, reveal, knowsScale);
  if (isOverview) return 'Every point has its height. Tap one to see how it was made.';
  return placed === 0
    ? `Only the four corners are known, and ${formatCount(field.size ** 2 - 4)} points are still to place.`
    : 'This corner has no parents: its height is given at the start.';
}

export function narrateOctave(count: number, total: number): string {
  if (count === 0) return `The sum starts at zero, with ${total} octaves still to add.`;
  if (count === 1) return 'Octave 1 is the noise alone, with features as wide as the map.';
  return `Octave ${count} adds noise with features 1/${formatCount(2 ** (count - 1))} as wide as the map.`;
}

/** With spaces that do not break, since half of it would be false. */
function writeSum(step: Step): string {
  const { average, offset, height } = stepNumbers(step);
  const move = offset.text.startsWith('−') ? ['−', offset.text.slice(1)] : ['+', offset.text];
  return [average.text, ...move, relation(average, offset, height), height.text].join('\u00a0');
}

/** The same step on both sides of a comparison. */
export function narratePair(left: Snapshot, right: Snapshot): string {
  if (!left.step || !right.step) return narrate(left);
  if (left.reveal !== 'height') return `On the left: ${narrate(left)}`;
  const [one, other] = [left.step, right.step].map(writeSum);
  const sums =
    one === other ? `${one} on both sides` : `${one} on the left, and ${other} on the right`;
  return `At ${formatPoint(left.step)}, average + offset is ${sums}.`;
}
