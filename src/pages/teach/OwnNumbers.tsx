import { useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { CornerBoxes } from '../../stage/controls/CornerBoxes.tsx';
import { offsetList, readSetting } from '../../state/settingKinds.ts';
import { WORKED_EXAMPLE } from '../../terrain/byHand.ts';
import { Switch } from '../../ui/Switch.tsx';
import type { OwnNumbers as Numbers } from '../present/lecture.ts';
import { setNumbers } from './edits.ts';
import { setLinked, shelf } from './shelf.ts';

export const OWN_ID = 'own';

const USUAL = { corners: WORKED_EXAMPLE.corners, offsets: [], isOn: false };

function OffsetsBox({ numbers }: { numbers: Numbers }): ReactElement {
  const stored = numbers.offsets.join();
  const [draft, setDraft] = useState<{ text: string; over: string } | null>(null);
  // What was typed lapses when something else, such as Undo, changes the offsets.
  const typed = draft?.over === stored ? draft.text : null;
  const reading = typed === null ? null : readSetting('offsets', offsetList, typed);
  const problem = reading && 'problem' in reading && reading.problem;
  function type(text: string): void {
    const read = readSetting('offsets', offsetList, text);
    setDraft({ text, over: 'value' in read ? read.value.join() : stored });
    if ('value' in read) setNumbers({ ...numbers, offsets: read.value }, 'offsets');
  }
  return (
    <label className="control">
      <span>Offsets</span>
      <input
        type="text"
        autoComplete="off"
        placeholder="In step order, as in 4,-2,,3"
        aria-invalid={problem ? true : undefined}
        value={typed ?? stored}
        onChange={({ target }) => type(target.value)}
        onBlur={() => problem || setDraft(null)}
      />
      {problem && <span className="problem">{problem}</span>}
    </label>
  );
}

function LinkedNumbers({ linked }: { linked: Numbers }): ReactElement {
  const named = [
    linked.corners && `corners ${linked.corners.join(', ')}`,
    linked.offsets.length > 0 && `offsets ${linked.offsets.join()}`,
  ];
  return (
    <div className="row linked-numbers" role="status">
      <p>{`In place of yours, this tab has a link’s ${named.filter(Boolean).join(' and ')}.`}</p>
      <button type="button" onClick={() => setNumbers(linked)}>
        Make them mine
      </button>
      <button type="button" onClick={() => setLinked(null)}>
        Go back to mine
      </button>
    </div>
  );
}

export function OwnNumbers(): ReactElement {
  const numbers: Numbers = useStore(shelf, ({ draft }) => draft.numbers ?? USUAL);
  const linked = useStore(shelf, (state) => state.linked);
  return (
    <section id={OWN_ID} className="row own-numbers" aria-label="Own numbers">
      <Switch isOn={numbers.isOn} onChange={(isOn) => setNumbers({ ...numbers, isOn })}>
        My own numbers, for the 5 × 5 by hand and the worksheet
      </Switch>
      {numbers.isOn && (
        <>
          <div className="control">
            <span aria-hidden>Corners</span>
            <CornerBoxes
              corners={numbers.corners ?? USUAL.corners}
              onChange={(corners, changed) => setNumbers({ ...numbers, corners }, changed)}
            />
          </div>
          <OffsetsBox numbers={numbers} />
        </>
      )}
      {linked && <LinkedNumbers linked={linked} />}
    </section>
  );
}
