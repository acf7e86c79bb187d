import { heightIn, isFailedNumber } from './cells.ts';
import { lineAt } from './sheet.ts';

/** What NumPy, pandas, Node, browsers, Julia and R print in place of the rest of a large array. */
const ELLIPSIS =
  /(?:\.\.\.|[…⋮])(?<=[\s,[](?:\.\.\.|[…⋮]))(?:,? {0,40}[-\d\]]|,$|(?<=^ {0,40}\S+)$)|getOption\("max\.print"\)/gm;

export function refuseIfCutShort(text: string): void {
  for (const { 0: mark, index } of text.matchAll(ELLIPSIS)) {
    const before = text.slice(Math.max(0, index - 100), index);
    if (!mark.startsWith('getOption') && endsInProse(before)) continue;
    throw new Error(
      `This printout is cut short: “...” on line ${lineAt(text, index)} stands for heights that were left out. Save the whole grid, with numpy.savetxt, to_csv or JSON.stringify, say.`,
    );
  }
}

/** Dots that stand for heights follow a comma, a bracket, two values or nothing on their line. */
function endsInProse(text: string): boolean {
  const line = text.slice(text.lastIndexOf('\n') + 1).replace(/^.*\[(?!.*\])/, '');
  if (/, *$/.test(line)) return false;
  const lastTwo = line.match(/[^\s,()[\]]+/g)?.slice(-2) ?? [];
  return lastTwo.some(
    (word) => /[\p{L}×]/u.test(word) && Number.isNaN(heightIn(word)) && !isFailedNumber(word),
  );
}
