import type { FullParams } from '../../terrain/parameters.ts';
import { shows, type HeightAxis, type Reveal } from '../../terrain/snapshot.ts';
import type { Step } from '../../terrain/step.ts';
import { formatFixed } from '../../text/numbers.ts';
import {
  decidingFactors,
  relation,
  type StepNumbers,
  type Written,
} from '../../text/stepNumbers.ts';
import { chooseUnit, type Editor } from '../editor.ts';
import { POINT_LETTER, roleOfParent, type Role } from '../roles.ts';
import { ROW_WIDTH, type Detail } from './detail.ts';
import {
  describeOffset,
  describeOnLine,
  describeOnMap,
  noteDraw,
  notePlainScale,
  PRODUCT_NOTE,
} from './notes.ts';
import { workScale } from './scaleRule.ts';
import type { Scrubbing } from './Scrubber.tsx';
import {
  bracket,
  letter,
  measureText,
  number,
  OPERATOR_WIDTH,
  word,
  type Atom,
  type Equation,
  type Term,
  type Working,
} from './working.ts';

export interface StepFacts {
  step: Step;
  numbers: StepNumbers;
  reveal: Reveal;
  detail: Detail;
  axis: HeightAxis;
  /** Absent for an imported map, whose offsets are measured. */
  params?: FullParams;
  /** The offset is written as scale × draw. */
  hasDraw: boolean;
  isOnLine?: boolean;
  /** For the amplitude and the roughness. */
  editor?: Editor;
  /** For the step's point. Absent if it cannot be moved. */
  pointEditor?: Editor;
  onMoveDraw?: () => void;
}

/** Part of a formula: its terms in the row, and its equations in the stack. */
interface Piece {
  terms: Term[];
  equations: Equation[];
}

const DRAW_UNIT = 0.02;

/** The number, or a question mark while a prediction still covers that part. */
export function uncover(reveal: Reveal, part: Reveal, value: Written): Written {
  return shows(reveal, part) ? value : { text: '?', isExact: true };
}

function offerHandle(
  { pointEditor, axis }: StepFacts,
  handle: (editor: Editor) => Omit<Scrubbing, 'onDragging' | 'unit'> & { unit?: number },
): Scrubbing | undefined {
  return (
    pointEditor && {
      unit: chooseUnit(axis),
      onDragging: pointEditor.setDragging,
      ...handle(pointEditor),
    }
  );
}

/** In em: the widest height on the axis, without its sign. */
function measureHeights({ low, high }: HeightAxis, decimals: number): number {
  return measureText(formatFixed(Math.max(-low, high), decimals));
}

function workAverage(facts: StepFacts, gloss: string, notes: Equation['notes']): Piece {
  const { step, numbers, reveal, axis } = facts;
  const name = word('average', 'average');
  const term = { sign: '=', role: 'average', label: 'average' } as const;
  if (!shows(reveal, 'parents')) {
    const asked = { numbers: number('?', 'average'), gloss: 'of which points?' };
    return { terms: [{ ...term, ...asked, symbols: name }], equations: [{ name, ...asked }] };
  }
  const widths = numbers.parents.map(({ text }, at) =>
    Math.max(
      measureHeights(axis, numbers.decimals),
      measureText(at === 0 ? text : text.replace('−', '')),
    ),
  );
  const line = (write: (name: string, at: number, role: Role) => Atom): Atom[] =>
    step.parents.map((parent, at) => ({
      ...write(parent.name, at, roleOfParent(parent.name)),
      width: widths[at],
    }));
  // Rounded parents often need one more digit. A border point gets the room of any other.
  const count = facts.isOnLine ? 2 : 4;
  const longest = measureHeights(axis, numbers.decimals + (numbers.height.isExact ? 0 : 1));
  const room = count * longest + (count - 1) * OPERATOR_WIDTH + measureText('−');
  const worked = {
    symbols: { kind: 'mean', terms: line((text, _, role) => letter(text, role)) },
    numbers: {
      kind: 'mean',
      terms: line((_, at, role) => number(numbers.parents[at].text, role)),
      room,
    },
    gloss,
  } satisfies Partial<Term>;
  const average = uncover(reveal, 'average', numbers.average);
  return {
    terms: [{ ...term, ...worked, value: shows(reveal, 'average') ? average.text : undefined }],
    equations: [
      {
        name,
        ...worked,
        result: number(average.text, 'average'),
        relations: [relation(...numbers.parents), relation(...numbers.parents, average)],
        notes,
      },
    ],
  };
}

