import { Fragment, type ComponentProps, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { LAND } from '../../../content/land/credit.ts';
import { byIteration } from '../../panels/charts/LineChart.tsx';
import { LivePairFormula } from '../../stage/LivePairFormula.tsx';
import { LiveSurface } from '../../stage/LiveSurface.tsx';
import { OffsetChart } from '../../stage/OffsetChart.tsx';
import { SidePictures } from '../../stage/SidePictures.tsx';
import { useSetting } from '../../stage/useFigure.ts';
import { useHeightAxis } from '../../stage/useHeightAxis.ts';
import type { Shown } from '../../state/figure.ts';
import type { Drawings } from '../../state/registry.ts';
import { stepCount } from '../../terrain/schedule.ts';
import type { LandPair } from './pair.ts';
import { Rain } from './Rain.tsx';
import { landPair } from './state.ts';
import { usePair } from './usePair.ts';
import '../../stage/sides.css';
import './land.css';

const NAMES = ['Real', 'Generated'];
/** In true proportion the hills would be too low to read. */
const EXAGGERATION = 4;
const { eastWest, northSouth } = LAND.cellMetres;
const WIDTH_METRES = (LAND.size - 1) * Math.sqrt(eastWest * northSouth);

interface Props {
  shown: Shown;
  pair: LandPair;
}

function useLook({ terrains }: Shown): Omit<ComponentProps<typeof LiveSurface>, 'snapshot'> {
  const axis = useHeightAxis(terrains);
  const relief = (EXAGGERATION * (axis.high - axis.low)) / WIDTH_METRES;
  return { axis, relief, water: false, unit: 'm' };
}

function Offsets({ shown: { snapshots }, pair }: Props): ReactElement {
  return (
    <OffsetChart
      series={pair.sides.map(({ offsets }, at) => ({
        name: NAMES[at],
        // The first iteration has one point off the border, and one offset is no average.
        points: byIteration(offsets.map(({ rms }) => rms)).slice(1),
      }))}
      iteration={snapshots[0].step?.iteration}
      unit="metres"
    />
  );
}

export function useDrawings(shown: Shown, at: number): Drawings {
  const snapshot = shown.snapshots[at];
  const pair = useStore(landPair) as LandPair;
  return {
    formula: snapshot.step && <LivePairFormula shown={shown} names={NAMES} />,
    charts: [{ label: 'Offsets by iteration', node: <Offsets shown={shown} pair={pair} /> }],
    surface: <LiveSurface snapshot={snapshot} {...useLook(shown)} />,
    isSurfaceMain: useSetting('panel') !== 'grid',
  };
}

function Sides({ shown, pair }: Props): ReactElement {
  const { snapshots } = shown;
  const look = useLook(shown);
  const { roughness, amplitude, seed } = pair.params;
  const headings = [
    [LAND.name, `Matplotlib’s sample data. Both drawn ${EXAGGERATION}× too tall`],
    ['Diamond-square', `Roughness ${roughness}, amplitude ${amplitude}\u00a0m, seed ${seed}`],
  ];
  return (
    <div className="view-grid sides land">
      <SidePictures
        shown={shown}
        {...look}
        captions={headings.map(([name, detail]) => (
          <Fragment key={name}>
            <b>{name}</b> <span>{detail}</span>
          </Fragment>
        ))}
      />
      <LivePairFormula shown={shown} names={NAMES} />
      <Offsets shown={shown} pair={pair} />
      <Rain
        sides={pair.sides}
        names={NAMES}
        isFinished={snapshots[0].placed === stepCount(LAND.size)}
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
