import type { ReactElement, ReactNode } from 'react';
import type { Role } from '../roles.ts';

export interface ComparedRow {
  label: string;
  role?: Role;
  /** One cell is what both sides share. */
  cells: readonly ReactNode[];
  /** Singles the row out as the cause of the difference. */
  isCause?: boolean;
}

interface Props {
  /** The formula that both sides follow. */
  rule: ReactNode;
  heads: readonly ReactNode[];
  rows: ComparedRow[];
}

/** Two sums by one formula, with only what differs set side by side. It fills its positioned parent. */
export function SideBySide({ rule, heads, rows }: Props): ReactElement {
  return (
    <div className="formula side-by-side">
      <div className="formula-terms" tabIndex={0}>
        <div className="maths side-rule" translate="no">
          {rule}
        </div>
        <table>
          <thead>
            <tr>
              <td />
              {heads.map((head, at) => (
                <th key={at} scope="col">
                  {head}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ label, role, cells, isCause }, row) => (
              <tr key={row} data-cause={isCause || undefined}>
                <th scope="row" data-role={role}>
                  {label}
                </th>
                {cells.map((cell, at) => (
                  <td key={at} className="maths" colSpan={heads.length / cells.length}>
                    <span translate="no">{cell}</span>
                    {cells.length === 1 && <small> on both sides</small>}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}
