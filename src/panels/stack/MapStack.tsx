import { useMemo, type CSSProperties, type ReactElement } from 'react';
import type { Heightfield } from '../../terrain/heightfield.ts';
import { formatScale } from '../../text/numbers.ts';
import { Raster, type PaintPixels } from '../Raster.tsx';
import './stack.css';

interface Props {
  /** The corners', and then each iteration's. */
  contributions: Heightfield[];
  scales: number[];
  /** How many iterations may show. */
  count: number;
}

/** Red, green and blue, as in stack.css. They read on a light page and on a dark one. */
const LOWERED = [38, 120, 200];
const RAISED = [222, 96, 24];

/** The colour strengthens as the square root, so that the last iterations do not vanish. */
function paintContribution({ heights }: Heightfield, strongest: number): PaintPixels {
  return (pixels) => {
    for (let at = 0; at < heights.length; at++) {
      const colour = heights[at] < 0 ? LOWERED : RAISED;
      pixels[4 * at] = colour[0];
      pixels[4 * at + 1] = colour[1];
      pixels[4 * at + 2] = colour[2];
      pixels[4 * at + 3] = 255 * Math.sqrt(Math.abs(heights[at]) / strongest);
    }
  };
}

function Tile({ field, strongest }: { field: Heightfield; strongest: number }): ReactElement {
  const paint = useMemo(() => paintContribution(field, strongest), [field, strongest]);
  return <Raster side={field.size} paint={paint} />;
}

/** What each iteration adds to a terrain, as small maps on one colour scale. */
export function MapStack({ contributions, scales, count }: Props): ReactElement {
  const [corners, ...iterations] = contributions;
  const strongest = scales[0] || 1;
  return (
    <div className="map-stack">
      <div className="map-stack-heading">
        <span>What each iteration adds</span>
        <span className="map-stack-key" translate="no">
          −{formatScale(strongest)} <i /> +{formatScale(strongest)}
        </span>
      </div>
      <ol>
        {corners.heights.some((height) => height !== 0) && (
          <li>
            <span>corners</span>
            <div>
              <Tile field={corners} strongest={strongest} />
            </div>
          </li>
        )}
        {iterations.map((field, at) => (
          <li key={at} aria-current={at + 1 === count ? 'step' : undefined}>
            <span>{at + 1}</span>
            <div>{at < count && <Tile field={field} strongest={strongest} />}</div>
            <i
              data-role="scale"
              data-answer={at >= count || undefined}
              style={{ '--share': scales[at] / strongest } as CSSProperties}
            />
            <b data-role="scale" data-answer={at >= count || undefined}>
              {`±${formatScale(scales[at])}`}
            </b>
          </li>
        ))}
      </ol>
    </div>
  );
}
