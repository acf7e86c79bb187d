import { isSamePoint } from '../../terrain/heightfield.ts';
import { locateNeighbours } from '../../terrain/neighbours.ts';
import type { ScaleRule } from '../../terrain/parameters.ts';
import type { Parent, Step } from '../../terrain/step.ts';
import { COUNT_WORDS } from '../../text/narration.ts';
import { about, formatPoint, written, type StepNumbers } from '../../text/stepNumbers.ts';
import { roleOfParent } from '../roles.ts';
import type { Detail } from './detail.ts';
import type { Note } from './working.ts';

// The longer notes that open at a term.

const WHERE: Record<string, string> = {
  A: 'top left corner',
  B: 'top right corner',
  C: 'bottom right corner',
  D: 'bottom left corner',
  N: 'neighbour to the north',
  E: 'neighbour to the east',
  S: 'neighbour to the south',
  W: 'neighbour to the west',
};

function isWrapped(step: Step, parent: Parent): boolean {
  return !locateNeighbours(step).some((at) => at.name === parent.name && isSamePoint(at, parent));
}

function glossAverage(step: Step): string {
  const { phase, parents } = step;
  if (phase === 'diamond') return 'of the square’s four corners';
  const far = parents.find((parent) => isWrapped(step, parent));
  if (far) return `of four, ${far.name} from the far side`;
  return (
    { 2: 'of the two ends of this side', 3: 'of its only three neighbours' }[parents.length] ??
    'of the four neighbours'
  );
}

function noteParents(step: Step, numbers: StepNumbers): Note[] {
  const count = step.parents.length;
  const why = {
    2: 'Only the two ends of this side count, so the sum is divided by 2.',
    3: 'One neighbour would lie off the map, so the sum is divided by 3.',
  }[count];
  return [
    {
      role: 'average',
      title: 'average',
      text: `The mean of the ${COUNT_WORDS[count]} parents. ${why ?? 'Without an offset, the point would sit right here.'}`,
    },
    ...step.parents.map((parent, at) => ({
      role: roleOfParent(parent.name),
      title: parent.name,
      text: `The ${WHERE[parent.name]}, at ${formatPoint(parent)}. Its height, ${about(numbers.parents[at])}, was settled earlier.`,
    })),
  ];
}

const SCALE = 'How far a point may stray from its average.';

/** For a reader who has not met the roughness. */
export function notePlainScale({ amplitude, roughness }: ScaleRule): Note {
  const change = roughness === 0 ? 'is the same in every' : 'shrinks after each';
  const text = amplitude === 0 ? `${SCALE} Here, not at all.` : `${SCALE} It ${change} iteration.`;
  return { role: 'scale', title: 'scale', text };
}

export function noteScale({ roughness }: ScaleRule): Note {
  const factor = about(written(2 ** -roughness, 3));
  const change =
    roughness === 0 ? 'leaves it there' : `multiplies it by ${factor} after each iteration`;
  const text = `${SCALE} It starts at the amplitude, and roughness ${roughness} ${change}.`;
  return { role: 'scale', title: 'scale', text };
}

/** With no seed, the draw was set by hand. */
export function noteDraw(seed?: number): Note {
  const text =
    seed === undefined
      ? 'Set by hand, in place of a random number from −1 to 1.'
      : `A random number from −1 up to 1, all equally likely. Seed ${seed} gives each point the same one every time.`;
  return { role: 'draw', title: 'draw', text };
}

export const OFFSET = 'How far the point moves up or down from its average.';

export const PRODUCT_NOTE: Note = {
  role: 'offset',
  title: 'offset',
  text: `${OFFSET} The draw says which way, and how much of the scale.`,
};

/** An offset that is given as one number. With no `step`, every offset of a terrain. */
export function describeOffset(
  step: Step | null,
  detail: Detail,
  rule?: ScaleRule,
): { gloss: string; note: Note } {
  const say = (gloss: string, text: string): { gloss: string; note: Note } => ({
    gloss,
    note: { role: 'offset', title: 'offset', text },
  });
  if (!rule) {
    return say(
      'height minus average',
      'Nobody recorded it: it is found by running the step backwards.',
    );
  }
  if (step?.isSetByHand)
    return say('set by hand', `${OFFSET} This one was set by hand, in place of a random one.`);
  if (rule.amplitude === 0) return say('none here', `${OFFSET} Here it does not move at all.`);
  return say(
    'random, up or down',
    detail === 'offset'
      ? `${OFFSET} It is picked at random.`
      : 'Scale × draw, moved to a nearby whole number so that the sum can be done by hand.',
  );
}

function noteHeight(step: Step): Note {
  const text = step.copyOf
    ? `The map wraps, so ${formatPoint(step)} is the same place as ${formatPoint(step.copyOf)}, and repeats its sum.`
    : `The height of ${formatPoint(step)}: the average plus the offset. No later step changes it.`;
  return { role: 'point', title: 'new height', text };
}

/** The words that depend on where a step is taken. */
interface StepWords {
  place: string;
  parents: string;
  heightNote: Note;
  parentNotes: Note[];
}

export function describeOnMap(step: Step, numbers: StepNumbers): StepWords {
  return {
    place: step.copyOf ? `same as ${formatPoint(step.copyOf)}` : `at ${formatPoint(step)}`,
    parents: glossAverage(step),
    heightNote: noteHeight(step),
    parentNotes: noteParents(step, numbers),
  };
}

export function describeOnLine(step: Step, numbers: StepNumbers): StepWords {
  return {
    place: 'in the middle',
    parents: 'of the two ends',
    heightNote: {
      role: 'point',
      title: 'new height',
      text: 'The average plus the offset. No later step changes it.',
    },
    parentNotes: [
      {
        role: 'average',
        title: 'average',
        text: 'Halfway between the two ends. Without an offset, the piece would stay straight.',
      },
      ...step.parents.map(({ name }, at) => ({
        role: roleOfParent(name),
        title: name,
        text: `The ${at === 0 ? 'left' : 'right'} end of this piece. Its height, ${about(numbers.parents[at])}, was settled earlier.`,
      })),
    ],
  };
}
