import { memo, useMemo, type ReactElement } from 'react';
import { WalkChart } from '../../panels/charts/WalkChart.tsx';
import { Panel } from '../../stage/Panel.tsx';
import { useSetting } from '../../stage/useFigure.ts';
import { flipWalks, WALK_COUNT } from '../../terrain/measure/walks.ts';
import { formatCount, formatFixed } from '../../text/numbers.ts';

export const CoinFlips = memo(function CoinFlips(): ReactElement {
  const seed = useSetting('seed');
  const flips = useSetting('flips');
  const walks = useMemo(() => flipWalks(seed), [seed]);
  const share = walks.spreads[flips / 2] / walks.spreads[flips];
  return (
    <Panel
      place="walks"
      name="Walks"
      caption={
        <>
          <span>{`${formatCount(WALK_COUNT)} coin-flip walks`}</span>
          <span role="status" data-answer>
            Half-way: <b>{formatFixed(share, 2)}</b> of the spread
          </span>
        </>
      }
    >
      <WalkChart walks={walks} flips={flips} />
    </Panel>
  );
});
