import { useMemo, type ReactElement } from 'react';
import type { Heightfield } from '../../terrain/heightfield.ts';
import type { HeightAxis } from '../../terrain/snapshot.ts';
import { Raster } from '../Raster.tsx';
import { hillshade } from './hillshade.ts';

interface Props {
  field: Heightfield;
  axis?: HeightAxis;
  bearing?: number;
  tiles?: number;
}

export function ReliefMap({ field, axis, bearing, tiles = 1 }: Props): ReactElement {
  const paint = useMemo(
    () => hillshade(field, { bearing, axis, tiled: tiles > 1 }),
    [field, bearing, axis, tiles],
  );
  return <Raster side={field.size} paint={paint} tiles={tiles} />;
}
