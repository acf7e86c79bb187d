import { useMemo, type ReactElement } from 'react';
import { BoxedCoast } from '../../panels/map/BoxedCoast.tsx';
import { Control, ViewControls } from '../../stage/controls/Control.tsx';
import { Panel } from '../../stage/Panel.tsx';
import { useSetting, useFigure } from '../../stage/useFigure.ts';
import type { Shown } from '../../state/figure.ts';
import type { Drawings } from '../../state/registry.ts';
import type { GeneratedTerrain } from '../../state/terrain.ts';
import { BOX_WIDTHS, coverCoast, findHalfwaySea, type Boxes } from '../../terrain/measure/boxes.ts';
import { isLevel } from '../../terrain/measure/level.ts';
import { formatCount } from '../../text/numbers.ts';
import { CountChart } from './CountChart.tsx';
import { CountTable } from './CountTable.tsx';
import './dimension.css';

/** From large to small, as the chart and the table run. */
const WIDTHS = BOX_WIDTHS.toReversed();

function BoxSlider({ width, perSide }: Boxes): ReactElement {
  const { change } = useFigure();
  return (
    <div className="control">
      <span aria-hidden>Boxes</span>
      <input
        type="range"
        aria-label="Boxes"
        aria-valuetext={`${perSide} a side`}
        max={WIDTHS.length - 1}
        value={WIDTHS.indexOf(width)}
        onChange={(event) => change({ box: WIDTHS[event.target.valueAsNumber] })}
      />
      <span aria-hidden>{`${perSide} a side`}</span>
    </div>
  );
}

export function useDrawings(shown: Shown): Drawings & { covers: Boxes[]; boxes: Boxes } {
  const { field, range, spec } = shown.terrains[0] as GeneratedTerrain;
  const width = useSetting('box');
  const sea = useMemo(() => (isLevel(range) ? range.low : findHalfwaySea(field)), [field, range]);
  const covers = useMemo(() => coverCoast(field, sea, WIDTHS), [field, sea]);
  const boxes = covers[WIDTHS.indexOf(width)];
  const map = (
    <div className="map-holder">
      <div className="map">
        <BoxedCoast field={field} sea={sea} boxes={boxes} />
      </div>
    </div>
  );
  const chart = <CountChart covers={covers} current={boxes} roughness={spec.params.roughness} />;
  return {
    covers,
    boxes,
    picture: { label: 'Coast', node: map },
    charts: [{ label: 'Slope of the count', node: chart }],
  };
}

export default function Dimension({ shown }: { shown: Shown }): ReactElement {
  const { covers, boxes, picture, charts } = useDrawings(shown);
  return (
    <div className="view-grid dimension">
      <Panel
        place="coast"
        name="Coast"
        caption={
          <span role="status">
            <b>{formatCount(boxes.count)}</b>{' '}
            <span>{`of ${formatCount(boxes.perSide ** 2)} boxes hold some coast`}</span>
          </span>
        }
      >
        {picture?.node}
      </Panel>
      <CountTable covers={covers} current={boxes} />
      {charts?.[0].node}
      <ViewControls>
        <BoxSlider {...boxes} />
        <Control name="roughness" />
      </ViewControls>
    </div>
  );
}
