import { Fragment, type ReactElement, type ReactNode } from 'react';
import { roleOfParent } from '../../panels/roles.ts';
import { writeAssignmentLink } from '../../state/assignmentLink.ts';
import { generate } from '../../terrain/generate.ts';
import type { Assignment } from '../../terrain/homework/assignment.ts';
import { DIRECTIONS } from '../../terrain/neighbours.ts';
import { PORTABLE_SEEDS, portableDraw } from '../../terrain/portable.ts';
import { cornerPoints, iterationCount } from '../../terrain/schedule.ts';
import { formatNumber } from '../../text/numbers.ts';
import { formatPoint } from '../../text/stepNumbers.ts';
import { Heading } from '../../ui/Heading.tsx';
import { explainEdges } from './starters.ts';

export function writeAssignmentAddress(assignment: Assignment): string {
  return new URL(writeAssignmentLink(assignment), location.href).href;
}

const show = (value: number): string => formatNumber(value, 12);

/** What changes with the assignment, and so stands apart from the words that a browser translates. */
function Value({ children }: { children: ReactNode }): ReactElement {
  return <span translate="no">{children}</span>;
}

interface Props {
  assignment: Assignment;
  takesFocus: boolean;
}

/** All that a student needs, in any language. It is what prints. */
export function AssignmentSheet({ assignment, takesFocus }: Props): ReactElement {
  const { size, roughness, amplitude, seed, corners, edges } = assignment;
  const middle = (size - 1) / 2;
  const draw = portableDraw(seed, middle, middle);
  // The first centre is the same at any size, given its draw.
  const centre = generate({ ...assignment, size: 3, draws: new Float64Array(9).fill(draw) });
  const iterations = iterationCount(size);
  return (
    <article className="assignment">
      <Heading cue={takesFocus}>Write diamond-square</Heading>
      <p>
        Fill a grid of{' '}
        <Value>
          {size} × {size}
        </Value>{' '}
        heights, in any language. Everyone uses the same random numbers, so there is one right
        answer, and each point of yours can be checked.
      </p>
      <ol>
        <li>
          <b>Set the corners.</b> With <i translate="no">x</i> across and <i translate="no">y</i>{' '}
          down, they are{' '}
          {cornerPoints(size).map((point, at) => (
            <Fragment key={at}>
              <span className="assignment-corner">
                <b translate="no" data-role={roleOfParent(DIRECTIONS.diamond[at].name)}>
                  {show(corners[at])}
                </b>{' '}
                at <Value>{formatPoint(point)}</Value>
              </span>
              {[', ', ', ', ' and ', '.'][at]}
            </Fragment>
          ))}
        </li>
        <li>
          <b>Diamond.</b> The centre of each square is the average of its four corners, plus{' '}
          <code translate="no">scale × draw(x, y)</code>. The scale starts at{' '}
          <Value>{show(amplitude)}</Value>.
        </li>
        <li>
          <b>Square.</b> The midpoint of each side is the average of its neighbours above, below,
          left and right, plus <code translate="no">scale × draw(x, y)</code>.{' '}
          <span>{explainEdges(edges, String(size - 1))}</span>
        </li>
        {iterations > 1 && (
          <li>
            <b>Repeat</b> on squares half as wide, with the scale multiplied by{' '}
            <Value>
              2<sup>−{show(roughness)}</sup>
            </Value>
            , for <Value>{iterations}</Value> iterations in all.
          </li>
        )}
      </ol>
      <p>The draw runs from −1 to 1. Only its last line needs fractions.</p>
      <pre translate="no">
        {`n = (1723*x + 2971*y + ${seed % PORTABLE_SEEDS}) % 10007
n = (n*n + x) % 10007
n = (n*n + y) % 10007
draw = n / 5003.0 - 1`}
      </pre>
      <p>
        To begin with, <code translate="no">draw{formatPoint({ x: middle, y: middle })}</code> ≈{' '}
        <Value>{formatNumber(draw, 6)}</Value>, and the height there is about{' '}
        <Value>{formatNumber(centre.heights[4], 4)}</Value>. Save one row of the grid to a line,
        with all the decimals you can.
      </p>
      <p className="on-paper">
        Starter files, and a check of your answer:
        <br />
        <code translate="no">{writeAssignmentAddress(assignment)}</code>
      </p>
    </article>
  );
}
