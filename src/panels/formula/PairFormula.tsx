import type { ReactElement } from 'react';
import type { Point } from '../../terrain/heightfield.ts';
import { scaleAt, type FullParams } from '../../terrain/parameters.ts';
import { shows, type Reveal } from '../../terrain/snapshot.ts';
import { decimalsFor } from '../../text/numbers.ts';
import {
  decidingFactors,
  formatPoint,
  relation,
  stepNumbers,
  written,
  type Sum,
  type Written,
} from '../../text/stepNumbers.ts';
import { useBox } from '../../ui/useBox.ts';
import type { Role } from '../roles.ts';
import { arrange } from './arrange.ts';
import { Board } from './Board.tsx';
import { OFFSET } from './notes.ts';
import { workScale } from './scaleRule.ts';
import { uncover } from './stepWorking.ts';
import { workRule } from './Summary.tsx';
import { bracket, number, word, type Equation, type Working } from './working.ts';

export interface PairSide {
  name: string;
  /** Absent where the terrain was measured. */
  params?: FullParams;
  /** Absent when no step is explained. The side then works out its last scale. */
  sum?: Sum & { isSetByHand?: boolean };
  /** Its sum adds an octave: earlier + weight × noise. */
  isNoise?: boolean;
}

interface Props {
  sides: PairSide[];
  iteration: number;
  point?: Point;
  reveal: Reveal;
}

const USUAL_SIDE = { width: 340, height: 70, em: 14 };
const LARGEST_MATHS = 1.2;

/** One side's numbers: as full a working as may fit, and then shorter ones. */
function workSide(side: PairSide, { iteration, reveal }: Props, isProduct: boolean): Working[] {
  const { params, sum, isNoise } = side;
  const workOut = (scale: Written): Equation[] =>
    params && !isNoise && (!sum || shows(reveal, 'range'))
      ? [
          {
            ...workScale({ rule: params, at: { iteration, scale } }).equation,
            symbols: undefined,
            gloss: undefined,
            notes: [],
          },
        ]
      : [];
  if (!sum) {
    const last = params ? scaleAt(params, iteration) : 0;
    return [{ equations: workOut(written(last, decimalsFor(last))) }];
  }
  const numbers = stepNumbers(sum);
  const average = uncover(reveal, 'average', numbers.average);
  const scale = uncover(reveal, 'range', numbers.scale);
  const [draw, offset, height] = [numbers.draw, numbers.offset, numbers.height].map((value) =>
    uncover(reveal, 'height', value),
  );
  const state = (name: string, role: Role, value: Written): Equation => ({
    name: word(name, role),
    numbers: number(value.text, role),
    relations: [relation(value), '='],
  });
  const derive = (
    to: Equation,
    value: Written,
    from: Written[],
    maths: Equation['numbers'],
  ): Equation => ({
    name: to.name,
    numbers: maths,
    result: number(value.text, to.name.role),
    relations: [relation(...from), relation(...from, value)],
  });
  const is = {
    average: state(isNoise ? 'earlier' : 'average', 'average', average),
    scale: state(isNoise ? 'weight' : 'scale', 'scale', scale),
    draw: state(isNoise ? 'noise' : 'draw', 'draw', draw),
    offset: state('offset', 'offset', offset),
    height: state('height', 'point', height),
  };
  const start = number(average.text, 'average');
  const added = derive(
    is.height,
    height,
    [average, offset],
    [start, '+', bracket(number(offset.text, 'offset'))],
  );
  if (!isProduct)
    return [[added], [is.average, is.offset, is.height]].map((equations) => ({ equations }));
  const factors = decidingFactors(scale, draw);
  const product = [number(scale.text, 'scale'), '×', bracket(number(draw.text, 'draw'))];
  return [
    [...workOut(scale), derive(is.height, height, [average, ...factors], [start, '+', product])],
    [is.average, is.scale, is.draw, is.height],
  ].map((equations) => ({ equations }));
}

/** The rule that both sides follow, with a note for each term. */
function workShared({ sides, iteration, point }: Props, isProduct: boolean): Working {
  const params = sides.every((side) => side.params) ? sides[0].params : undefined;
  const { row, equations } = workRule({ params, detail: isProduct ? 'draw' : 'offset' });
  const hasNoise = sides.some(({ isNoise }) => isNoise);
  const round = `${sides.every(({ isNoise }) => isNoise) ? 'octave' : 'iteration'} ${iteration}`;
  // As printed: one side may need a digit more.
  const draws = sides.map(({ sum }) => sum && stepNumbers(sum).draw.text);
  const glosses: Partial<Record<Role, string>> = {
    ...(point && { point: `at ${formatPoint(point)}` }),
    scale: `in ${round}`,
    ...(hasNoise
      ? { average: 'or earlier octaves', scale: `or weight, in ${round}`, draw: 'or noise' }
      : draws[0] === draws[1] && { draw: 'the same on both sides' }),
    ...(!isProduct && { offset: 'up or down' }),
  };
  const terms = row!.terms.map((term) => ({ ...term, gloss: glosses[term.role] ?? term.gloss }));
  const texts: Partial<Record<Role, string>> = {
    scale:
      'How far a point may stray from its average. Each side’s roughness sets how much of it is kept from one iteration to the next.',
    ...(params && { offset: OFFSET }),
  };
  return {
    row: { from: 30, terms },
    equations: [
      {
        name: equations[0].name,
        symbols: terms.slice(1).map(({ sign, symbols }, at) => [at > 0 ? sign! : [], symbols]),
        gloss: point ? `at ${formatPoint(point)}, in ${round}` : `the scale in ${round}:`,
        notes: equations
          .flatMap(({ notes = [] }) => notes)
          .map((note) => ({ ...note, text: texts[note.role] ?? note.text })),
      },
    ],
  };
}

/** One formula for two terrains, with each side's numbers under its own picture. */
export function PairFormula(props: Props): ReactElement {
  const { sides } = props;
  const [ref, box] = useBox<HTMLDivElement>(USUAL_SIDE);
  const isProduct = sides.every(({ params, sum }) => params && !sum?.isSetByHand);
  const choices = sides.map((side) => workSide(side, props, isProduct));
  const isFull = choices.every(([full]) => full.equations.length === 0 || arrange(full, box).fits);
  const workings = choices.map((own) => (isFull ? own[0] : own.at(-1)!));
  const largest = Math.min(LARGEST_MATHS, ...workings.map((working) => arrange(working, box).size));
  return (
    <div className="pair">
      <Board working={workShared(props, isProduct)} largest={LARGEST_MATHS} />
      {sides.map(({ name }, at) => (
        <div key={name} ref={at === 0 ? ref : undefined} role="group" aria-label={name}>
          <Board working={{ ...workings[at], title: name }} largest={largest} />
        </div>
      ))}
    </div>
  );
}
