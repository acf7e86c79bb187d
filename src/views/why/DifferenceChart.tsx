import type { ReactElement } from 'react';
import { LineChart } from '../../panels/charts/LineChart.tsx';
import { Panel } from '../../stage/Panel.tsx';
import type { Point } from '../../terrain/heightfield.ts';
import { DISTANCES } from '../../terrain/measure/differences.ts';
import { formatFixed, formatNumber, formatRough } from '../../text/numbers.ts';

const [NEAREST, FURTHEST] = [DISTANCES[0], DISTANCES[DISTANCES.length - 1]];
/** Leaves room above a slope of 1, for a line that the terrain cannot follow. */
const TOP = 30;

/** A line from the first point, as far as the side or the top of the chart. */
function drawSlope(slope: number): Point[] {
  const stretch = Math.min(FURTHEST / NEAREST, TOP ** (1 / slope));
  return [1, stretch].map((times) => ({ x: NEAREST * times, y: times ** slope }));
}

interface Props {
  differences: Point[];
  /** Null on level ground. */
  slope: number | null;
  roughness: number;
}

export function DifferenceChart({ differences, slope, roughness }: Props): ReactElement {
  // As multiples of the first, they fit axes that hold still, so a steeper line looks steeper.
  const growth = differences.map(({ x, y }) => ({ x, y: y / differences[0].y }));
  const hasRoomForBothLabels = roughness < 0.75 || roughness > 1.75;
  return (
    <Panel
      inText
      place="height"
      name="Height difference by distance"
      caption={
        <>
          <span>Height difference</span>
          {slope !== null && (
            <span role="status">
              slope <b>{formatFixed(slope, 2)}</b>
            </span>
          )}
        </>
      }
    >
      {slope === null ? (
        <p className="stand-in">
          Level ground has no differences. Raise the amplitude in Settings.
        </p>
      ) : (
        <LineChart
          description={`On logarithmic axes: ${differences.map(({ x, y }) => `${formatRough(y)} at distance ${x}`).join(', ')}.`}
          series={[growth]}
          yRange={{ low: 1, high: TOP }}
          logYTicks={DISTANCES.map((distance) => distance / NEAREST)}
          yPrefix="×"
          xLabel="distance"
          guides={[
            { label: hasRoomForBothLabels ? 'a ramp' : undefined, points: drawSlope(1) },
            {
              label: `slope r = ${formatNumber(roughness)}`,
              points: drawSlope(roughness),
              isTheory: true,
            },
          ]}
          log
          logX
          discrete
        />
      )}
    </Panel>
  );
}
