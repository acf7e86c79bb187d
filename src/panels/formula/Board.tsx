import { sum } from 'd3-array';
import {
  createContext,
  use,
  useId,
  useLayoutEffect,
  useState,
  type CSSProperties,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import { ARROWS, hasModifier } from '../../ui/keys.ts';
import { useBox } from '../../ui/useBox.ts';
import { useStepMoment, type StepProgress } from '../stepAnimation.ts';
import {
  arrange,
  loosen,
  measureLineHeight,
  shapeOfSymbols,
  type Arrangement,
  type Wishes,
} from './arrange.ts';
import { Name, Part } from './Equation.tsx';
import { Noted, typeset, useTerm } from './terms.tsx';
import { isMean, measureMaths, type Note, type Working } from './working.ts';

/** What the prerendered page assumes: the panel on a laptop. */
const USUAL_BOX = { width: 676, height: 220, em: 14 };

/** In em. A lower stack has no room for a note over or under each of its equations. */
const HEIGHT_FOR_NOTES = 12.5;

/** Each formula within it reports what it says, under an id of its own. Download writes that as LaTeX. */
export const OnWorking = createContext<((id: string, working: Working) => void) | null>(null);

/** A slide sets a step's numbers alone, so as to set them large. */
export const PrefersBare = createContext(false);

interface Arranged {
  working: Working;
  arrangement: Arrangement;
  id: string;
}

function listNotes({ equations }: Working): Note[] {
  return equations.flatMap(({ notes = [] }) => notes);
}

function renderNotes(id: string, notes: Note[] = []): ReactElement[] {
  return notes.map(({ role, title, text }) => (
    <p key={role} id={id + role} className="formula-note" role="tooltip" data-note={role}>
      <b data-role={role}>{title}</b> <span>{text}</span>
    </p>
  ));
}

/** Symbols over numbers over labels. Each of the two lines is the whole equation. */
function Row({ working, arrangement: { mean, isBare }, id }: Arranged): ReactElement {
  const { terms, product } = working.row!;
  const hasProduct = product && !isBare;
  const productTerm = useTerm(product?.role);
  const parts = terms.map(({ symbols, numbers, ...term }) => (
    <Part
      key={term.role}
      {...term}
      numbers={typeset(numbers, mean)}
      width={isMean(numbers) ? measureMaths(numbers, mean) : undefined}
    >
      {!(isBare && numbers) && typeset(loosen(symbols, mean), shapeOfSymbols(mean))}
    </Part>
  ));
  const style = {
    '--row': measureLineHeight(
      terms.map(({ symbols }) => symbols),
      shapeOfSymbols(mean),
    ),
    '--numbers-row': measureLineHeight(
      terms.map(({ numbers }) => numbers),
      mean,
    ),
  } as CSSProperties;
  return (
    <div className="equation" style={style}>
      {hasProduct ? parts.slice(0, -2) : parts}
      {hasProduct && (
        <div className="product">
          <div className="product-label" data-role={product.role} {...productTerm}>
            <Name {...product} />
          </div>
          {parts.slice(-2)}
        </div>
      )}
      {renderNotes(id, listNotes(working))}
    </div>
  );
}

/** One short equation under another, aligned at their equals signs. */
function Stack({ working, arrangement, id }: Arranged): ReactElement {
  const { lines, heights, indent, isInline, isBare } = arrangement;
  const isLow = (at: number): boolean => sum(heights.slice(0, at)) > sum(heights.slice(at + 1));
  return (
    <div
      className="stack"
      data-inline={isInline}
      data-short={sum(heights) < HEIGHT_FOR_NOTES || undefined}
      style={{ '--indent': indent } as CSSProperties}
    >
      {working.equations.map(({ name, gloss, notes }, at) => (
        <div key={name.text} data-part={name.role} data-low={isLow(at) || undefined}>
          {lines[at].map(({ left, relation, right, result, mean }, line) => (
            <div
              key={line}
              className="maths stack-line"
              translate="no"
              style={{ '--row': measureLineHeight([right], mean) } as CSSProperties}
            >
              <span className="stack-left">{typeset(left)}</span>
              {typeset(relation)}
              {typeset(right, mean)}
              {result && typeset(result[0])}
              {result && <b>{typeset(result[1])}</b>}
            </div>
          ))}
          {gloss && !isBare && (
            <div className="stack-gloss">
              <span>{gloss}</span>
            </div>
          )}
          {renderNotes(id, notes)}
        </div>
      ))}
    </div>
  );
}

/** The formula is one stop for Tab, and the arrow keys go from term to term. */
function moveBetweenTerms(event: KeyboardEvent<HTMLElement>): void {
  const { currentTarget: formula } = event;
  const from = event.target as HTMLElement;
  const arrow = ARROWS[event.key];
  if (!arrow || hasModifier(event) || (from !== formula && !from.dataset.term)) return;
  const terms = [...formula.querySelectorAll<HTMLElement>('[data-term]')];
  if (terms.length === 0) return;
  event.preventDefault();
  const roles = [...new Set(terms.map(({ dataset }) => dataset.term))];
  const way = arrow.x + arrow.y;
  const at = from === formula ? Math.min(0, way) : roles.indexOf(from.dataset.term) + way;
  terms.find(({ dataset }) => dataset.term === roles.at(at % roles.length))?.focus();
}

interface Props extends Wishes {
  working: Working;
  stepProgress?: StepProgress;
  /** A picture of the formula, shown under it if there are `pictureHeight` em to spare. */
  children?: ReactNode;
}

/** A live formula. It fills its positioned parent, and is arranged to suit it. */
export function Board({
  working,
  stepProgress,
  pictureHeight,
  largest,
  children,
}: Props): ReactElement {
  const [ref, box] = useBox<HTMLDivElement>(USUAL_BOX);
  const id = useId();
  const onWorking = use(OnWorking);
  useLayoutEffect(() => onWorking?.(id, working));
  useStepMoment(ref, stepProgress);
  const [last, setLast] = useState({ box, largest, size: 0 });
  const isSameRoom = last.box === box && last.largest === largest;
  const arrangement = arrange(working, box, {
    largest,
    usual: isSameRoom ? last.size : 0,
    prefersBare: use(PrefersBare),
    pictureHeight: children ? pictureHeight : 0,
  });
  if (!isSameRoom || last.size !== arrangement.size)
    setLast({ box, largest, size: arrangement.size });
  const Form = arrangement.form === 'row' ? Row : Stack;
  const roles = listNotes(working).map(({ role }) => role);
  return (
    <div
      ref={ref}
      className="formula"
      data-form={arrangement.form}
      style={{ '--maths': `${arrangement.size}em` } as CSSProperties}
    >
      <div
        className="formula-terms"
        data-scrolls={!arrangement.fits || undefined}
        role="group"
        aria-label={roles.length > 0 ? 'Terms. The arrow keys open the note on each.' : 'Working'}
        tabIndex={roles.length > 0 || !arrangement.fits ? 0 : undefined}
        onKeyDown={moveBetweenTerms}
        // A click must not take the arrow keys away from stepping.
        onMouseDown={(event) => event.target instanceof HTMLInputElement || event.preventDefault()}
      >
        <Noted value={{ id, roles }}>
          <Form {...{ working, arrangement, id }} />
        </Noted>
        {roles.length > 0 && (
          <p className="formula-note formula-keys" aria-hidden>
            Press → or ← to read about each term.
          </p>
        )}
      </div>
      {arrangement.hasPicture && children}
    </div>
  );
}
