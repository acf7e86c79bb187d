import { memo, type ReactElement } from 'react';
import { byIteration } from '../../panels/charts/LineChart.tsx';
import { OffsetChart } from '../../stage/OffsetChart.tsx';
import { EDGE_LABELS } from '../../state/settings.ts';
import { ratio } from '../../terrain/inspect/evidence.ts';
import type { Inspection } from '../../terrain/inspect/inspection.ts';
import { scaleAt } from '../../terrain/parameters.ts';
import { formatRough } from '../../text/numbers.ts';

interface Props {
  inspection: Inspection;
  cropped: boolean;
  iteration: number | undefined;
}

/** Null where too few iterations have any offsets to make a line. */
export function chartOffsets(inspection: Inspection, current?: number): ReactElement | null {
  const { roughness, amplitude, iterations } = inspection;
  if (iterations.filter(({ rms }) => rms > 0).length < 2) return null;
  const series = [{ name: 'Measured', points: byIteration(iterations.map(({ rms }) => rms)) }];
  if (roughness !== null && amplitude !== null) {
    // A uniform draw has an RMS of 1/√3.
    const line = { roughness, amplitude: amplitude / Math.sqrt(3) };
    const points = iterations
      .filter(({ fitted }) => fitted)
      .map(({ iteration }) => ({ x: iteration, y: scaleAt(line, iteration) }));
    series.push({ name: 'Fitted line', points });
  }
  return <OffsetChart series={series} iteration={current} />;
}

export const Measurements = memo(function Measurements(props: Props): ReactElement {
  const { size, roughness, amplitude, edges, findings } = props.inspection;
  const noRuleFits = findings.some(({ kind }) => kind === 'border');
  const chart = chartOffsets(props.inspection, props.iteration);
  const figures = {
    Size: size,
    Roughness: roughness === null ? 'Unknown' : ratio(roughness),
    Amplitude: amplitude === null ? 'Unknown' : formatRough(amplitude),
    Edges: edges
      ? EDGE_LABELS[edges]
      : props.cropped
        ? 'Cropped'
        : noRuleFits
          ? 'None fits'
          : 'Unknown',
  };
  return (
    <div className="measurements">
      <dl>
        {Object.entries(figures).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {chart && (
        <>
          {chart}
          <p className="quiet">
            The RMS (root mean square) is the typical size of an offset. A sound program gives a
            straight line, steeper for a larger roughness. The first iterations have few points, so
            they stray from it.
          </p>
        </>
      )}
    </div>
  );
});
