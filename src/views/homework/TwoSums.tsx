import { range } from 'd3-array';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { SideBySide, type ComparedRow } from '../../panels/formula/SideBySide.tsx';
import { Atom, Mean } from '../../panels/formula/terms.tsx';
import { tex } from '../../panels/formula/tex.tsx';
import { roleOfParent, type Role } from '../../panels/roles.ts';
import type { AssignmentTerm, Fault, Sum } from '../../terrain/homework/assignment.ts';
import { decimalsFor, formatNumber, isExact } from '../../text/numbers.ts';
import { formatPoint, readWritten, roundsTo, writtenTo } from '../../text/stepNumbers.ts';

const RULE = tex`\role{point}{\text{height}} = \role{average}{\text{average}} + \role{scale}{\text{scale}} \times \role{draw}{\text{draw}}`;
const MOST_DECIMALS = 10;
const MOST_EXTRA = 5;

function writeAverage(
  { parents, divisor = parents.length, average }: Sum,
  fewest: number,
): ReactNode {
  const findMean = (show: (height: number) => number): number =>
    parents.reduce((total, { height, weight = 1 }) => total + weight * show(height), 0) / divisor;
  // An average that was cut is not the mean, however many digits it has.
  const isRounded = Math.abs(findMean(Number) - average) > 1e-9;
  const checksOnCalculator = (digits: number): boolean =>
    roundsTo(
      findMean((height) => readWritten(writtenTo(height, digits))),
      writtenTo(average, digits),
    );
  const decimals = range(fewest, fewest + MOST_EXTRA).find(checksOnCalculator) ?? fewest;
  const result = <Atom role="average">{formatNumber(average, decimals)}</Atom>;
  if (parents.length === 0) return result;
  const values = parents.map(({ height, weight = 1 }) => weight * height);
  const toTerm = ({ name, height, weight = 1 }: AssignmentTerm): { role: Role; text: string } => {
    const own = formatNumber(height, decimals);
    const isPlain = weight === 1 || weight === divisor;
    return {
      role: roleOfParent(name),
      text: isPlain ? own : `(${formatNumber(weight, decimals)} × ${own})`,
    };
  };
  // Without brackets, only the last terms are divided.
  const outside = parents.filter(({ weight }) => weight === divisor).map(toTerm);
  const inside = parents.filter(({ weight }) => weight !== divisor).map(toTerm);
  const isEqual = [...values, average].every((value) => isExact(value, decimals));
  return (
    <>
      {outside.map(({ role, text }, at) => (
        <Fragment key={at}>
          <Atom role={role}>{at > 0 && text.startsWith('−') ? `(${text})` : text}</Atom> +{' '}
        </Fragment>
      ))}
      <Mean terms={inside} divisor={formatNumber(divisor)} />{' '}
      {isRounded ? '→' : isEqual ? '=' : '≈'} {result}
    </>
  );
}

/** A fault's first point as the student worked it, beside how it should be worked. */
export function TwoSums({ fault }: { fault: Fault }): ReactElement {
  const { points, found, expected, rightSum, studentSum } = fault;
  // Enough digits to show the difference.
  const gap = Math.abs(found - expected);
  const decimals = Math.min(MOST_DECIMALS, Math.max(2, decimalsFor(gap) - 1));
  const number = (role: Role, value: number, digits = decimals): ReactNode => (
    <Atom role={role}>{Number.isNaN(value) ? 'not a number' : formatNumber(value, digits)}</Atom>
  );

  function row(role: Role & keyof Sum, write: (sum: Sum) => ReactNode): ComparedRow[] {
    if (!rightSum) return [];
    const isSame = studentSum?.[role] === rightSum[role];
    const theirs = studentSum ? write(studentSum) : '?';
    const cells = isSame ? [write(rightSum)] : [theirs, write(rightSum)];
    return [{ label: role, role, cells, isCause: studentSum !== null && !isSame }];
  }
  // A few mistakes combine the right scale and draw in the wrong way.
  const isMiscombined = studentSum && studentSum.offset !== studentSum.scale * studentSum.draw;
  const rows: ComparedRow[] = [
    ...row('average', (sum) => writeAverage(sum, decimals)),
    ...row('scale', ({ scale }) => number('scale', scale, Math.max(decimals, decimalsFor(scale)))),
    ...row('draw', ({ draw }) => number('draw', draw, 4)),
    ...(isMiscombined ? row('offset', ({ offset }) => number('offset', offset)) : []),
    {
      label: `height at ${formatPoint(points[0])}`,
      role: 'point',
      cells: [number('point', found), number('point', expected)],
    },
  ];
  return <SideBySide rule={rightSum && RULE()} heads={['Yours', 'Right']} rows={rows} />;
}
