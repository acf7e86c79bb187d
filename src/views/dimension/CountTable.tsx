import type { ReactElement } from 'react';
import { Panel } from '../../stage/Panel.tsx';
import type { Boxes } from '../../terrain/measure/boxes.ts';
import { formatCount, formatFixed } from '../../text/numbers.ts';

export function CountTable({ covers, current }: { covers: Boxes[]; current: Boxes }): ReactElement {
  const rows = {
    'A side': covers.map(({ perSide }) => perSide),
    Coast: covers.map(({ count }) => formatCount(count)),
    Growth: covers.map(({ count }, at) =>
      at > 0 && count > 0 ? `× ${formatFixed(count / covers[at - 1].count, 1)}` : '–',
    ),
  };
  return (
    <Panel isAnswer inText place="counts" name="Counts">
      <table>
        <tbody>
          {Object.entries(rows).map(([name, cells]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {cells.map((cell, at) => (
                <td key={at} aria-current={covers[at] === current}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}
