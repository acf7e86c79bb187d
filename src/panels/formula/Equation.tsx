import type { ReactElement, ReactNode } from 'react';
import type { Role } from '../roles.ts';
import { useTerm } from './terms.tsx';

export interface PartProps {
  /** The operator before it. */
  sign?: string;
  /** The operator before its numbers, if that differs. */
  numbersSign?: string;
  /** The part in symbols. */
  children?: ReactNode;
  /** The same in numbers, to stand under the symbols. */
  numbers?: ReactNode;
  role?: Role;
  label?: string;
  value?: string;
  /** A few plain words under the label. */
  gloss?: ReactNode;
  /** In em of its maths. */
  width?: number;
}

/** A term's name, with its number. */
export function Name({ label, value }: Pick<PartProps, 'label' | 'value'>): ReactElement {
  return (
    <b>
      <span>{label}</span>
      {value && <span translate="no">{` ${value}`}</span>}
    </b>
  );
}

/** One term of an equation, with a brace and a label. */
export function Part(props: PartProps): ReactElement {
  const { sign, numbersSign = sign, children, numbers, role, gloss, width } = props;
  const style = width ? { minWidth: `${width}em` } : undefined;
  return (
    <div className="part" data-part={role}>
      {sign && (
        <div className="part-sign" translate="no">
          {children && <div className="maths part-symbols">{sign}</div>}
          {numbers && (
            <div className="maths part-numbers" aria-hidden={Boolean(children)}>
              {numbersSign}
            </div>
          )}
        </div>
      )}
      <div className="part-body">
        {children && (
          <div className="maths part-symbols" translate="no">
            {children}
          </div>
        )}
        {numbers && (
          <div className="maths part-numbers" translate="no" style={style}>
            {numbers}
          </div>
        )}
        <div className="part-label" data-role={role} {...useTerm(role)}>
          {props.label && <Name {...props} />}
          {gloss && <span>{gloss}</span>}
        </div>
      </div>
    </div>
  );
}

/** A display equation for the prose, made of `Part`s in one row. `tall` makes room for fractions. */
export function Equation({
  tall,
  children,
}: {
  tall?: boolean;
  children: ReactNode;
}): ReactElement {
  return (
    <div className="equation-holder">
      <div className="equation" data-tall={tall || undefined}>
        {children}
      </div>
    </div>
  );
}
