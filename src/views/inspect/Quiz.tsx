import type { ReactElement } from 'react';
import { EXAMPLES } from '../../terrain/inspect/examples.ts';
import type { FindingKind } from '../../terrain/inspect/inspection.ts';
import { answer, openExample } from './actions.ts';
import { FAULTS } from './faults.ts';
import type { InspectedMap } from './state.ts';

const GUESSES = (Object.keys(FAULTS) as FindingKind[]).filter((kind) => FAULTS[kind].guess);

export function Quiz({ map, example }: { map: InspectedMap; example: number }): ReactElement {
  if (map.guess) {
    return (
      <div className="row report-buttons">
        <button
          type="button"
          className="primary"
          onClick={() => openExample((example % EXAMPLES.length) + 1)}
        >
          Next example
        </button>
      </div>
    );
  }
  return (
    <div className="guesses" role="group" aria-label="Your guess">
      {GUESSES.map((kind) => (
        <button key={kind} type="button" onClick={() => answer(map, kind)}>
          {FAULTS[kind].guess}
        </button>
      ))}
      <button type="button" className="bare" onClick={() => answer(map, 'none')}>
        Just tell me
      </button>
    </div>
  );
}
