import { range } from 'd3-array';
import type { ReactElement } from 'react';
import { useFigureState } from '../../stage/useFigure.ts';
import { countPlacedIn } from '../../state/specs.ts';
import { halfAt, iterationCount, phaseStart, sideAfter } from '../../terrain/schedule.ts';
import { formatCount } from '../../text/numbers.ts';

const MOST_NUMBERED_GAPS = 16;
const MOST_POSTS = 65;

/** One side of the figure's grid, after its last whole iteration, with the gaps counted. */
export function Fence(): ReactElement {
  const iterations = useFigureState((state) =>
    range(1, iterationCount(state.gridSize) + 1).findLast(
      (iteration) => phaseStart(iteration + 1) <= countPlacedIn(state),
    ),
  );
  const posts = sideAfter(iterations ?? 0);
  const gaps = posts - 1;
  return (
    <figure className="fence">
      <div aria-hidden translate="no">
        {range(Math.min(posts, MOST_POSTS) - 1).map((gap) => (
          <span key={gap}>{gaps <= MOST_NUMBERED_GAPS && gap + 1}</span>
        ))}
      </div>
      <figcaption>{`${formatCount(gaps)} ${gaps > 1 ? 'gaps' : 'gap'} along a side, so ${formatCount(posts)} points`}</figcaption>
    </figure>
  );
}

export function HalvingTable({ size }: { size: number }): ReactElement {
  return (
    <table>
      <caption>{`Filling a ${size} × ${size} grid`}</caption>
      <thead>
        <tr>
          {['Iteration', 'Width of a square', 'New points', 'Known per side'].map((head) => (
            <th key={head} scope="col">
              {head}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {range(1, iterationCount(size) + 1).map((iteration) => (
          <tr key={iteration}>
            <th scope="row">{iteration}</th>
            <td>{2 * halfAt(size, iteration)}</td>
            <td>{formatCount(phaseStart(iteration + 1) - phaseStart(iteration))}</td>
            <td>{sideAfter(iteration)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
