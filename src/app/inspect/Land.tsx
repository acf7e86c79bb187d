import { useState, type ReactElement } from 'react';
import { LAND } from '../../../content/land/credit.ts';
import { createOrbit } from '../../panels/surface/orbit.ts';
import type { Shown } from '../../state/store.ts';
import { stepCount } from '../../terrain/schedule.ts';
import { SIDES } from '../stage/panelNames.ts';
import { SidePanels } from '../stage/SidePanels.tsx';
import { useScale } from '../stage/useScale.ts';
import { useSetting } from '../useAppState.ts';
import type { Pair } from './land/pair.ts';
import { Rain } from './land/Rain.tsx';
import { usePair } from './land/usePair.ts';
import { byIteration, OffsetChart } from './OffsetChart.tsx';
import '../exhibits/compare.css';
import './land/land.css';

const NAMES = ['Real', 'Generated'];
/** In true proportion the hills would be too low to read. */
const EXAGGERATION = 4;
const { eastWest, northSouth } = LAND.cellMetres;
const WIDTH_METRES = (LAND.size - 1) * Math.sqrt(eastWest * northSouth);

function Sides({ shown, pair }: { shown: Shown; pair: Pair }): ReactElement {
  const { terrains, moments } = shown;
  const scale = useScale(terrains);
  const panel = useSetting('panel');
  const [orbit] = useState(createOrbit);
  const { roughness, amplitude, seed } = pair.params;
  const headings = [
    [LAND.name, `Matplotlib’s sample data. Both drawn ${EXAGGERATION}× too tall`],
    ['Diamond-square', `Roughness ${roughness}, amplitude ${amplitude} m, seed ${seed}`],
  ];
  return (
    <div className="compare land" data-enlarged={panel}>
      {SIDES.map((side, at) => (
        <div key={side} className="compare-side" role="group" aria-label={`${NAMES[at]} land`}>
          <p className="land-heading">
            <b>{headings[at][0]}</b> {headings[at][1]}
          </p>
          <SidePanels
            side={side}
            terrain={terrains[at]}
            moment={moments[at]}
            scale={scale}
            relief={(EXAGGERATION * (scale.high - scale.low)) / WIDTH_METRES}
            orbit={orbit}
            water={false}
            unit="m"
          />
        </div>
      ))}
      <OffsetChart
        series={pair.sides.map(({ offsets }, at) => ({
          name: NAMES[at],
          // The first iteration has one point off the border, and one offset is no average.
          points: byIteration(offsets.map(({ rms }) => rms)).slice(1),
        }))}
        iteration={moments[0].step?.iteration}
        unit="metres"
      />
      <Rain
        sides={pair.sides}
        names={NAMES}
        isFinished={moments[0].placed === stepCount(LAND.size)}
      />
    </div>
  );
}

/** Real land beside a generated terrain of like roughness and height. */
export default function Land({ shown }: { shown: Shown }): ReactElement {
  const pair = usePair(useSetting('seed'));
  return pair && shown.terrains.length > 0 ? (
    <Sides shown={shown} pair={pair} />
  ) : (
    <p className="stand-in">Measuring the land…</p>
  );
}
