import type { ReactElement } from 'react';
import { writeMarkTable, type MarkRow } from '../../files/marking.ts';
import { Heading } from '../../ui/Heading.tsx';
import { saveBlob } from '../../ui/saveBlob.ts';
import { goBack, openRow } from './actions.ts';

const SIGNS: Record<string, string> = { correct: '✓', wrong: '✗', unreadable: '?' };
/** Tells Excel that the file is UTF-8. */
const BYTE_ORDER_MARK = '\uFEFF';

export function MarkTable({ files, rows }: { files: File[]; rows: MarkRow[] }): ReactElement {
  const correct = rows.filter(({ verdict }) => verdict === 'correct').length;
  const save = (): void =>
    saveBlob('marks.csv', new Blob([BYTE_ORDER_MARK, writeMarkTable(rows)], { type: 'text/csv' }));
  return (
    <div className="file-page homework-page mark-table">
      <header className="row">
        <Heading cue={rows}>
          {correct} of {rows.length} {correct === 1 ? 'is' : 'are'} correct
        </Heading>
        <p className="row homework-buttons">
          <button type="button" onClick={save}>
            Save as CSV
          </button>
          <button type="button" onClick={goBack}>
            Back to the assignment
          </button>
        </p>
      </header>
      <table>
        <thead>
          <tr>
            {['File', 'Verdict', 'First wrong point', 'Cause'].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ file, verdict, x, y, cause, message }, at) => (
            <tr key={at}>
              <th scope="row">
                {verdict === 'unreadable' ? (
                  <bdi>{file}</bdi>
                ) : (
                  <button
                    type="button"
                    className="homework-link"
                    onClick={() => openRow(files[at])}
                  >
                    <bdi>{file}</bdi>
                  </button>
                )}
              </th>
              <td data-verdict={verdict}>
                <span aria-hidden>{SIGNS[verdict]}</span> {verdict}
              </td>
              <td>{x !== undefined && `(${x}, ${y})`}</td>
              <td>
                {cause && <b>{cause.replaceAll('+', ', ')}. </b>}
                {message}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
