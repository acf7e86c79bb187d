import type { ReactElement } from 'react';
import { LineChart, SeriesKey } from '../panels/charts/LineChart.tsx';
import type { Point } from '../terrain/heightfield.ts';
import { formatRough } from '../text/numbers.ts';
import { Panel } from './Panel.tsx';
import './offsetChart.css';

interface Props {
  /** Each x is an iteration. The first series sets the axis. */
  series: { name: string; points: Point[] }[];
  iteration: number | undefined;
  unit?: string;
}

export function OffsetChart({ series, iteration, unit }: Props): ReactElement {
  const title = `RMS offset${unit ? ` in ${unit}` : ''} by iteration`;
  const listed = series.map(
    ({ name, points }) =>
      `${name}, from iteration ${points[0].x}: ${points.map(({ y }) => formatRough(y)).join(', ')}.`,
  );
  return (
    <Panel
      place="offsets"
      name="Offsets by iteration"
      inText
      caption={
        <>
          <span>{`${title}, log axis`}</span>
          <span className="offset-keys">
            {series.map(({ name }, at) => (
              <span key={name}>
                <SeriesKey index={at} /> <span>{name}</span>
              </span>
            ))}
          </span>
        </>
      }
    >
      <LineChart
        description={`${title}. ${listed.join(' ')}`}
        series={series.map(({ points }) => points)}
        current={iteration && iteration >= series[0].points[0].x ? iteration : undefined}
        log
        discrete
      />
    </Panel>
  );
}
