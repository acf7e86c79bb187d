import { MAX_ROUGHNESS, type ScaleRule } from '../../terrain/parameters.ts';
import { relation, written, type Written } from '../../text/stepNumbers.ts';
import { chooseUnit, type Editor } from '../editor.ts';
import { noteScale } from './notes.ts';
import type { Scrubbing } from './Scrubber.tsx';
import {
  letter,
  measureText,
  number,
  word,
  type Equation,
  type Maths,
  type Note,
  type Term,
} from './working.ts';

interface Scale {
  rule: ScaleRule;
  /** Absent where the rule stands for every iteration. */
  at?: { iteration: number; scale: Written };
  editor?: Editor;
  /** A noise calls the scale a weight, and its first one is set for it. */
  weight?: { first: Written; note: Note };
}

const MOST_DECIMALS = 6;
const ROUGHNESS_UNIT = 0.05;

export function shrink(exponent: Maths): Maths {
  return { kind: 'power', role: 'scale', base: '2', exponent: ['−', exponent] };
}

export function offerRoughness(
  value: number,
  editor: Pick<Editor, 'setRoughness' | 'setDragging'>,
): Scrubbing {
  return {
    label: 'Roughness',
    value,
    unit: ROUGHNESS_UNIT,
    low: 0,
    high: MAX_ROUGHNESS,
    onChange: editor.setRoughness,
    onDragging: editor.setDragging,
  };
}

/** amplitude × 2^(−r(k−1)), with the amplitude and the roughness as handles. */
export function workScale({ rule, at, editor, weight }: Scale): { term: Term; equation: Equation } {
  const [label, start, round] = weight
    ? ['weight', 'first weight', 'octave']
    : ['scale', 'amplitude', 'iteration'];
  const amplitude = weight?.first ?? written(rule.amplitude, MOST_DECIMALS);
  const roughness = written(rule.roughness, MOST_DECIMALS);
  const amplitudeHandle = editor && {
    label: 'Amplitude',
    value: rule.amplitude,
    unit: chooseUnit({ low: 0, high: Math.max(100, rule.amplitude) }),
    low: 0,
    onChange: editor.setAmplitude,
    onDragging: editor.setDragging,
  };
  const roughnessHandle = editor && offerRoughness(rule.roughness, editor);
  const earlier = ['(', letter('k', 'scale'), '−', '1', ')'];
  const symbols = [word(start, 'scale'), '×', shrink([letter('r', 'scale'), earlier])];
  const first = number(amplitude.text, 'scale', amplitudeHandle);
  const power = shrink([
    number(roughness.text, 'scale', roughnessHandle),
    '×',
    at ? String(at.iteration - 1) : earlier,
  ]);
  const gloss = `roughness r, ${round} k${at ? ` = ${at.iteration}` : ''}`;
  const given = [amplitude, roughness];
  return {
    term: {
      sign: '+',
      role: 'scale',
      symbols,
      numbers: [{ ...first, width: measureText(start) }, '×', power],
      label,
      value: at?.scale.text,
      gloss,
    },
    equation: {
      name: word(label, 'scale'),
      symbols,
      numbers: [first, '×', power],
      result: at && number(at.scale.text, 'scale'),
      relations: [relation(...given), relation(...given, ...(at ? [at.scale] : []))],
      gloss,
      notes: [weight?.note ?? noteScale(rule)],
    },
  };
}
