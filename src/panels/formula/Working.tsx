import type { ReactElement } from 'react';
import { lazyPart } from '../lazyPart.tsx';
import { PLAIN, TEX, WIDTH, type Lines } from './notation.ts';
import type { TypesetProps } from './Typeset.tsx';

const Typeset = lazyPart<TypesetProps>(
  'typesetting',
  () => import('./Typeset.tsx'),
  ({ plain }) =>
    plain.map((cell, at) => (
      <span key={at} className="formula-plain">
        {cell}
      </span>
    )),
);

/** In em, as KaTeX sets them. */
function widthOf(text: string): number {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return 0.5 * count(/[^\s.]/g) + 0.28 * count(/[.+−×=≈]/g) + 0.25 * count(/ /g);
}

/** Aligned lines of maths, set as large as the panel's width allows. */
export function Working({ lines }: { lines: Lines }): ReactElement {
  const plain = lines(PLAIN).flat();
  const widths = lines(WIDTH).map(([, right]) => widthOf(right));
  // In steps of two, so that the size holds still while a digit comes and goes.
  const ems = 2 * Math.ceil(Math.max(...widths) / 2 + 0.75);
  const style = { fontSize: `min(var(--maths, 1.2em), 100cqi / ${ems})` };
  return (
    <div className="formula-working">
      <div className="formula-lines" style={style} role="math" aria-label={plain.join(' ')}>
        <Typeset tex={lines(TEX).flat()} plain={plain} />
      </div>
    </div>
  );
}
