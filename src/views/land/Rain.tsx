import { memo, useMemo, type ReactElement } from 'react';
import { hillshade } from '../../panels/map/hillshade.ts';
import { Raster, type PaintPixels } from '../../panels/Raster.tsx';
import { Panel } from '../../stage/Panel.tsx';
import type { LandSide } from './pair.ts';

/** Far darker than any land, so that it reads without its hue. */
const WATER = [16, 66, 128];

function pondMap({ terrain: { field }, ponds }: LandSide): PaintPixels {
  const shade = hillshade(field);
  return (pixels) => {
    shade(pixels);
    for (let at = 0; at < ponds.depths.length; at++) {
      for (let channel = 0; channel < 3; channel++) {
        const byte = 4 * at + channel;
        pixels[byte] = ponds.depths[at] > 0 ? WATER[channel] : 105 + 0.6 * pixels[byte];
      }
    }
  };
}

function PondMap({ side, name }: { side: LandSide; name: string }): ReactElement {
  const paint = useMemo(() => pondMap(side), [side]);
  const { share, deepest } = side.ponds;
  return (
    <figure>
      <Raster side={side.terrain.field.size} paint={paint} />
      <figcaption>
        <span>{name}</span>: <b>{`${Math.round(100 * share)}%`}</b>{' '}
        <span>{`flooded, up to ${deepest}\u00a0m deep`}</span>
      </figcaption>
    </figure>
  );
}

interface Props {
  sides: readonly LandSide[];
  names: readonly string[];
  isFinished: boolean;
}

export const Rain = memo(function Rain({ sides, names, isFinished }: Props): ReactElement {
  return (
    <Panel place="rain" name="Rain" inText caption="Where rain cannot drain away">
      {isFinished ? (
        <div className="pond-maps">
          {sides.map((side, at) => (
            <PondMap key={names[at]} side={side} name={names[at]} />
          ))}
        </div>
      ) : (
        <p className="stand-in">It rains once the last point is placed.</p>
      )}
    </Panel>
  );
});
