import { useMemo, type ReactElement } from 'react';
import { latticeSide } from '../../panels/grid/layout.ts';
import { heatMap } from '../../panels/heatMap.ts';
import { ReliefMap } from '../../panels/map/ReliefMap.tsx';
import { Raster } from '../../panels/Raster.tsx';
import { PICTURE_SIZE } from '../../state/recipes.ts';
import { subsample } from '../../terrain/heightfield.ts';
import type { HeightScale, Moment } from '../../terrain/moment.ts';
import { stepCount } from '../../terrain/schedule.ts';

/** The terrain from above, for a browser without WebGL. It is shaded once no point is missing. */
export function FlatSurface({
  moment,
  scale,
}: {
  moment: Moment;
  scale: HeightScale;
}): ReactElement {
  const { field } = moment;
  const side = Math.min(PICTURE_SIZE, latticeSide(moment));
  const placed = Math.min(moment.placed, stepCount(side));
  const lattice = useMemo(() => subsample(field, side), [field, side]);
  const paint = useMemo(
    () => heatMap(lattice, scale, side, placed),
    [lattice, scale, side, placed],
  );
  return placed === stepCount(PICTURE_SIZE) ? (
    <ReliefMap field={lattice} scale={scale} />
  ) : (
    <Raster side={side} paint={paint} style={{ imageRendering: 'pixelated' }} />
  );
}
