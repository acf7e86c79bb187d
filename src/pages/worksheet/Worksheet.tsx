import { useMemo, useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { useStore } from 'zustand';
import { Control } from '../../stage/controls/Control.tsx';
import { useSetting } from '../../stage/useFigure.ts';
import { ViewLink } from '../../stage/ViewLink.tsx';
import { DEFAULTS, namesIn, pickChanged } from '../../state/settings.ts';
import { LocalOnly } from '../../ui/LocalOnly.tsx';
import { spellNumbers } from '../present/lecture.ts';
import { findNumbers, shelf } from '../teach/shelf.ts';
import { KeyPage, QuestionPage } from './papers.tsx';
import { sheetWithEasyOffsets } from './working.ts';
import './worksheet.css';

export default function Worksheet(): ReactElement {
  const seed = useSetting('seed');
  const corners = useSetting('corners');
  const offsets = useSetting('offsets');
  const numbers = useStore(shelf, (state) => findNumbers(state, 'draft'));
  // A link leaves out four zeros, so they count as no choice at all.
  const own = useMemo(() => {
    const linked = pickChanged({ corners, offsets }, DEFAULTS);
    return namesIn(linked).length > 0 ? linked : pickChanged(spellNumbers(numbers), DEFAULTS);
  }, [corners, offsets, numbers]);
  const sheet = useMemo(() => sheetWithEasyOffsets(seed, own), [seed, own]);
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
        <p>
          Every seed gives a new sheet. Your own corners and offsets are set under{' '}
          <ViewLink view="teach">Teach</ViewLink>. The key prints separately, and links to this copy
          of the lesson.
        </p>
        <LocalOnly />
      </div>
      <QuestionPage sheet={sheet} />
      <KeyPage sheet={sheet} />
    </div>
  );
}
