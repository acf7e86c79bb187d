import type { ReactElement } from 'react';
import type { FullParams } from '../../terrain/parameters.ts';
import { formatScale } from '../../text/numbers.ts';
import type { Editor } from '../editor.ts';
import { Board } from './Board.tsx';
import { ROW_WIDTH, type Detail } from './detail.ts';
import { describeOffset, noteDraw, notePlainScale, PRODUCT_NOTE } from './notes.ts';
import { ScaleBars } from './ScaleBars.tsx';
import { workScale } from './scaleRule.ts';
import { word, type Equation, type Term, type Working } from './working.ts';

interface Props {
  /** Absent for an imported map, whose scales are its largest offsets. */
  params?: FullParams;
  scales: number[];
  detail?: Detail;
  editor?: Editor;
}

/** In em. */
const BARS_HEIGHT = 5.8;
const HEIGHT = word('height', 'point');
const AVERAGE = word('average', 'average');
const OFFSET = word('offset', 'offset');
const SCALE = word('scale', 'scale');
const DRAW = word('draw', 'draw');

/** The rule that every point follows, in words. */
export function workRule({ params, detail = 'roughness', editor }: Omit<Props, 'scales'>): Working {
  const from = ROW_WIDTH[detail];
  const start: Term[] = [
    { role: 'point', symbols: HEIGHT, gloss: 'of a new point' },
    { sign: '=', role: 'average', symbols: AVERAGE, gloss: 'of its parents' },
  ];
  const whole: Equation = {
    name: HEIGHT,
    symbols: [AVERAGE, '+', OFFSET],
    gloss: 'at each point but the corners',
    notes: [
      { role: 'point', title: 'height', text: 'It is set once. No later step changes it.' },
      {
        role: 'average',
        title: 'average',
        text: 'The mean of the point’s parents: the nearest points that were placed before it.',
      },
    ],
  };
  if (!params || detail === 'offset') {
    const { gloss, note } = describeOffset(null, detail, params);
    const offset: Term = { sign: '+', role: 'offset', symbols: OFFSET, gloss };
    return {
      row: { from, terms: [...start, offset] },
      equations: [{ ...whole, notes: [...whole.notes!, note] }],
    };
  }
  const rule = detail === 'roughness' ? workScale({ rule: params, editor }) : undefined;
  const terms: Term[] = [
    ...start,
    rule?.term ?? {
      sign: '+',
      role: 'scale',
      symbols: SCALE,
      gloss: 'how far it may stray',
    },
    { sign: '×', role: 'draw', symbols: DRAW, gloss: 'random, −1 to 1' },
  ];
  return {
    row: {
      from,
      // The line with the numbers is a whole equation too.
      terms: rule ? terms.map((term) => ({ numbers: term.symbols, ...term })) : terms,
      product: { role: 'offset', label: 'offset' },
    },
    equations: [
      whole,
      {
        name: OFFSET,
        symbols: [SCALE, '×', DRAW],
        gloss: 'the draw is random, −1 to 1',
        notes: [PRODUCT_NOTE, ...(rule ? [] : [notePlainScale(params)]), noteDraw(params.seed)],
      },
      ...(rule ? [rule.equation] : []),
    ],
  };
}

/** A finished terrain: the rule that every point followed, and the scale of each iteration. */
export function Summary(props: Props): ReactElement {
  const { params, scales, detail } = props;
  const title = `${params ? 'Scale' : 'Largest offset'} in each iteration`;
  if (params && detail === 'offset') return <Board working={workRule(props)} />;
  return (
    <Board
      working={{ ...workRule(props), table: { title, values: scales.map(formatScale) } }}
      pictureHeight={BARS_HEIGHT}
    >
      <ScaleBars title={title} scales={scales} />
    </Board>
  );
}
