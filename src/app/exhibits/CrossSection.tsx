import type { ReactElement } from 'react';
import { LineChart } from '../../panels/charts/LineChart.tsx';
import { PICTURE_SIZE } from '../../state/recipes.ts';
import { placedAlong, type HeightScale, type Moment } from '../../terrain/moment.ts';
import { iterationOf, sideAfter } from '../../terrain/schedule.ts';
import { Control } from '../controls/Control.tsx';
import { Panel } from '../stage/Panel.tsx';

/** The spacing of the last lattice that is complete, at no finer than picture size. */
function completeSpacing({ field, placed }: Moment): number {
  return (field.size - 1) / (Math.min(PICTURE_SIZE, sideAfter(iterationOf(placed) - 1)) - 1);
}

/** The row nearest to `fraction` that has placed points from end to end on both sides. */
export function rowOf(moments: Moment[], fraction: number): number {
  const spacing = Math.max(...moments.map(completeSpacing));
  return Math.round((fraction * (moments[0].field.size - 1)) / spacing) * spacing;
}

export function CrossSection({
  moments,
  row,
  scale,
}: {
  moments: Moment[];
  row: number;
  scale: HeightScale;
}): ReactElement {
  return (
    <Panel
      name="Cross-section"
      caption={
        <>
          <span className="cut-row">Along row {row}</span> <Control name="slice" />
        </>
      }
    >
      <LineChart
        description={`The heights of both terrains along row ${row}.`}
        series={moments.map((moment) =>
          placedAlong(moment, row).map(({ x, height }) => ({ x, y: height })),
        )}
        xRange={{ low: 0, high: moments[0].field.size - 1 }}
        yRange={scale}
      />
    </Panel>
  );
}
