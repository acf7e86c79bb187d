import type { Cues } from '../src/pages/present/lecture.ts';
import type { StagePart } from '../src/stage/parts.ts';
import type { Preset } from '../src/state/settings.ts';
import { endOf, stepOnLine, stepPlacing } from './presets.ts';

/**
 * One press of the clicker: what to say, and the settings and parts that change. `ask` lasts for
 * one slide. With `lines` it is a text slide, under the title `say`.
 * Links count a scene's slides from 1, so a slide put in later names its own `beat`, past the rest.
 */
export interface SlideScript extends Preset, Omit<Cues, 'takesNumbers'> {
  say: string;
  lines?: string[];
  /** Further lines, on what the 20-minute class does not teach. */
  laterLines?: string[];
  parts?: StagePart[];
}

export interface Scene extends Pick<Cues, 'takesNumbers'> {
  /** Its name in links, for good, wherever it is played. */
  number: number;
  title: string;
  minutes: number;
  /** Its place in the 20-minute class, with all of its slides but these beats. */
  short?: { minutes: number; skips?: number[] };
  /** What to put to the room. */
  question?: string;
  /** What the teacher has to do. */
  task?: string;
  misconception?: [belief: string, truth: string];
  /** The beat that stands for it in the plan. */
  pictured: number;
  preset: Preset;
  slides: SlideScript[];
}

const byHand: Preset = {
  size: 5,
  roughness: 1,
  amplitude: 48,
  seed: 11,
  corners: [12, 36, 0, -24],
  numbers: 'whole',
  step: 0,
};

const PICTURES: StagePart[] = ['grid'];
const SUM: StagePart[] = ['grid', 'formula'];
const SUM_WITH_DRAW: StagePart[] = [...SUM, 'draw'];
const WHOLE_FORMULA: StagePart[] = [...SUM_WITH_DRAW, 'roughness'];

