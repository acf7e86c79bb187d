import { use, type ReactElement } from 'react';
import { SeriesKey } from '../../panels/charts/LineChart.tsx';
import { LivePairFormula } from '../../stage/LivePairFormula.tsx';
import { LiveSurface } from '../../stage/LiveSurface.tsx';
import { RoomInText } from '../../stage/Panel.tsx';
import { StageParts } from '../../stage/parts.ts';
import { SidePictures } from '../../stage/SidePictures.tsx';
import { SIDES } from '../../stage/sides.ts';
import { useSetting } from '../../stage/useFigure.ts';
import { chooseRelief, useHeightAxis } from '../../stage/useHeightAxis.ts';
import type { Shown } from '../../state/figure.ts';
import type { Drawings } from '../../state/registry.ts';
import { EDGE_LABELS } from '../../state/settings.ts';
import type { BuiltTerrain } from '../../state/terrain.ts';
import { METHODS } from '../../terrain/methods.ts';
import type { FullParams } from '../../terrain/parameters.ts';
import { chooseRow, CrossSection, matchRow } from './CrossSection.tsx';
import { MIDDLE_ROW, ScaleChart, Scales } from './Scales.tsx';
import '../../stage/sides.css';
import './compare.css';

const NAMES = SIDES.map((side) => `On the ${side}`);
/** Between these, land is neither jagged nor smooth, except beside another. */
const JAGGED_BELOW = 1;
const SMOOTH_FROM = 1.5;

function describeLook(own: FullParams, other: FullParams): string | false {
  if (own.roughness === other.roughness || own.amplitude === 0) return false;
  if (own.roughness < other.roughness)
    return own.roughness < JAGGED_BELOW ? 'jagged' : 'less smooth';
  return own.roughness >= SMOOTH_FROM ? 'smooth' : 'less jagged';
}

/** Names a side by its roughness, and by whatever else sets it apart from the other. */
function nameSide(own: FullParams, other: FullParams, statesLook: boolean): string {
  const differences = [
    own.method !== other.method && METHODS[own.method].label,
    own.edges !== other.edges && EDGE_LABELS[own.edges].toLowerCase(),
  ].filter(Boolean);
  const look = statesLook && describeLook(own, other);
  return [`Roughness ${own.roughness}`, ...differences].join(', ') + (look ? `: ${look}` : '');
}

function findIteration({ terrains, snapshots }: Shown): number | undefined {
  const step = snapshots.find((snapshot) => snapshot.step)?.step;
  return step?.iteration ?? terrains.find((terrain) => terrain.kind === 'octaves')?.spec.count;
}

export function useDrawings(shown: Shown, at: number): Drawings {
  const { terrains, snapshots } = shown;
  const [left, right] = terrains as BuiltTerrain[];
  const axis = useHeightAxis(terrains);
  const slice = useSetting('slice');
  const { size } = left.spec.params;
  const row = chooseRow(snapshots, slice ?? MIDDLE_ROW, size);
  const cut = slice === null ? undefined : matchRow(row, size, snapshots[at]);
  const keys = [
    nameSide(left.spec.params, right.spec.params, false),
    nameSide(right.spec.params, left.spec.params, false),
  ];
  const scales = <ScaleChart left={left} right={right} iteration={findIteration(shown)} />;
  return {
    formula: <LivePairFormula shown={shown} names={NAMES} fillsRoom />,
    charts: [
      { label: 'Scale by iteration', keys, node: scales },
      { label: 'Cross-section', keys, node: <CrossSection {...{ snapshots, row, size, axis }} /> },
    ],
    surface: (
      <LiveSurface snapshot={snapshots[at]} relief={chooseRelief(axis)} {...{ axis, cut }} />
    ),
    isSurfaceMain: useSetting('panel') !== 'grid',
  };
}

export default function Compare({ shown }: { shown: Shown }): ReactElement {
  const { terrains, snapshots } = shown;
  const axis = useHeightAxis(terrains);
  const panel = useSetting('panel');
  const slice = useSetting('slice');
  const isInText = use(RoomInText) !== null;
  const isLog = useSetting('axis') === 'log';
  const params = terrains.map((terrain) => (terrain as BuiltTerrain).spec.params);
  const [{ size }] = params;
  const row = slice === null ? null : chooseRow(snapshots, slice, size);
  // Without the scales, as when a class is asked to guess, nothing gives the answer.
  const hasScales =
    use(StageParts).includes('scales') && panel !== 'surface' && panel !== 'formula';

  return (
    <div className="view-grid sides compare">
      <SidePictures
        shown={shown}
        axis={axis}
        relief={chooseRelief(axis)}
        cuts={row === null ? undefined : snapshots.map((side) => matchRow(row, size, side))}
        captions={SIDES.map((side, at) => (
          <b key={side}>
            {(row !== null || isLog) && <SeriesKey index={at} />}
            <span>{nameSide(params[at], params[1 - at], hasScales)}</span>
          </b>
        ))}
      />
      {panel !== 'surface' && <LivePairFormula shown={shown} names={NAMES} fillsRoom={isInText} />}
      {hasScales && (
        <Scales left={terrains[0]} right={terrains[1]} iteration={findIteration(shown)} />
      )}
      {row !== null && <CrossSection snapshots={snapshots} row={row} size={size} axis={axis} />}
    </div>
  );
}
