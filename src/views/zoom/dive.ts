// A dive shows one window after another. Each is magnified until the next, half as wide, fills the
// picture. That one starts as the same surface, and its own finer iteration swells in.
import type { Blend, Crop } from '../../panels/surface/SurfaceMaps.tsx';
import { buildTerrain } from '../../state/buildTerrain.ts';
import { fitHeightAxis } from '../../state/heightAxis.ts';
import { timeDive } from '../../state/pace.ts';
import type { Pair } from '../../state/settings.ts';
import type { ZoomedTerrain } from '../../state/terrain.ts';
import { clamp } from '../../terrain/clamp.ts';
import type { Heightfield } from '../../terrain/heightfield.ts';
import type { HeightAxis } from '../../terrain/snapshot.ts';
import { ease } from '../../terrain/swell.ts';
import { windowOrigin } from './view.ts';

/** The whole map's height range, as a fraction of its width. */
const WHOLE_RELIEF = 0.22;
/** Anything taller would leave the panel. */
const TALLEST_RELIEF = 0.55;
/** For the finest iteration to swell in, once the dive has stopped. */
const LAST_SWELL_SECONDS = 0.5;

/** All that the 3D view needs to draw a window, or a moment between two. */
export interface Sight {
  field: Heightfield;
  /** The magnification is 2 to this power. */
  depth: number;
  axis: HeightAxis;
  relief: number;
  water: number;
  crop?: Crop;
  blend?: Blend;
}

export interface WindowSight extends Sight {
  /** How many times taller it would stand in proportion. */
  squeeze: number;
  isSunk: boolean;
}

/** Out of sight of the shore, the colours of land, or of water, span the heights in the window. */
function fitColours(low: number, high: number, { sea }: HeightAxis): HeightAxis {
  return { low, high, sea: clamp(sea, low, high) };
}

export function sightWindow({ field, range, spec }: ZoomedTerrain, whole: HeightAxis): WindowSight {
  const { low, high } = fitHeightAxis([range], whole.sea);
  const isFlat = range.high === range.low;
  const isSunk = whole.sea >= range.high && !isFlat;
  const trueRelief = (WHOLE_RELIEF * 2 ** spec.level * (high - low)) / (whole.high - whole.low);
  const relief = isFlat ? WHOLE_RELIEF : Math.min(TALLEST_RELIEF, trueRelief);
  return {
    field,
    depth: spec.level,
    axis: fitColours(low, high, whole),
    relief,
    water: Number(whole.sea > low && !isSunk),
    squeeze: isFlat ? 1 : trueRelief / relief,
    isSunk,
  };
}

/** The outer window's surface at the inner one's points. Its squares are cut as in the 3D mesh. */
function magnify(outer: ZoomedTerrain, inner: ZoomedTerrain): Heightfield {
  const { size, heights: known } = outer.field;
  const left = inner.spec.origin.x - 2 * outer.spec.origin.x;
  const top = inner.spec.origin.y - 2 * outer.spec.origin.y;
  const heights = new Float64Array(size * size);
  for (let y = top, at = 0; y < top + size; y++) {
    for (let x = left; x < left + size; x++) {
      const corner = (y >> 1) * size + (x >> 1);
      const [across, down] = [x & 1, (y & 1) * size];
      const ends =
        (x ^ y) & 2
          ? known[corner + across] + known[corner + down]
          : known[corner] + known[corner + across + down];
      heights[at++] = ends / 2;
    }
  }
  return { size, heights };
}

/** Keeps its last few results, since a dive asks for the same neighbouring levels frame after frame. */
function keepNearby<Result>(make: (level: number) => Result): (level: number) => Result {
  const kept = new Map<number, Result>();
  return (level) => {
    for (const other of kept.keys()) if (Math.abs(other - level) > 2) kept.delete(other);
    const result = kept.get(level) ?? make(level);
    kept.set(level, result);
    return result;
  };
}

/** How deep a dive is, and how far the newest iteration has swollen. A climb is a dive run backwards. */
export function findDepth(
  from: number,
  to: number,
  progress: number,
): { depth: number; swell: number } {
  const inwards = from < to ? progress : 1 - progress;
  const moving = 1 - LAST_SWELL_SECONDS / timeDive(from, to);
  const depth = Math.min(from, to) + Math.abs(to - from) * ease(inwards / moving);
  const hasStopped = depth === Math.max(from, to);
  return { depth, swell: hasStopped ? (inwards - moving) / (1 - moving) : depth % 1 };
}

/** Returns what is in sight at each `progress` of a dive, or a climb, from a level to `end`. */
export function planDive(
  from: number,
  end: ZoomedTerrain,
  at: Pair,
  whole: HeightAxis,
): (progress: number) => Sight {
  const to = end.spec.level;
  const [shallowest, deepest] = [Math.min(from, to), Math.max(from, to)];
  const windowAt = keepNearby((level) =>
    level === to
      ? end
      : (buildTerrain({
          ...end.spec,
          level,
          origin: windowOrigin({ zoom: level, at }),
        }) as ZoomedTerrain),
  );
  const coarseAt = keepNearby((level) => magnify(windowAt(level - 1), windowAt(level)));
  const [first, last] = [shallowest, deepest].map(
    (level) => sightWindow(windowAt(level), whole).relief,
  );

  return (progress) => {
    const { depth, swell } = findDepth(from, to, progress);
    const level = Math.floor(depth);
    const outer = windowAt(level);
    const inner = windowAt(Math.min(level + 1, deepest));

    const width = 2 ** (level - depth);
    const between = (one: number, other: number): number => one + 2 * (1 - width) * (other - one);
    const cornerAlong = (along: 'x' | 'y'): number =>
      between(0, inner.spec.origin[along] / 2 - outer.spec.origin[along]) / (outer.field.size - 1);
    const [far, near] = [sightWindow(outer, whole), sightWindow(inner, whole)];
    return {
      field: outer.field,
      depth,
      crop: [cornerAlong('x'), cornerAlong('y'), width],
      blend: level > shallowest ? { field: coarseAt(level), share: 1 - ease(swell) } : undefined,
      axis: fitColours(
        between(far.axis.low, near.axis.low),
        between(far.axis.high, near.axis.high),
        whole,
      ),
      // Each window's own would make the block bob up and down.
      relief: first + ((last - first) * (depth - shallowest)) / (deepest - shallowest),
      water: between(far.water, near.water),
    };
  };
}
