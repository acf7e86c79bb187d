import { useMemo, type ReactElement } from 'react';
import { BoxedCoast } from '../../panels/map/BoxedCoast.tsx';
import { Control } from '../../stage/controls/Control.tsx';
import { Panel } from '../../stage/Panel.tsx';
import { useSetting } from '../../stage/useAppState.ts';
import { change } from '../../state/actions.ts';
import type { Shown } from '../../state/store.ts';
import type { GeneratedTerrain } from '../../state/terrain.ts';
import { BOX_WIDTHS, coverCoast, findHalfwaySea } from '../../terrain/measure/boxes.ts';
import { isLevel } from '../../terrain/measure/level.ts';
import { formatCount } from '../../text/numbers.ts';
import { CountChart } from './CountChart.tsx';
import { CountTable } from './CountTable.tsx';
import './dimension.css';

/** From large to small, as the chart and the table run. */
const WIDTHS = BOX_WIDTHS.toReversed();

function BoxSlider({ width }: { width: number }): ReactElement {
  return (
    <div className="control">
      <span aria-hidden>Box width</span>
      <input
        type="range"
        aria-label="Box width"
        aria-valuetext={`${width} cells`}
        max={WIDTHS.length - 1}
        value={WIDTHS.indexOf(width)}
        onChange={(event) => change({ box: WIDTHS[event.target.valueAsNumber] })}
      />
      <span aria-hidden>{width} cells</span>
    </div>
  );
}

export default function Dimension({ shown }: { shown: Shown }): ReactElement {
  const { field, range, spec } = shown.terrains[0] as GeneratedTerrain;
  const width = useSetting('box');
  const sea = useMemo(() => (isLevel(range) ? range.low : findHalfwaySea(field)), [field, range]);
  const covers = useMemo(() => coverCoast(field, sea, WIDTHS), [field, sea]);
  const boxes = covers[WIDTHS.indexOf(width)];
  return (
    <div className="view-grid dimension">
      <Panel
        name="Coast"
        caption={
          <span role="status">
            <b>{formatCount(boxes.count)}</b> of {formatCount(boxes.perSide ** 2)} boxes hold some
            coast
          </span>
        }
      >
        <div className="map-holder">
          <div className="map">
            <BoxedCoast field={field} sea={sea} boxes={boxes} />
          </div>
        </div>
      </Panel>
      <CountTable covers={covers} current={boxes} />
      <CountChart covers={covers} current={boxes} roughness={spec.params.roughness} />
      <div className="view-controls">
        <BoxSlider width={width} />
        <Control name="roughness" />
      </div>
    </div>
  );
}
