import type { CSSProperties, ReactElement } from 'react';
import type { FullParams } from '../../terrain/parameters.ts';
import { formatScale } from '../../text/numbers.ts';
import type { Editor } from '../editor.ts';
import type { Role } from '../roles.ts';
import { Board } from './Board.tsx';
import { Part } from './Equation.tsx';
import { noteDraw, noteScale } from './notes.ts';
import { Atom, ScalePart } from './terms.tsx';

interface Props {
  /** Absent for an imported map, whose scales are its largest offsets. */
  params?: FullParams;
  scales: number[];
  editor?: Editor;
}

/** A finished terrain: the rule that every point followed, and the scale of each iteration. */
export function Summary({ params, scales, editor }: Props): ReactElement {
  const blank = params ? <Atom>&nbsp;</Atom> : undefined;
  const largest = Math.max(...scales) || 1;
  const word = (role: Role, text: string): ReactElement => <Atom role={role}>{text}</Atom>;
  return (
    <Board
      isFlat
      first={
        <div className="summary-parts">
          <Part role="point" label="each point" gloss="tap one for its sum" numbers={blank}>
            {word('point', 'height')}
          </Part>
          <Part
            sign="="
            numbersSign=""
            role="average"
            label="average"
            gloss="of its parents"
            numbers={blank}
          >
            {word('average', 'average')}
          </Part>
        </div>
      }
      second={
        params ? (
          <>
            <ScalePart rule={params} editor={editor} note={noteScale(params)} />
            <Part
              sign="×"
              numbersSign=""
              role="draw"
              label="chance"
              gloss="from −1 to 1"
              numbers={blank}
              notes={[noteDraw(params.seed)]}
            >
              {word('draw', 'draw')}
            </Part>
          </>
        ) : (
          <Part sign="+" role="offset" label="offset" gloss="what the average leaves over">
            {word('offset', 'offset')}
          </Part>
        )
      }
    >
      <figure className="scale-bars" data-role="scale">
        <figcaption>{params ? 'Scale' : 'Largest offset'} in iteration</figcaption>
        <ol>
          {scales.map((scale, at) => (
            <li key={at} style={{ '--share': scale / largest } as CSSProperties}>
              <b>{formatScale(scale)}</b> <i />{' '}
              <span>
                <span className="unseen">in iteration </span>
                {at + 1}
              </span>
            </li>
          ))}
        </ol>
      </figure>
    </Board>
  );
}
