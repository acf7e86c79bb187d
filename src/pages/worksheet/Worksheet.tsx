import { useMemo, useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { sheetFor } from '../exercises/sheet.ts';
import { Control } from '../../stage/controls/Control.tsx';
import { useSetting } from '../../stage/useAppState.ts';
import { areChosen, OwnNumbers } from './OwnNumbers.tsx';
import { KeyPage, QuestionPage } from './papers.tsx';
import './worksheet.css';

export default function Worksheet(): ReactElement {
  const seed = useSetting('seed');
  const corners = useSetting('corners');
  const offsets = useSetting('offsets');
  const sheet = useMemo(
    () => sheetFor(seed, areChosen(corners) ? { corners, offsets } : { offsets }),
    [seed, corners, offsets],
  );
  const [printed, setPrinted] = useState<'sheet' | 'key'>('sheet');
  function print(paper: typeof printed): void {
    flushSync(() => setPrinted(paper));
    // The browser's own Print gives the sheet, so that the key is never copied by accident.
    window.addEventListener('afterprint', () => setPrinted('sheet'), { once: true });
    window.print();
  }
  return (
    <div className="worksheet" data-printed={printed}>
      <div className="row worksheet-bar">
        <Control name="seed" />
        <button type="button" onClick={() => print('key')}>
          Print the key
        </button>
        <button type="button" className="primary" onClick={() => print('sheet')}>
          Print
        </button>
        <OwnNumbers label="My own corners and offsets" corners={sheet.settings.corners} />
        <p>
          Every seed gives a new sheet. The key, below it, prints separately. It links to this copy
          of the lesson, so print it from an address that your class can reach.
        </p>
      </div>
      <QuestionPage sheet={sheet} />
      <KeyPage sheet={sheet} />
    </div>
  );
}
