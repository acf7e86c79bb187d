import { Fragment, memo, use, type ReactElement, type ReactNode } from 'react';
import { MAX_ROUGHNESS, type ScaleRule } from '../../terrain/parameters.ts';
import { formatNumber, formatRough } from '../../text/numbers.ts';
import { chooseUnit, type Editor } from '../editor.ts';
import type { Role } from '../roles.ts';
import { HasFractions } from './Board.tsx';
import { Part } from './Equation.tsx';
import { Scrubber, type Scrubbing } from './Scrubber.tsx';
import { tex } from './tex.tsx';

// The pieces that the live formulas share.

export function bracketed(text: string): string {
  return text.startsWith('−') ? `(${text})` : text;
}

const FRACTION = tex`\dfrac{#1}{#2}`;
const DIVISION = tex`(#1)\div #2`;
const PRODUCT = tex`{#1}\times{#2}`;
const SHRINKING = tex`2^{-r(k-1)}`;
export const SHRINKING_BY = tex`2^{-#1\times #2}`;

/** In em, as KaTeX's font sets it. */
export function measureNumber(text: string): number {
  return 0.5 * text.length + (text.startsWith('−') ? 0.28 : 0) - (text.includes('.') ? 0.22 : 0);
}

interface AtomProps {
  role?: Role;
  /** In em. A symbol and its number get the same, which keeps one over the other. */
  width?: number;
  isLetter?: boolean;
  children: ReactNode;
}

export function Atom({ role, width, isLetter, children }: AtomProps): ReactElement {
  return (
    <span
      className={isLetter ? 'atom atom-letter' : 'atom'}
      data-role={role}
      style={width ? { minWidth: `${width}em` } : undefined}
    >
      {children}
    </span>
  );
}

interface MeanProps {
  terms: { role: Role; text: string }[];
  /** Of each term, in em. */
  widths: number[];
  areLetters?: boolean;
  divisor?: ReactNode;
}

/** `(a + b − c) ÷ 3`, never `a + b + −c`. */
export function Mean({ terms, widths, areLetters, divisor = terms.length }: MeanProps): ReactNode {
  const sum = terms.map(({ role, text }, at) => {
    const isNegative = at > 0 && text.startsWith('−');
    return (
      <Fragment key={at}>
        {at > 0 && (
          <span className="atom-sign" data-role={isNegative ? role : undefined}>
            {isNegative ? '−' : '+'}
          </span>
        )}
        <Atom role={role} width={widths[at]} isLetter={areLetters}>
          {isNegative ? text.slice(1) : text}
        </Atom>
      </Fragment>
    );
  });
  return (use(HasFractions) ? FRACTION : DIVISION)(sum, <Atom role="average">{divisor}</Atom>);
}

/** A number that can be dragged if `scrubbing` says how. */
export function Live({
  scrubbing,
  children,
}: {
  scrubbing?: Scrubbing;
  children: string;
}): ReactNode {
  return scrubbing ? <Scrubber {...scrubbing}>{children}</Scrubber> : children;
}

/** The same after an operator, where a negative number needs brackets. */
export function Bracketed({
  scrubbing,
  text,
}: {
  scrubbing?: Scrubbing;
  text: string;
}): ReactElement {
  const isNegative = text.startsWith('−');
  return (
    <>
      {isNegative && '('}
      <Live scrubbing={scrubbing}>{text}</Live>
      {isNegative && ')'}
    </>
  );
}

interface ScaleProps {
  sign?: string;
  numbersSign?: string;
  rule: ScaleRule;
  /** Absent where the part stands for every iteration. */
  iteration?: number;
  value?: string;
  editor?: Editor;
  /** A noise calls the scale a weight, and its amplitude is set for it. */
  isWeight?: boolean;
  note: string;
}

/** amplitude × 2^(−r(k−1)), with the amplitude and the roughness as handles. */
export const ScalePart = memo(function ScalePart(props: ScaleProps): ReactElement {
  const { sign = '+', rule, iteration, value, editor, isWeight, note } = props;
  const { amplitude, roughness } = rule;
  const start = isWeight ? 'first weight' : 'amplitude';
  const amplitudeText = isWeight ? formatRough(amplitude) : formatNumber(amplitude, 6);
  const width = Math.max(isWeight ? 5 : 4.4, measureNumber(amplitudeText));
  const onDragging = editor?.setDragging as Scrubbing['onDragging'];
  const amplitudeHandle = editor && {
    label: 'Amplitude',
    value: amplitude,
    unit: chooseUnit({ low: 0, high: Math.max(100, amplitude) }),
    low: 0,
    onChange: editor.setAmplitude,
    onDragging,
  };
  const roughnessHandle = editor && {
    label: 'Roughness',
    value: roughness,
    unit: 0.05,
    low: 0,
    high: MAX_ROUGHNESS,
    onChange: editor.setRoughness,
    onDragging,
  };
  const power = (shape: ReactNode): ReactElement => (
    <span className="atom atom-power">{shape}</span>
  );
  const label = isWeight ? 'weight' : 'scale';
  const r = (
    <>
      roughness <i>r</i>&nbsp;=&nbsp;{formatNumber(roughness, 6)}
    </>
  );
  const k = (
    <>
      {isWeight ? 'octave' : 'iteration'} <i>k</i>
      {iteration && <>&nbsp;=&nbsp;{iteration}</>}
    </>
  );
  return (
    <Part
      sign={sign}
      numbersSign={iteration ? props.numbersSign : ''}
      role="scale"
      label={label}
      value={value}
      gloss={
        <>
          {r}, {k}
        </>
      }
      spoken={`${start} times 2 to the power of minus r times k minus 1`}
      notes={[{ role: 'scale', title: label, text: note }]}
      numbers={
        <span data-role="scale">
          {PRODUCT(
            <Atom width={width}>
              <Live scrubbing={amplitudeHandle}>{amplitudeText}</Live>
            </Atom>,
            power(
              SHRINKING_BY(
                <Live scrubbing={roughnessHandle}>{formatNumber(roughness, 6)}</Live>,
                iteration ? (
                  iteration - 1
                ) : (
                  <>
                    (<Atom isLetter>k</Atom>−1)
                  </>
                ),
              ),
            ),
          )}
        </span>
      }
    >
      <span data-role="scale">
        {PRODUCT(<Atom width={width}>{start}</Atom>, power(SHRINKING()))}
      </span>
    </Part>
  );
});
