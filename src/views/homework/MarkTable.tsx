import { useEffect, useRef, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { BYTE_ORDER_MARK, writeMarkTable } from '../../files/marking.ts';
import { ChooseFiles } from '../../ui/ChooseFiles.tsx';
import { Heading } from '../../ui/Heading.tsx';
import { saveBlob } from '../../ui/saveBlob.ts';
import { clearTable, handInFiles, inspectFile, openRow, showPage } from './actions.ts';
import { handedIn, type Entry } from './state.ts';

const SIGNS: Record<string, string> = { correct: '✓', wrong: '✗', unreadable: '?' };

function Row({ entry, isCurrent }: { entry: Entry; isCurrent: boolean }): ReactElement {
  const { file, verdict, x, y, cause, message } = entry.row;
  const row = useRef<HTMLTableRowElement>(null);
  useEffect(() => {
    if (isCurrent) (row.current!.querySelector('button') ?? row.current!).focus();
  }, [isCurrent]);
  const name = <bdi translate="no">{file}</bdi>;
  return (
    <tr ref={row} tabIndex={-1} aria-current={isCurrent || undefined}>
      <th scope="row">
        {verdict === 'unreadable' ? (
          name
        ) : (
          <button type="button" className="homework-link" onClick={() => openRow(entry)}>
            {name}
          </button>
        )}
      </th>
      <td data-verdict={verdict}>
        <span aria-hidden>{SIGNS[verdict]}</span> <span>{verdict}</span>
      </td>
      <td translate="no">{x !== undefined && `(${x}, ${y})`}</td>
      <td>
        {cause && <b>{`${cause.replaceAll('+', ', ')}. `}</b>}
        <span>{`${message} `}</span>
        {entry.isMap && (
          <button type="button" className="homework-link" onClick={() => inspectFile(entry.file)}>
            Inspect it
          </button>
        )}
      </td>
    </tr>
  );
}

export function MarkTable({ entries }: { entries: Entry[] }): ReactElement {
  const lastRow = useStore(handedIn, (state) => state.lastRow);
  const rows = entries.map(({ row }) => row);
  const correct = rows.filter(({ verdict }) => verdict === 'correct').length;
  const save = (): void =>
    saveBlob('marks.csv', new Blob([BYTE_ORDER_MARK, writeMarkTable(rows)], { type: 'text/csv' }));
  return (
    <div className="file-page homework-page mark-table">
      <header className="row">
        <Heading cue={lastRow === null && entries}>
          {`${correct} of ${rows.length} ${correct === 1 ? 'is' : 'are'} correct`}
        </Heading>
        <p className="row homework-buttons">
          <button type="button" className="primary" onClick={save}>
            Save as CSV
          </button>
          <ChooseFiles takesMany onFiles={handInFiles}>
            Add files
          </ChooseFiles>
          <button type="button" onClick={() => showPage(null)}>
            Back to the assignment
          </button>
          <button type="button" onClick={clearTable}>
            Clear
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
          {entries.map((entry) => (
            <Row key={entry.ticket} entry={entry} isCurrent={entry.ticket === lastRow} />
          ))}
        </tbody>
      </table>
    </div>
  );
}
