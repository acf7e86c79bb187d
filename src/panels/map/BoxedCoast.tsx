import { range } from 'd3-array';
import { useCallback, type ReactElement } from 'react';
import type { Heightfield } from '../../terrain/heightfield.ts';
import type { Boxes } from '../../terrain/measure/boxes.ts';
import { Raster, type PaintPixels } from '../Raster.tsx';
import './boxedCoast.css';

// RGBA. Two flat colours, because shading would hide the coast.
const SEA = [36, 98, 146, 255];
const LAND = [236, 204, 134, 255];
const VEIL = [248, 246, 240, 178];

function fillPixel(pixels: Uint8ClampedArray, at: number, colour: number[]): void {
  for (let channel = 0; channel < 4; channel++) pixels[4 * at + channel] = colour[channel];
}

interface Props {
  field: Heightfield;
  sea: number;
  boxes: Boxes;
}

/** Land and sea under a grid, faded except in the boxes that count. Fills its positioned parent. */
export function BoxedCoast({ field, sea, boxes: { perSide, onCoast } }: Props): ReactElement {
  const paintMap = useCallback<PaintPixels>(
    (pixels) => {
      const { heights } = field;
      for (let at = 0; at < heights.length; at++)
        fillPixel(pixels, at, heights[at] < sea ? SEA : LAND);
    },
    [field, sea],
  );
  const paintVeil = useCallback<PaintPixels>(
    (pixels) => {
      for (let box = 0; box < onCoast.length; box++)
        if (!onCoast[box]) fillPixel(pixels, box, VEIL);
    },
    [onCoast],
  );
  const lines = range(perSide + 1).map((at) => `M${at} 0V${perSide}M0 ${at}H${perSide}`);
  return (
    <div className="fill boxed-coast">
      <Raster side={field.size} paint={paintMap} />
      <svg viewBox={`0 0 ${perSide} ${perSide}`} aria-hidden>
        <path d={lines.join('')} strokeWidth={Math.min(0.1, perSide / 350)} />
      </svg>
      <Raster side={perSide} paint={paintVeil} style={{ imageRendering: 'pixelated' }} />
    </div>
  );
}
