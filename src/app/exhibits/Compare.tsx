import { useMemo, useState, type ReactElement } from 'react';
import { SeriesKey } from '../../panels/charts/LineChart.tsx';
import { createOrbit } from '../../panels/surface/orbit.ts';
import { DEFAULTS } from '../../state/settings.ts';
import type { Shown } from '../../state/store.ts';
import { fractalDimension } from '../../terrain/artefacts.ts';
import { isNoise } from '../../terrain/methods.ts';
import type { FullParams } from '../../terrain/parameters.ts';
import { formatNumber } from '../../text/numbers.ts';
import { Control } from '../controls/Control.tsx';
import { SidePanels } from '../stage/SidePanels.tsx';
import { reliefOf, useScale } from '../stage/useScale.ts';
import { useSetting } from '../useAppState.ts';
import { CrossSection, rowOf } from './CrossSection.tsx';
import { ScaleChart } from './ScaleChart.tsx';
import './compare.css';

const SIDES = [
  { name: 'left', roughness: 'roughness', method: 'method', edges: 'edges' },
  { name: 'right', roughness: 'roughness2', method: 'method2', edges: 'edges2' },
] as const;

function dimensionOf({ roughness, amplitude }: FullParams): string {
  const dimension = fractalDimension(roughness);
  if (amplitude === 0) return 'No noise';
  if (dimension === null) return 'No limiting surface';
  return dimension > 2
    ? `Fractal: dimension ${formatNumber(dimension, 4)} in theory`
    : 'Not fractal: dimension 2';
}

export default function Compare({ shown: { terrains, moments } }: { shown: Shown }): ReactElement {
  const scale = useScale(terrains);
  const panel = useSetting('panel');
  const [orbit] = useState(createOrbit);
  const [left, right] = terrains.map(({ recipe }) => recipe?.params as FullParams);
  const params = useMemo(() => [left, right], [left, right]);
  const step = moments.find((moment) => moment.step)?.step;
  const row = rowOf(moments, useSetting('slice'));
  const octaves = terrains.find((_, side) => isNoise(params[side].method))?.recipe?.octaves;

  const isPlain = params.every(
    ({ method, edges }) => method === DEFAULTS.method && edges === DEFAULTS.edges,
  );

  return (
    <div className="compare" data-enlarged={panel} data-plain={isPlain || undefined}>
      {SIDES.map((side, at) => (
        <div
          key={side.name}
          className="compare-side"
          role="group"
          aria-label={`The ${side.name} terrain`}
        >
          <div className="compare-controls">
            <Control name={side.roughness} />
            <Control name={side.method} />
            <Control name={side.edges} />
          </div>
          <SidePanels
            side={side.name}
            terrain={terrains[at]}
            moment={moments[at]}
            scale={scale}
            relief={reliefOf(scale)}
            orbit={orbit}
            cut={row}
            beside={step}
            caption={
              <>
                <SeriesKey index={at} /> {dimensionOf(params[at])}
              </>
            }
          />
        </div>
      ))}
      <ScaleChart params={params} iteration={step?.iteration ?? octaves?.count} />
      <CrossSection moments={moments} row={row} scale={scale} />
    </div>
  );
}