export const SCENES: Scene[] = [
  {
    number: 1,
    title: 'A landscape',
    minutes: 2,
    short: { minutes: 1 },
    question: 'How short could the program be?',
    misconception: ['Each height is random.', 'Each stays near the average of its parents.'],
    pictured: 1,
    takesNumbers: true,
    preset: { panel: 'surface' },
    slides: [
      { say: 'Nobody drew this: a program did. How short could it be?' },
      { say: 'It begins with four corners, and nothing else', step: 0 },
      { say: 'First come the big shapes, then ever smaller ones', step: 1, plays: true },
      {
        say: 'A few dozen lines placed every point. Let us slow them down',
        step: endOf(1) + 1,
        panel: 'code',
      },
    ],
  },
  {
    number: 13,
    title: 'Aims',
    minutes: 1,
    question: 'Where have you seen land that a program made?',
    pictured: 1,
    preset: {},
    slides: [
      {
        say: 'Today: the diamond-square algorithm',
        lines: [
          'Work its two steps by hand, on a 5 × 5 grid.',
          'Explain why roughness 2 is smoother than 0.5.',
          'Say what a fractal is.',
          'Know enough to write the program yourself.',
        ],
      },
    ],
  },
  {
    number: 9,
    title: 'One line',
    minutes: 3,
    question: 'What if the offsets never got smaller?',
    misconception: ['Equal offsets make bigger mountains.', 'They make a scribble.'],
    pictured: 6,
    preset: { show: 'line', size: 33, step: 0 },
    slides: [
      { say: 'First a skyline. Start with a straight line between two heights' },
      {
        say: 'The middle is the average of the ends, plus a random offset',
        step: stepOnLine(1),
        parts: ['formula'],
      },
      {
        say: 'Do the same to the left half, with a smaller limit on the offset…',
        step: stepOnLine(2),
      },
      { say: '…and the right. What if that limit never got smaller?', step: stepOnLine(3) },
      {
        say: 'A scribble: neighbours differ as much as mountains do',
        step: null,
        roughness: 0,
        parts: [],
      },
      { say: 'Shorter pieces need smaller offsets', roughness: 0.8 },
    ],
  },
  {
    number: 2,
    title: 'By hand: 5 × 5',
    minutes: 7,
    short: { minutes: 8 },
    task: 'Have the room call out each average before the click.',
    misconception: [
      'The diamond step’s parents form a diamond.',
      'They form a square. A step is named after the pattern it leaves.',
    ],
    pictured: 3,
    takesNumbers: true,
    preset: byHand,
    slides: [
      { say: 'Four corners are given. Which point can be filled in first?', parts: PICTURES },
      {
        say: 'The centre. Call out the average of its four parents',
        ask: 'average',
        parts: SUM,
        beat: 14,
      },
      { say: 'Diamond step: the centre of a square, from its corners', step: 1 },
      { say: 'The top side is next, with three parents. Their average?', ask: 'average', beat: 15 },
      { say: 'Square step: the middle of a side, from its neighbours', step: 2 },
      { say: 'And this side?', ask: 'average', beat: 16 },
      { say: 'The centre is now a parent itself', step: 3 },
      { say: 'And this one?', ask: 'average', beat: 17 },
      {
        say: 'A random offset stays within a limit called the scale: here ±48',
        step: 4,
        parts: SUM_WITH_DRAW,
      },
      { say: 'One side is left. Its average?', ask: 'average', beat: 18 },
      { say: 'That last side ends iteration 1: one square has become four', step: 5 },
      { say: 'Iteration 2 does the same in each, with the scale halved to 24', step: 6 },
      { say: 'Every centre comes before any side', step: 7 },
      { say: 'Work out this average before the next click', ask: 'average' },
      { say: 'Did you get it? The offset then does the rest', step: 8, predict: false },
      { say: 'The fourth centre completes the diamond phase', step: 9 },
      { say: 'Away from the border, a square step has four parents', step: stepPlacing(2, 1) },
      { say: 'Each point was written once and never changed', step: null, parts: PICTURES },
    ],
  },
  {
    number: 14,
    title: 'Worksheet',
    minutes: 7,
    task: 'Print the sheets beforehand. Pairs go as far as time allows.',
    misconception: [
      'I can finish one square first.',
      'A side needs both centres beside it, and has no diagonal parents.',
    ],
    pictured: 1,
    preset: {},
    slides: [
      {
        say: 'Your turn: the worksheet, in pairs',
        lines: [
          'Fill the boxes in the order of their small numbers.',
          String.raw`$\text{height} = \text{average of the parents} + \text{offset}$`,
          'A centre’s parents are the four corners of its square.',
          'A side’s parents are north, east, south and west.',
          'On the border there are only three.',
        ],
      },
    ],
  },
  {
    number: 3,
    title: 'Borders',
    minutes: 3,
    question: 'What will the top midpoint be?',
    misconception: ['Always divide by 4.', 'On the border there are three parents.'],
    pictured: 2,
    preset: { size: 3, amplitude: 0, corners: [0, 0, 12, 0], step: 1 },
    slides: [
      { say: 'No offsets, and one corner at 12. What will the top midpoint be?', parts: PICTURES },
      { say: 'One neighbour is off the map, so divide by 3, not by 4', step: 2, parts: SUM },
      { say: 'A 1 between two zeros: the border bends with no offset', step: null, point: [1, 0] },
      { say: 'Another rule uses just the two ends, and the border is straight', edges: 'border' },
      {
        say: 'With either rule, copies of a map do not fit together',
        show: 'tiles',
        point: null,
        amplitude: 50,
        corners: [0, 0, 0, 0],
      },
      { say: 'A third rule fetches the missing neighbour from the far side', edges: 'wrap' },
    ],
  },
  {
    number: 4,
    title: 'Why 2ⁿ + 1',
    minutes: 2,
    question: 'Continue 2, 3, 5, 9 …',
    misconception: ['The grid is 256 wide.', 'It has 256 gaps, so 257 points.'],
    pictured: 4,
    preset: { size: 17, step: 0, panel: 'grid' },
    slides: [
      { say: 'Count the known points along a side: 2. What comes next?', parts: PICTURES },
      { say: '3 points, with 2 gaps between them', step: endOf(1) },
      { say: '5 points, 4 gaps', step: endOf(2) },
      { say: '9 points, 8 gaps. It is the gaps that double', step: endOf(3) },
      { say: '17 points. How many more iterations until 257?', step: null },
      { say: 'Four more. After $n$ iterations a side has $2^n + 1$ points', size: 257 },
    ],
  },
  {
    number: 10,
    title: 'The scale',
    minutes: 3,
    short: { minutes: 3 },
    question: 'What will the scale be in iteration 5?',
    misconception: [
      'The roughness shrinks.',
      'It is constant. The scale shrinks, by half only at roughness 1.',
    ],
    pictured: 5,
    preset: { show: 'stack', amplitude: 48, roughness: 1, step: endOf(1) },
    slides: [
      {
        say: 'The scale limits each offset. It starts at the amplitude, here 48',
        parts: ['scales'],
        hidesAnswer: true,
      },
      {
        say: 'Each iteration multiplies it by $2^{-r}$. Roughness $r = 1$ halves it',
        step: endOf(2),
        hidesAnswer: true,
      },
      { say: 'What will the scale be in iteration 5?', hidesAnswer: true },
      {
        say: 'It is 3, after four halvings. Iteration $k$ follows $k - 1$ halvings',
        step: endOf(5),
        parts: ['scales', 'formula', 'draw', 'roughness'],
      },
      {
        say: 'Early iterations lay out the land. Late ones only add texture',
        step: null,
        parts: ['scales'],
      },
    ],
  },
  {
    number: 5,
    title: 'Roughness',
    minutes: 4,
    short: { minutes: 4, skips: [7] },
    question: 'Vote: which side will be rougher?',
    misconception: [
      'A higher roughness is rougher.',
      'It shrinks the scale faster, so the land is smoother.',
    ],
    pictured: 8,
    preset: { show: 'compare', step: 0, panel: 'surface' },
    slides: [
      { say: 'Roughness 0.5 and 2, same random draws. Which is rougher?' },
      { say: 'After iteration 1 they are identical', step: endOf(1) },
      {
        say: 'In iteration 2 they part: the same draw meets a smaller scale',
        step: endOf(1) + 1,
        panel: 'formula',
        parts: WHOLE_FORMULA,
      },
      {
        say: 'By iteration 3, the offsets on the right are already small',
        step: endOf(3),
        panel: 'all',
        parts: ['roughness'],
      },
      { say: 'By iteration 5, only the left is still gaining peaks', step: endOf(5) },
      { say: 'A higher roughness makes smoother land', step: null },
      {
        say: 'The higher the roughness, the faster the scale shrinks',
        parts: ['roughness', 'scales'],
        beat: 8,
      },
      { say: 'On a log axis, roughness is how steeply the scale falls', axis: 'log' },
    ],
  },
  {
    number: 15,
    title: 'The algorithm',
    minutes: 1,
    short: { minutes: 2 },
    question: 'In which line does the roughness act?',
    misconception: ['The scale shrinks after each phase.', 'It shrinks once an iteration.'],
    pictured: 1,
    preset: {},
    slides: [
      {
        say: 'The whole algorithm',
        isCode: true,
        lines: [
          'set the four corners',
          'scale = amplitude, r = roughness',
          'until every point has a height:',
          '  for the centre of every square:',
          '    height = average(A, B, C, D) + scale × draw',
          '  for the middle of every side:',
          '    height = average(N, E, S, W) + scale × draw',
          '    (on a border, leave out the missing one)',
          '  halve the width of the squares',
          '  scale = scale × 2⁻ʳ',
        ],
      },
    ],
  },
  {
    number: 6,
    title: 'Zoom',
    minutes: 3,
    question: 'Can you tell the magnification from the picture?',
    misconception: ['A fractal repeats exactly.', 'Here only the kind of detail repeats.'],
    pictured: 3,
    preset: { show: 'zoom' },
    slides: [
      { say: 'Roughness 1. Let the algorithm carry on, closer and closer', parts: PICTURES },
      { say: 'We have moved in. Guess the magnification', zoom: 3, hidesAnswer: true, beat: 7 },
      { say: 'Mountains give way to hills…' },
      { say: 'And now?', zoom: 8, hidesAnswer: true, beat: 8 },
      { say: '…hills to ledges…' },
      { say: 'And now? Is there any way to tell?', zoom: 16, hidesAnswer: true, beat: 9 },
      { say: '…and ledges to rocks. The ground looks much as it did' },
      { say: 'At roughness 0.5, the same spot has grown ever more jagged', roughness: 0.5 },
      { say: 'At roughness 2, it has flattened into a plain slope', roughness: 2 },
      {
        say: 'What a fractal is',
        lines: [
          'A fractal has the same kind of detail at every magnification.',
          'Below roughness 1, no zoom finds smooth ground: a fractal.',
          'Above 1, the detail fades as you move in: no fractal.',
          'Roughness 1 is the border between the two.',
        ],
        scene: 17,
        beat: 1,
      },
    ],
  },
  {
    number: 11,
    title: 'Why 2⁻ʳ',
    minutes: 4,
    question: 'A walk strays 10 in 100 flips. How far in 400?',
    misconception: ['Four times as far.', 'Only twice as far.'],
    pictured: 2,
    preset: { show: 'why' },
    slides: [
      {
        say: 'In 100 coin flips, a walk strays about 10. How far in 400?',
        flips: 100,
        hidesAnswer: true,
        parts: ['draw'],
      },
      { say: 'Only 20: the spread after $n$ flips is $\\sqrt{n}$', flips: 400 },
      { say: 'Half the distance has $2^{-0.5}$ of the spread: that is roughness 0.5' },
      {
        say: 'Differences grow as distance to the power $r$, but only in the limit',
        roughness: 0.7,
        parts: ['roughness'],
      },
      { say: 'The power stops at 1: a ramp rises half as far in half the distance', roughness: 2 },
    ],
  },
  {
    number: 12,
    title: 'Counting boxes',
    minutes: 3,
    question: 'How many boxes of half the width cover the coast?',
    misconception: [
      'Twice as many.',
      'That is so for a line. This coast needs nearly three times as many.',
    ],
    pictured: 3,
    preset: { show: 'dimension' },
    slides: [
      {
        say: 'How many boxes of half this width will cover the coast?',
        box: 16,
        hidesAnswer: true,
      },
      {
        say: 'A line would need twice as many, an area four times. And next?',
        box: 8,
        hidesAnswer: true,
      },
      { say: 'Each time, about $2^{1.5}$ times as many. That power is the dimension', box: 4 },
      {
        say: 'In the limit of tiny boxes it is $2 - r$. And at roughness 2?',
        hidesAnswer: true,
      },
      {
        say: 'Past roughness 1 the limit is 1, a plain line. This coast comes close',
        roughness: 2,
        parts: ['roughness'],
      },
    ],
  },
  {
    number: 7,
    title: 'Artefacts',
    minutes: 2,
    question: 'In which picture can you find the grid?',
    misconception: ['Random land shows no pattern.', 'Its earliest points stand out as pimples.'],
    pictured: 1,
    preset: { show: 'artefacts' },
    slides: [
      { say: 'Four methods (fBm sums smooth layers). Which show the grid?' },
      { say: 'Move the light: the pimples and the quilt stay where they are', light: 45 },
      { say: 'Rough ground hides both', roughness: 0.5 },
      {
        say: 'Perlin and simplex noise add whole layers, called octaves',
        show: 'steps',
        method: 'perlin',
        roughness: 1.1,
        step: endOf(1),
        parts: PICTURES,
      },
      { say: 'Each octave has features half as wide, and a smaller scale', step: endOf(3) },
      { say: 'The same idea as before, without favouring any point', step: null },
    ],
  },
  {
    number: 8,
    title: 'Questions',
    minutes: 3,
    question: 'Predict one whole step: parents, average, range.',
    misconception: ['The height can be worked out.', 'Only its range can. The draw decides.'],
    pictured: 3,
    preset: { ...byHand, seed: 5, step: 7, predict: true },
    slides: [
      { say: 'A new map. Which are this point’s parents?', ask: 'parents', parts: WHOLE_FORMULA },
      { say: 'What is their average?', ask: 'average' },
      { say: 'Amplitude 48, roughness 1, iteration 2. What range can it land in?', ask: 'range' },
      { say: 'From −18 to 30. Can anyone know where it will land?', ask: 'height' },
      { say: 'No: the offset is random. This time it is 18', step: 8 },
    ],
  },
  {
    number: 16,
    title: 'Recap',
    minutes: 2,
    short: { minutes: 2 },
    question: 'Why is 2 smoother than 0.5?',
    task: 'Set the homework.',
    pictured: 1,
    preset: { roughness: 1, amplitude: 48, seed: 5, panel: 'surface' },
    slides: [
      {
        say: 'Recap',
        lines: [
          String.raw`$\text{height} = \text{average of the parents} + \text{scale} \times \text{draw}$`,
          'Each iteration sets every centre, then the middle of every side.',
          'Then the scale is multiplied by $2^{-r}$, so a higher $r$ is smoother.',
        ],
        laterLines: ['Below $r = 1$ the land is a fractal: rough at every magnification.'],
      },
      {
        say: 'Homework',
        lines: [
          'Read the lesson, and do its exercises as you go.',
          'Write diamond-square yourself, in any language.',
          'Open “Check my code” for the assignment and a starter.',
          'It marks your heights, and looks for your bug.',
        ],
      },
      {
        say: 'What would you try next? Take this page with you',
        shares: true,
        scene: 8,
        beat: 6,
      },
    ],
  },
];
