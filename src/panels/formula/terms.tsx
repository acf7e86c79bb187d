import { createContext, Fragment, use, type ReactElement, type ReactNode } from 'react';
import type { Role } from '../roles.ts';
import { Scrubber } from './Scrubber.tsx';
import { tex } from './tex.tsx';
import {
  isOperator,
  joinTerms,
  number,
  type Atom as AtomData,
  type Maths,
  type MeanShape,
} from './working.ts';

// KaTeX sets the shapes while building, and a step only fills their slots.
const FRACTION = tex`\dfrac{#1}{#2}`;
const POWER = tex`#1^{#2}`;

/** The roles that have a note in this formula, and what the notes' ids start with. */
export const Noted = createContext<{ id: string; roles: Role[] }>({ id: '', roles: [] });

/** Makes an element open its role's note when it is pointed at, tapped or focused. */
export function useTerm(role?: Role): object | undefined {
  const { id, roles } = use(Noted);
  if (!role || !roles.includes(role)) return undefined;
  return { 'data-term': role, role: 'term', tabIndex: -1, 'aria-describedby': id + role };
}

interface AtomProps extends Partial<Pick<AtomData, 'kind' | 'role' | 'width'>> {
  children: ReactNode;
}

export function Atom({ kind = 'number', role, width, children }: AtomProps): ReactElement {
  return (
    <span
      className={kind === 'letter' ? 'atom atom-letter' : 'atom'}
      data-role={role}
      style={width ? { minWidth: `${width}em` } : undefined}
      {...useTerm(kind === 'number' ? undefined : role)}
    >
      {children}
    </span>
  );
}

interface MeanProps {
  terms: (Pick<AtomData, 'role' | 'text'> & Partial<AtomData>)[];
  divisor?: ReactNode;
  shape?: MeanShape;
}

export function Mean({ terms, divisor = terms.length, shape = 'fraction' }: MeanProps): ReactNode {
  const sum = joinTerms(terms.map((term) => ({ ...number(term.text), ...term }))).map(
    ({ sign, term }, at) => (
      <Fragment key={at}>
        {sign && (
          <span className="atom-sign" data-role={sign === '−' ? term.role : undefined}>
            {sign}
          </span>
        )}
        {shape === 'split' && at === Math.ceil(terms.length / 2) && <br />}
        {typeset(term)}
      </Fragment>
    ),
  );
  return shape === 'division' ? (
    <span>
      ({sum})<span className="atom-sign">÷</span>
      {divisor}
    </span>
  ) : (
    <span className="fraction">
      {/* KaTeX puts the divisor first, so a screen reader gets it apart. */}
      {FRACTION(sum, <span aria-hidden>{divisor}</span>)}
      <span className="unseen">, all divided by {divisor}</span>
    </span>
  );
}

export function typeset(maths: Maths | undefined, shape?: MeanShape): ReactNode {
  if (maths === undefined) return null;
  if (typeof maths === 'string')
    return isOperator(maths) ? <span className="atom-sign">{maths}</span> : maths;
  if (Array.isArray(maths))
    return maths.map((part, at) => <Fragment key={at}>{typeset(part, shape)}</Fragment>);
  if (maths.kind === 'mean') return <Mean terms={maths.terms} shape={shape} />;
  if (maths.kind === 'power') {
    return (
      <span className="power" data-role={maths.role}>
        {POWER(
          typeset(maths.base),
          <>
            <span className="unseen"> to the power of </span>
            {typeset(maths.exponent)}
          </>,
        )}
      </span>
    );
  }
  const { kind, role, width, text, scrubbing } = maths;
  return (
    <Atom {...{ kind, role, width }}>
      {scrubbing ? <Scrubber {...scrubbing}>{text}</Scrubber> : text}
    </Atom>
  );
}
