import type { ReactElement } from 'react';
import { LineChart } from '../../panels/charts/LineChart.tsx';
import { PICTURE_SIZE } from '../../state/specs.ts';
import { placedAlong, type HeightAxis, type Snapshot } from '../../terrain/snapshot.ts';
import { iterationOf, sideAfter } from '../../terrain/schedule.ts';
import { Control } from '../../stage/controls/Control.tsx';
import { Panel } from '../../stage/Panel.tsx';

/** The row nearest to `fraction`, among those that the points placed so far can reach. */
export function chooseRow(snapshots: Snapshot[], fraction: number, size: number): number {
  const placed = Math.min(...snapshots.map((snapshot) => snapshot.placed));
  // The middle row is there to be chosen from the start, though it is empty until the first step.
  const side = Math.min(PICTURE_SIZE, sideAfter(Math.max(1, iterationOf(placed) - 1)));
  const spacing = (size - 1) / (side - 1);
  return Math.round((fraction * (size - 1)) / spacing) * spacing;
}

/** The same row in a field that may be a draft, with fewer than `size` points a side. */
export function matchRow(row: number, size: number, { field }: Snapshot): number {
  return Math.round((row * (field.size - 1)) / (size - 1));
}

export function CrossSection({
  snapshots,
  row,
  size,
  axis,
}: {
  snapshots: Snapshot[];
  row: number;
  size: number;
  axis: HeightAxis;
}): ReactElement {
  return (
    <Panel
      place="cross-section"
      name="Cross-section"
      inText
      caption={
        <>
          <span>{`Along row ${row}`}</span> <Control name="slice" />
        </>
      }
    >
      <LineChart
        description={`The heights of both terrains along row ${row}.`}
        series={snapshots.map((snapshot) =>
          placedAlong(snapshot, matchRow(row, size, snapshot)).map(({ x, height }) => ({
            x: (x * (size - 1)) / (snapshot.field.size - 1),
            y: height,
          })),
        )}
        xRange={{ low: 0, high: size - 1 }}
        yRange={axis}
      />
    </Panel>
  );
}
