import type { ReactElement } from 'react';
import { ReliefMap } from '../../panels/map/ReliefMap.tsx';
import type { Shown } from '../../state/figure.ts';
import type { Drawings } from '../../state/registry.ts';
import { measureSeam } from '../../terrain/heightfield.ts';
import { formatRough } from '../../text/numbers.ts';
import { Control, ViewControls } from '../../stage/controls/Control.tsx';
import { Panel } from '../../stage/Panel.tsx';
import { useHeightAxis } from '../../stage/useHeightAxis.ts';
import './tiles.css';

const TILES = 3;

export function useDrawings({ terrains }: Shown): Drawings {
  const node = (
    <div className="map-holder">
      <div className="map">
        <ReliefMap field={terrains[0].field} axis={useHeightAxis(terrains)} tiles={TILES} />
      </div>
    </div>
  );
  return { picture: { label: 'Tiled map', node } };
}

export default function Tiles({ shown }: { shown: Shown }): ReactElement {
  const [{ field }] = shown.terrains;
  const seam = measureSeam(field);
  const verdict =
    seam === 0
      ? 'opposite borders are identical'
      : `the tallest cliff at a seam is ${formatRough(seam)}`;
  return (
    <div className="view-grid tiles">
      <Panel
        place="tiled"
        name="Tiled map"
        caption={<span role="status">{`${TILES} × ${TILES} copies: ${verdict}`}</span>}
      >
        {useDrawings(shown).picture?.node}
      </Panel>
      <ViewControls>
        <Control name="edges" />
        <Control name="seed" />
      </ViewControls>
    </div>
  );
}
