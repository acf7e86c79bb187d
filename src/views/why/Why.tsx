import { useMemo, type ReactElement } from 'react';
import { Control, ViewControls } from '../../stage/controls/Control.tsx';
import { Panel } from '../../stage/Panel.tsx';
import type { Shown } from '../../state/figure.ts';
import type { Drawings } from '../../state/registry.ts';
import type { GeneratedTerrain } from '../../state/terrain.ts';
import { measureDifferences } from '../../terrain/measure/differences.ts';
import { isLevel } from '../../terrain/measure/level.ts';
import { fitExponent } from '../../terrain/measure/powerLaw.ts';
import { CoinFlips } from './CoinFlips.tsx';
import { DifferenceChart } from './DifferenceChart.tsx';
import { Profile } from './Profile.tsx';
import { SlopeChart } from './SlopeChart.tsx';
import './why.css';

export function useDrawings(shown: Shown): Drawings {
  const { field, range, spec } = shown.terrains[0] as GeneratedTerrain;
  const { params } = spec;
  const differences = useMemo(() => measureDifferences(field), [field]);
  const slope = isLevel(range) ? null : fitExponent(differences);
  return {
    charts: [
      {
        label: 'Height difference by distance',
        node: <DifferenceChart {...{ differences, slope }} roughness={params.roughness} />,
      },
      { label: 'Slope by roughness', node: <SlopeChart params={params} slope={slope} /> },
    ],
  };
}

/** Coin-flip walks above, and the same measurement on the reader's terrain below. */
export default function Why({ shown }: { shown: Shown }): ReactElement {
  const { charts } = useDrawings(shown);
  return (
    <div className="view-grid why">
      <CoinFlips />
      <Panel inText place="cut" name="Cut" caption="A cut through your terrain">
        <Profile field={shown.terrains[0].field} />
      </Panel>
      {charts?.[0].node}
      {charts?.[1].node}
      <ViewControls>
        <Control name="flips" />
        <Control name="roughness" />
      </ViewControls>
    </div>
  );
}
