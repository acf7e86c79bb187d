import type { ReactElement } from 'react';
import { LineChart, SeriesKey } from '../../panels/charts/LineChart.tsx';
import { Panel } from '../../stage/Panel.tsx';
import type { Point } from '../../terrain/heightfield.ts';
import { fitDimension, predictCoastDimension, type Boxes } from '../../terrain/measure/boxes.ts';
import { formatFixed, formatNumber } from '../../text/numbers.ts';

interface Props {
  /** From the largest boxes to the smallest. */
  covers: Boxes[];
  current: Boxes;
  roughness: number;
}

function plot({ perSide, count }: Boxes): Point {
  return { x: perSide, y: count };
}

export function CountChart({ covers, current, roughness }: Props): ReactElement {
  const measured = fitDimension(covers);
  const theory = predictCoastDimension(roughness);
  const points = covers.map(plot);
  const [first, last] = [points[0], points[points.length - 1]];
  const drawSlope = (slope: number): Point[] => [
    first,
    { x: last.x, y: first.y * (last.x / first.x) ** slope },
  ];
  return (
    <Panel
      isAnswer
      inText
      place="count-slope"
      name="Slope of the count"
      caption={
        <div role="status">
          <p>
            <SeriesKey index={0} /> Measured slope{' '}
            <b>{measured === null ? 'none' : formatFixed(measured, 2)}</b>
          </p>
          <p>
            <SeriesKey index={1} />{' '}
            <span>
              {roughness > 1
                ? 'The limit in theory:'
                : `The limit in theory: 2\u00a0−\u00a0${formatNumber(roughness)}\u00a0=`}
            </span>{' '}
            <b>{formatNumber(theory)}</b>
          </p>
        </div>
      }
    >
      {measured === null ? (
        <p className="stand-in">Level ground has no coast. Raise the amplitude in Settings.</p>
      ) : (
        <LineChart
          description="The table’s counts on logarithmic axes, beside slopes of 1 for a line and 2 for an area."
          series={[points]}
          yRange={{ low: first.y, high: drawSlope(2)[1].y }}
          xLabel="boxes along a side"
          guides={[
            { label: 'an area: 2', points: drawSlope(2) },
            { label: 'a line: 1', points: drawSlope(1), isLabelBelow: true },
            { points: drawSlope(theory), isTheory: true },
          ]}
          ringed={plot(current)}
          log
          logX
          discrete
        />
      )}
    </Panel>
  );
}