/** An offset as one number: the draw is not taught yet, or it was measured, set by hand or made whole. */
function workOffset(facts: StepFacts): Piece {
  const { step, numbers, reveal, params, detail } = facts;
  const { gloss, note } = describeOffset(step, detail, params);
  const offset = uncover(reveal, 'height', numbers.offset);
  const handle = offerHandle(facts, (editor) => ({
    label: 'Offset',
    value: step.offset,
    onChange: (value) => editor.setOffset(step, value),
  }));
  const [name, value] = [word('offset', 'offset'), number(offset.text, 'offset', handle)];
  return {
    terms: [
      { sign: '+', role: 'offset', symbols: name, numbers: bracket(value), label: 'offset', gloss },
    ],
    equations: [{ name, numbers: value, relations: [relation(offset), '='], gloss, notes: [note] }],
  };
}

function workProduct(facts: StepFacts, params: FullParams): Piece {
  const { step, numbers, reveal, detail, editor } = facts;
  // Only a reader who knows the scale's rule is asked to work the scale out.
  const scale = detail === 'roughness' ? uncover(reveal, 'range', numbers.scale) : numbers.scale;
  const [draw, offset] = [numbers.draw, numbers.offset].map((value) =>
    uncover(reveal, 'height', value),
  );
  const handle = offerHandle(facts, (own) => ({
    label: 'Draw',
    value: step.draw,
    unit: DRAW_UNIT,
    low: -1,
    high: 1,
    onChange(value) {
      facts.onMoveDraw?.();
      own.setOffset(step, step.scale * value);
    },
  }));
  const [scaleName, drawName] = [word('scale', 'scale'), word('draw', 'draw')];
  const scaleValue = number(scale.text, 'scale');
  const drawValue = bracket(number(draw.text, 'draw', step.scale > 0 ? handle : undefined));
  const rule =
    detail === 'roughness' && shows(reveal, 'range')
      ? workScale({ rule: params, at: { iteration: step.iteration, scale }, editor })
      : undefined;
  const factors = decidingFactors(scale, draw);
  return {
    terms: [
      rule?.term ?? {
        sign: '+',
        role: 'scale',
        symbols: scaleName,
        numbers: scaleValue,
        label: 'scale',
        gloss: 'how far it may stray',
      },
      {
        sign: '×',
        role: 'draw',
        symbols: { ...drawName, width: measureText('(−0.0000)') },
        numbers: drawValue,
        label: 'draw',
        gloss: step.isSetByHand ? 'set by hand' : 'from −1 to 1',
      },
    ],
    equations: [
      ...(rule ? [rule.equation] : []),
      {
        name: word('offset', 'offset'),
        symbols: [scaleName, '×', drawName],
        numbers: [scaleValue, '×', drawValue],
        result: number(offset.text, 'offset'),
        relations: [relation(...factors), relation(...factors, offset)],
        gloss: step.isSetByHand ? 'the draw is set by hand' : 'the draw is random, −1 to 1',
        notes: [
          PRODUCT_NOTE,
          ...(rule ? [] : [notePlainScale(params)]),
          noteDraw(step.isSetByHand ? undefined : params.seed),
        ],
      },
    ],
  };
}

/** One step, in symbols and in its own numbers. */
export function workStep(facts: StepFacts): Working {
  const { step, numbers, reveal, detail, params, axis } = facts;
  const words = (facts.isOnLine ? describeOnLine : describeOnMap)(step, numbers);
  const drawn = facts.hasDraw ? params : undefined;
  const start = workAverage(facts, words.parents, words.parentNotes);
  const move = drawn ? workProduct(facts, drawn) : workOffset(facts);

  const average = uncover(reveal, 'average', numbers.average);
  const [offset, height] = [numbers.offset, numbers.height].map((value) =>
    uncover(reveal, 'height', value),
  );
  const handle = offerHandle(facts, (editor) => ({
    label: 'Height',
    value: step.height,
    onChange: (value) => editor.setHeight(step, value),
  }));
  const name = letter(POINT_LETTER[step.phase], 'point');
  const result = number(height.text, 'point', handle);
  const given = [
    ...(shows(reveal, 'parents') ? numbers.parents : []),
    ...(drawn && shows(reveal, 'height') ? decidingFactors(numbers.scale, numbers.draw) : [offset]),
  ];
  return {
    row: {
      from: ROW_WIDTH[detail],
      terms: [
        {
          role: 'point',
          symbols: name,
          numbers: { ...result, width: measureHeights(axis, numbers.decimals) + measureText('−') },
          label: 'new height',
          gloss: words.place,
        },
        { ...start.terms[0], numbersSign: relation(...given, height) },
        ...move.terms,
      ],
      product: drawn && {
        role: 'offset',
        label: 'offset',
        value: shows(reveal, 'height') ? offset.text : undefined,
      },
    },
    equations: [
      ...start.equations,
      ...move.equations,
      {
        name,
        numbers: [number(average.text, 'average'), '+', bracket(number(offset.text, 'offset'))],
        result,
        relations: [relation(average, offset), relation(average, offset, height)],
        gloss: `the new height, ${words.place}`,
        notes: [words.heightNote],
      },
    ],
  };
}
