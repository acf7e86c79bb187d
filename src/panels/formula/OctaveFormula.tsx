import type { ReactElement } from 'react';
import type { Octave } from '../../terrain/fbm.ts';
import type { Point } from '../../terrain/heightfield.ts';
import { scaleAt } from '../../terrain/parameters.ts';
import {
  about,
  addDigits,
  decidingFactors,
  formatPoint,
  readWritten,
  relation,
  roundsTo,
  stepNumbers,
  written,
  writtenTo,
  type StepNumbers,
} from '../../text/stepNumbers.ts';
import type { StepProgress } from '../stepAnimation.ts';
import { Board } from './Board.tsx';
import { ROW_WIDTH } from './detail.ts';
import { NUMBER_LINE_HEIGHT, NumberLine } from './NumberLine.tsx';
import { sumOctavesAt, type OctaveSum } from './octaveSum.ts';
import { workScale } from './scaleRule.ts';
import { bracket, letter, number, word, type Term, type Working } from './working.ts';

interface Props {
  octaves: Octave[];
  roughness: number;
  /** How many octaves are in the sum. */
  count: number;
  point: Point;
  /** The picture shows the newest octave alone, so the sum leaves out the others. */
  isAlone?: boolean;
  stepProgress?: StepProgress;
}

const HEIGHT = letter('h', 'point');
const EARLIER = word('earlier', 'average');
const NOISE = word('noise', 'draw');

function workOctave(props: Props, sum: OctaveSum, numbers: StepNumbers): Working {
  const { roughness, count, point, isAlone } = props;
  const { average: before, scale: weight, draw: noise, height, decimals } = numbers;
  const where = `at ${formatPoint(point)}`;
  const rule = { amplitude: sum.firstWeight, roughness };
  const first = addDigits((extra) => {
    const amplitude = writtenTo(rule.amplitude, 1 + extra);
    const worked = scaleAt({ amplitude: readWritten(amplitude), roughness }, count);
    return (
      roundsTo(worked, weight) &&
      roundsTo(readWritten(before) + worked * readWritten(noise), height) &&
      amplitude
    );
  });
  const scale = workScale({
    rule,
    at: { iteration: count, scale: weight },
    weight: {
      first: first ?? writtenTo(rule.amplitude, decimals),
      note: {
        role: 'scale',
        title: 'weight',
        text: `Each octave weighs ${about(written(2 ** -roughness, 3))} times the one before. The first is set so that heights spread as much as diamond-square’s.`,
      },
    },
  });
  const hasEarlier = count > 1 && !isAlone;
  const sign = relation(before, height, ...decidingFactors(weight, noise));
  const [result, start] = [number(height.text, 'point'), number(before.text, 'average')];
  const noiseValue = bracket(number(noise.text, 'draw'));
  const octaves = count === 2 ? 'octave 1' : `octaves 1 to ${count - 1}`;
  const earlier: Term = {
    sign: '=',
    numbersSign: sign,
    role: 'average',
    symbols: EARLIER,
    numbers: start,
    label: 'earlier',
    gloss: octaves,
  };
  const label = isAlone ? 'this octave' : 'new height';
  return {
    row: {
      from: ROW_WIDTH.roughness,
      terms: [
        { role: 'point', symbols: HEIGHT, numbers: result, label, gloss: where },
        ...(hasEarlier ? [earlier, scale.term] : [{ ...scale.term, sign: '=', numbersSign: sign }]),
        {
          sign: '×',
          role: 'draw',
          symbols: NOISE,
          numbers: noiseValue,
          label: 'noise',
          gloss: 'at this point',
        },
      ],
    },
    equations: [
      scale.equation,
      {
        name: HEIGHT,
        symbols: [hasEarlier ? [EARLIER, '+'] : [], word('weight', 'scale'), '×', NOISE],
        numbers: [hasEarlier ? [start, '+'] : [], number(weight.text, 'scale'), '×', noiseValue],
        result,
        relations: [sign, sign],
        gloss: `${isAlone ? label : `the ${label}`}, ${where}`,
        notes: [
          {
            role: 'point',
            title: 'height',
            text: `${isAlone ? 'What this octave adds' : 'The running total'} ${where}. Unlike an offset, every octave moves every point.`,
          },
          { role: 'average', title: 'earlier', text: `The sum so far, from ${octaves}.` },
          {
            role: 'draw',
            title: 'noise',
            text: 'A smooth random function. Each octave has its own, with features half as wide as the last.',
          },
        ],
      },
    ],
  };
}

/** A noise's step: one more octave joins the sum at one point. */
export function OctaveFormula(props: Props): ReactElement {
  const { octaves, count, point, isAlone, stepProgress } = props;
  if (count === 0) {
    const gloss = `at ${formatPoint(point)}, before any octave`;
    return <Board working={{ equations: [{ name: HEIGHT, numbers: '0', gloss }] }} />;
  }
  const sum = sumOctavesAt(octaves, count, point);
  const start = isAlone ? 0 : sum.before;
  const numbers = stepNumbers({
    parents: [],
    average: start,
    scale: sum.weight,
    draw: sum.noise,
    offset: sum.added,
    height: start + sum.added,
  });
  return (
    <Board working={workOctave(props, sum, numbers)} pictureHeight={NUMBER_LINE_HEIGHT}>
      <NumberLine
        sum={{
          points: [],
          start: { label: 'from', value: start, text: numbers.average.text },
          band: { label: 'weight', value: sum.weight },
          move: { label: `octave ${count}:`, value: sum.added, text: numbers.offset.text },
          letter: 'h',
        }}
        stepProgress={stepProgress}
      />
    </Board>
  );
}
