import { use, useMemo, type ReactElement } from 'react';
import { ReliefMap } from '../../panels/map/ReliefMap.tsx';
import { Control, ViewControls } from '../../stage/controls/Control.tsx';
import { Panel } from '../../stage/Panel.tsx';
import { StageParts } from '../../stage/parts.ts';
import { useSetting } from '../../stage/useFigure.ts';
import type { Shown } from '../../state/figure.ts';
import type { Drawings } from '../../state/registry.ts';
import { artefactRatios } from '../../terrain/artefacts.ts';
import type { Heightfield } from '../../terrain/heightfield.ts';
import { METHOD_NAMES, METHODS } from '../../terrain/methods.ts';
import './artefacts.css';

function LitMap({ field }: { field: Heightfield }): ReactElement {
  return (
    <div className="map-holder">
      <div className="map">
        <ReliefMap field={field} bearing={useSetting('light')} />
      </div>
    </div>
  );
}

export function useDrawings({ terrains }: Shown, at: number): Drawings {
  const { label } = METHODS[METHOD_NAMES[at]];
  return { picture: { label, node: <LitMap field={terrains[at].field} /> } };
}

function Specimen({ label, field }: { label: string; field: Heightfield }): ReactElement {
  const { spike, crease } = useMemo(() => artefactRatios(field), [field]);
  const ratio = (value: number | null): ReactElement => <b>{value?.toFixed(1) ?? 'none'}</b>;
  return (
    <Panel place="specimen" name={label} caption={<b>{label}</b>}>
      <LitMap field={field} />
      <p className="ratios">
        <span>Spike {ratio(spike)}</span> <span>Crease {ratio(crease)}</span>
      </p>
    </Panel>
  );
}

export default function Artefacts({ shown }: { shown: Shown }): ReactElement {
  return (
    <div className="view-grid artefacts">
      <div className="specimens">
        {METHOD_NAMES.map((method, at) => (
          <Specimen key={method} label={METHODS[method].label} field={shown.terrains[at].field} />
        ))}
      </div>
      {/* In the lesson, the text says this. */}
      {use(StageParts).includes('controls') && (
        <div className="ratio-notes">
          <p>
            <b>Spike</b> is how many times more sharply the ground bends at the points of the first
            three iterations than elsewhere.
          </p>
          <p>
            <b>Crease</b> is how many times more it bends across their grid lines than along them.
            For both, 1 means that the grid leaves no mark. The light’s bearing is in degrees,
            clockwise from north.
          </p>
        </div>
      )}
      <ViewControls>
        <Control name="roughness" />
        <Control name="light" />
      </ViewControls>
    </div>
  );
}
