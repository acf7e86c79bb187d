import { range } from 'd3-array';
import { useMemo, type ReactElement } from 'react';
import { heatMap } from '../panels/heatMap.ts';
import { greyMap } from '../panels/map/greyMap.ts';
import { CellPicture } from '../panels/noise/CellPicture.tsx';
import { PointPicker } from '../panels/noise/PointPicker.tsx';
import { Raster } from '../panels/Raster.tsx';
import type { OctavesTerrain } from '../state/terrain.ts';
import { clamp } from '../terrain/clamp.ts';
import type { Point } from '../terrain/heightfield.ts';
import type { PerlinCell } from '../terrain/noises/perlinCell.ts';
import type { HeightAxis } from '../terrain/snapshot.ts';
import { useSetting, useFigure } from './useFigure.ts';
import { useWorkedNoise } from './useWorkedNoise.ts';
import './octaves.css';

/** More lines than this would hide the noise. */
const MOST_CELLS_DRAWN = 16;

/** The octave's lattice, with the point's cell outlined. */
function CellLines({ cell, last }: { cell: PerlinCell; last: number }): ReactElement {
  const { origin, width } = cell;
  const lines = (through: number): number[] =>
    last / width > MOST_CELLS_DRAWN ? [] : range(through % width, last, width);
  const across = lines(origin.y).map((y) => `M0 ${y}H${last}`);
  const down = lines(origin.x).map((x) => `M${x} 0V${last}`);
  return (
    <svg className="cell-lines" viewBox={`0 0 ${last} ${last}`} aria-hidden>
      <path d={[...across, ...down].join('')} />
      <rect {...origin} width={width} height={width} />
    </svg>
  );
}

/** The newest octave, beside the running total or the point's cell. The point is picked on either. */
export default function OctaveMaps({
  terrain,
  axis,
}: {
  terrain: OctavesTerrain;
  axis: HeightAxis;
}): ReactElement {
  const { field, octave, spec } = terrain;
  const { count, isAlone } = spec;
  const { octaves, point, cell } = useWorkedNoise(spec);
  const working = useSetting('working');
  const paintOctave = useMemo(() => greyMap(octave), [octave]);
  const paintTotal = useMemo(() => heatMap(field, axis, octave.size), [field, axis, octave.size]);

  const last = spec.params.size - 1;
  const toGrid = (value: number): number => clamp(Math.round(value), 0, last);
  const { change } = useFigure();
  const onPick = ({ x, y }: Point): void => change({ point: [toGrid(x), toGrid(y)] });
  const wholeMap = { origin: { x: 0, y: 0 }, width: last, point, onPick };
  return (
    <div className="octave-maps">
      <figure>
        <PointPicker label="on the octave" {...wholeMap}>
          <Raster side={octave.size} paint={paintOctave} />
          {cell && <CellLines cell={cell} last={last} />}
        </PointPicker>
        <figcaption>{count === 0 ? 'No octave yet' : `Octave ${count} alone`}</figcaption>
      </figure>
      {cell && working !== 'sum' ? (
        <figure>
          <CellPicture noise={octaves[count - 1].noise} {...{ cell, point, working, onPick }} />
          <figcaption>
            {working === 'ramps' ? 'Its cell: four ramps' : 'Its cell: four shares'}
          </figcaption>
        </figure>
      ) : (
        <figure>
          <PointPicker label="on the heights" {...wholeMap}>
            <Raster side={octave.size} paint={paintTotal} />
          </PointPicker>
          <figcaption>{isAlone ? 'The same, as heights' : 'Running total'}</figcaption>
        </figure>
      )}
    </div>
  );
}
