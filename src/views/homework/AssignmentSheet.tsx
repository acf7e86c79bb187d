import { Fragment, type ReactElement } from 'react';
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
import { EDGE_INSTRUCTIONS } from './starters.ts';

export function writeAssignmentAddress(assignment: Assignment): string {
  return new URL(writeAssignmentLink(assignment), location.href).href;
}

const show = (value: number): string => formatNumber(value, 12);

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
        Fill a grid of {size} × {size} heights, in any language. Everyone uses the same random
        numbers, so there is one right answer, and each point of yours can be checked.
      </p>
      <ol>
        <li>
          <b>Set the corners.</b> With <i>x</i> across and <i>y</i> down, they are{' '}
          {cornerPoints(size).map((point, at) => (
            <Fragment key={at}>
              <span className="assignment-corner">
                <b data-role={roleOfParent(DIRECTIONS.diamond[at].name)}>{show(corners[at])}</b> at{' '}
                {formatPoint(point)}
              </span>
              {[', ', ', ', ' and ', '.'][at]}
            </Fragment>
          ))}
        </li>
        <li>
          <b>Diamond.</b> The centre of each square is the average of its four corners, plus{' '}
          <code>scale × draw(x, y)</code>. The scale starts at {show(amplitude)}.
        </li>
        <li>
          <b>Square.</b> The midpoint of each side is the average of its neighbours above, below,
          left and right, plus <code>scale × draw(x, y)</code>.{' '}
          {EDGE_INSTRUCTIONS[edges].replace('SIZE - 1', String(size - 1))}
        </li>
        {iterations > 1 && (
          <li>
            <b>Repeat</b> on squares half as wide, with the scale multiplied by 2
            <sup>−{show(roughness)}</sup>, for {iterations} iterations in all.
          </li>
        )}
      </ol>
      <p>The draw runs from −1 to 1. Only its last line needs fractions.</p>
      <pre>
        {`n = (1723*x + 2971*y + ${seed % PORTABLE_SEEDS}) % 10007
n = (n*n + x) % 10007
n = (n*n + y) % 10007
draw = n / 5003.0 - 1`}
      </pre>
      <p>
        To begin with, <code>draw{formatPoint({ x: middle, y: middle })}</code> ≈{' '}
        {formatNumber(draw, 6)}, and the height there is about {formatNumber(centre.heights[4], 4)}.
        Save one row of the grid to a line, with all the decimals you can.
      </p>
      <p className="on-paper">
        Starter files, and a check of your answer:
        <br />
        <code>{writeAssignmentAddress(assignment)}</code>
      </p>
    </article>
  );
}
