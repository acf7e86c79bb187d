import { MAX_OFFSETS, type FullParams } from '../../terrain/parameters.ts';
import { diamondSquare } from '../../terrain/diamondSquare.ts';
import { METHODS } from '../../terrain/methods.ts';
import { stepCount } from '../../terrain/schedule.ts';
import type { Step } from '../../terrain/step.ts';
import {
  LISTED_METHODS,
  selectRegion,
  writeListing,
  type Language,
  type Listing,
} from './listing.ts';

const SYNTAX = {
  javascript: { comment: '//', open: 'const ', close: ';', table: 'chosenDraws' },
  python: { comment: '#', open: '', close: '', table: 'chosen_draws' },
};

/** The steps whose draws are not the seed's, as far as a table of them stays readable. */
function listChosenSteps(params: FullParams): Step[] {
  const { size, draws, offsets = [] } = params;
  const count = draws && stepCount(size) <= MAX_OFFSETS ? stepCount(size) : offsets.length;
  const steps: Step[] = [];
  if (count === 0) return steps;
  for (const step of diamondSquare(params)) {
    if (step.index === count) break;
    if (!step.copyOf && (draws || step.isSetByHand)) steps.push(step);
  }
  return steps;
}

/** Why the copied program would not give the stage's heights, if it would not. */
export function findDeparture(params: FullParams): string | null {
  const { size, amplitude, method, draws, offsets } = params;
  if (!LISTED_METHODS.includes(method))
    return `This listing is still diamond-square’s. ${METHODS[method].label} averages other parents.`;
  if (draws && stepCount(size) > MAX_OFFSETS)
    return 'The copy uses the seed’s usual draws, so its heights differ from these.';
  if (amplitude === 0 && offsets?.some(Boolean))
    return 'At amplitude 0 no draw can give the offsets set by hand, so the copy leaves them out.';
  return null;
}

/** The listing, then the stage's settings and draws, and a call that saves the terrain. */
export function writeProgram(
  language: Language,
  listing: Listing,
  parts: Listing,
  params: FullParams,
): string {
  const { comment, open, close, table } = SYNTAX[language];
  const assign = (name: string, value: string): string => `${open}${name} = ${value}${close}`;
  const settings = (['size', 'corners', 'amplitude', 'roughness', 'seed'] as const).map((name) =>
    assign(name, JSON.stringify(params[name]).replaceAll(',', ', ')),
  );
  const chosen = listChosenSteps(params).map(
    ({ iteration, x, y, half, draw }) => [`${iteration}:${x / half},${y / half}`, draw] as const,
  );
  return [
    writeListing(listing),
    [
      ...settings,
      `${comment} Draws to use instead of the seed's, by "iteration:column,row".`,
      assign(table, JSON.stringify(Object.fromEntries(chosen), null, 2)),
    ].join('\n'),
    writeListing(selectRegion(parts, 'draw')),
    `${writeListing(selectRegion(parts, 'save'))}\n`,
  ].join('\n\n');
}
