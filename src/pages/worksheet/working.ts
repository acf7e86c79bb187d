import { mean } from 'd3-array';
import type { Preset } from '../../state/settings.ts';
import type { Step } from '../../terrain/step.ts';
import { roundByHand } from '../../text/cellNumbers.ts';
import { answerName } from '../exercises/exercise.ts';
import { sheetFor, type Sheet } from '../exercises/sheet.ts';

/** Own numbers need not divide evenly, and the seed's offsets would then make up for that with decimals. */
export function sheetWithEasyOffsets(seed: number, own: Preset): Sheet {
  const sheet = sheetFor(seed, own);
  const offsets = sheet.steps.map(({ offset, isSetByHand, scale }) => {
    if (isSetByHand) return offset;
    return Math.abs(Math.round(offset)) < scale ? Math.round(offset) : Math.trunc(offset);
  });
  const areEasy = sheet.steps.every(({ offset }, at) => Math.abs(offset - offsets[at]) < 1e-9);
  return areEasy ? sheet : sheetFor(seed, { ...own, offsets });
}

/** The steps as a student works them: from the printed numbers, rounding each average to two decimals. */
export function workOnPaper({ steps }: Sheet): Step[] {
  const written = new Map<string, number>();
  const round = (value: number): number => roundByHand(value, 2);
  return steps.map((step) => {
    const parents = step.parents.map((parent) => ({
      ...parent,
      height: written.get(answerName(parent)) ?? round(parent.height),
    }));
    const [average, offset] = [mean(parents, ({ height }) => height)!, step.offset].map(round);
    const height = round(average + offset);
    written.set(answerName(step), height);
    return { ...step, parents, average, offset, height };
  });
}
