import type { ReactElement, ReactNode } from 'react';
import { shows, type Reveal } from '../../terrain/snapshot.ts';
import type { Step } from '../../terrain/step.ts';
import {
  decidingFactors,
  relation,
  type StepNumbers,
  type Written,
} from '../../text/stepNumbers.ts';
import type { Editor } from '../editor.ts';
import { POINT_LETTER, roleOfParent } from '../roles.ts';
import { Part } from './Equation.tsx';
import { describeOnLine, describeOnMap, noteDraw } from './notes.ts';
import { Atom, Bracketed, Live, Mean, measureNumber } from './terms.tsx';

// The parts of one step's equation. StepFormula.tsx chooses among them.

interface StepSum {
  step: Step;
  reveal: Reveal;
  numbers: StepNumbers;
  /** Absent if the step's point cannot be moved. */
  editor?: Editor;
  /** What an arrow key adds to a height or an offset. */
  unit: number;
}

const DRAW_UNIT = 0.02;

/** The text, or a question mark while a prediction still covers that part. */
function uncover(reveal: Reveal, part: Reveal, { text }: Written): string {
  return shows(reveal, part) ? text : '?';
}

interface HeightProps extends StepSum {
  /** Of each parent's height, in em. */
  width: number;
  hasDraw: boolean;
  isOnLine?: boolean;
}

/** The new height, and the average that it starts from. */
export function HeightParts(props: HeightProps): ReactElement {
  const { step, reveal, numbers, editor, unit, width, hasDraw, isOnLine } = props;
  const { parents, average, scale, draw, offset, height } = numbers;
  const words = (isOnLine ? describeOnLine : describeOnMap)(step, numbers);
  const letter = POINT_LETTER[step.phase];
  const names = step.parents.map(({ name }) => name);
  const hasParents = shows(reveal, 'parents');
  const terms = [...parents, height, ...(hasDraw ? decidingFactors(scale, draw) : [offset])];
  const spokenSum = names.map((name, at) => `${name} ${parents[at].text}`).join(' + ');
  const scrubbing = editor && {
    label: 'Height',
    value: step.height,
    unit,
    onChange: (value: number) => editor.setHeight(step, value),
    onDragging: editor.setDragging,
  };
  const mean = (texts: string[], areLetters?: boolean): ReactNode =>
    hasParents ? (
      <Mean
        terms={names.map((name, at) => ({ role: roleOfParent(name), text: texts[at] }))}
        widths={parents.map(({ text }, at) =>
          at === 0 ? Math.max(width, measureNumber(text)) : width,
        )}
        areLetters={areLetters}
      />
    ) : (
      <Atom role="average">{areLetters ? 'average' : '?'}</Atom>
    );
  return (
    <>
      <Part
        role="point"
        label="new height"
        gloss={words.place}
        spoken={letter}
        notes={[words.heightNote]}
        numbers={
          <Atom role="point" width={width + measureNumber('−')}>
            <Live scrubbing={scrubbing}>{uncover(reveal, 'height', height)}</Live>
          </Atom>
        }
      >
        <Atom role="point" isLetter>
          {letter}
        </Atom>
      </Part>
      <Part
        sign="="
        numbersSign={reveal === 'height' ? relation(...terms) : '='}
        role="average"
        label="average"
        value={shows(reveal, 'average') ? average.text : undefined}
        gloss={hasParents ? words.parents : 'of which points?'}
        spoken={hasParents ? `(${spokenSum}) divided by ${names.length}` : 'unknown'}
        notes={hasParents ? words.parentNotes : []}
        numbers={<span aria-hidden>{mean(parents.map(({ text }) => text))}</span>}
      >
        {mean(names, true)}
      </Part>
    </>
  );
}

/** The scale as one number. */
export function ReachPart({ reveal, numbers }: StepSum): ReactElement {
  const text = 'How far a point may stray from its average. It shrinks after each iteration.';
  return (
    <Part
      sign="+"
      role="scale"
      label="reach"
      gloss="how far it may stray"
      notes={[{ role: 'scale', title: 'scale', text }]}
      numbers={<Atom role="scale">{uncover(reveal, 'range', numbers.scale)}</Atom>}
    >
      <Atom role="scale">scale</Atom>
    </Part>
  );
}

export function DrawPart(props: StepSum & { seed: number; onMove: () => void }): ReactElement {
  const { step, reveal, numbers, seed, onMove } = props;
  const editor = step.scale > 0 ? props.editor : undefined;
  const scrubbing = editor && {
    label: 'Draw',
    value: step.draw,
    unit: DRAW_UNIT,
    low: -1,
    high: 1,
    onChange(draw: number): void {
      onMove();
      editor.setOffset(step, step.scale * draw);
    },
    onDragging: editor.setDragging,
  };
  return (
    <Part
      sign="×"
      role="draw"
      label={step.isSetByHand ? 'your draw' : 'chance'}
      gloss={step.isSetByHand ? 'set by hand' : 'from −1 to 1'}
      notes={[noteDraw(seed)]}
      numbers={
        <Atom role="draw" width={measureNumber('(−0.000)')}>
          <Bracketed text={uncover(reveal, 'height', numbers.draw)} scrubbing={scrubbing} />
        </Atom>
      }
    >
      <Atom role="draw">draw</Atom>
    </Part>
  );
}

/** In place of scale × draw: an offset that was measured, set by hand, or made whole. */
export function OffsetPart(props: StepSum & { isMeasured: boolean }): ReactElement {
  const { step, reveal, numbers, editor, unit, isMeasured } = props;
  const [gloss, text] = isMeasured
    ? [
        'what the average leaves over',
        'The height minus the average. Nobody recorded it: it is found by running the step backwards.',
      ]
    : step.isSetByHand
      ? [
          'set by hand, not by chance',
          'This offset takes the place of scale × draw. It stays as it is when the roughness, amplitude or size changes.',
        ]
      : [
          `chance, within ±${uncover(reveal, 'range', numbers.scale)}`,
          'Scale × draw, nudged to a whole number so that the sum can be done by hand.',
        ];
  const scrubbing = editor && {
    label: 'Offset',
    value: step.offset,
    unit,
    onChange: (offset: number) => editor.setOffset(step, offset),
    onDragging: editor.setDragging,
  };
  return (
    <Part
      sign="+"
      role="offset"
      label="offset"
      gloss={gloss}
      notes={[{ role: 'offset', title: 'offset', text }]}
      numbers={
        <Atom role="offset">
          <Bracketed text={uncover(reveal, 'height', numbers.offset)} scrubbing={scrubbing} />
        </Atom>
      }
    >
      <Atom role="offset">offset</Atom>
    </Part>
  );
}
