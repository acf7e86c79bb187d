import { useMemo, type ReactElement } from 'react';
import { heatMap } from '../../panels/heatMap.ts';
import { greyMap } from '../../panels/map/greyMap.ts';
import { Raster } from '../../panels/Raster.tsx';
import type { Terrain } from '../../state/terrains.ts';
import type { HeightScale } from '../../terrain/moment.ts';

/** The newest octave beside the running total. */
export default function OctaveMaps({
  terrain,
  scale,
}: {
  terrain: Terrain;
  scale: HeightScale;
}): ReactElement {
  const { field, octave = field, recipe } = terrain;
  const { count = 0, alone = false } = recipe?.octaves ?? {};
  const paintOctave = useMemo(() => greyMap(octave), [octave]);
  const paintTotal = useMemo(() => heatMap(field, scale, octave.size), [field, scale, octave.size]);
  return (
    <div className="octave-maps">
      <figure>
        <Raster side={octave.size} paint={paintOctave} />
        <figcaption>
          {count === 0 ? 'No octave yet' : `Octave ${count}, at full contrast`}
        </figcaption>
      </figure>
      <figure>
        <Raster side={octave.size} paint={paintTotal} />
        <figcaption>{alone ? 'The same, to scale' : 'Running total'}</figcaption>
      </figure>
    </div>
  );
}
