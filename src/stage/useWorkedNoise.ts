import { useMemo } from 'react';
import type { OctavesSpec } from '../state/specs.ts';
import { createOctaves, type Octave } from '../terrain/fbm.ts';
import type { Point } from '../terrain/heightfield.ts';
import { explainPerlin, type PerlinCell } from '../terrain/noises/perlinCell.ts';
import { clamp } from '../terrain/clamp.ts';
import { useSetting } from './useFigure.ts';

interface WorkedNoise {
  octaves: Octave[];
  point: Point;
  /** The newest octave's cell around the point. Only Perlin noise has one. */
  cell: PerlinCell | null;
}

/** Matching a noise's heights builds two small terrains, which a step should not repeat. */
export function useOctaves(spec?: OctavesSpec): Octave[] {
  const params = spec?.params;
  return useMemo(() => (params ? createOctaves(params) : []), [params]);
}

export function useWorkedNoise(spec: OctavesSpec): WorkedNoise {
  const { params, count } = spec;
  const octaves = useOctaves(spec);
  const point = useWorkedPoint(params.size);
  const hasCell = params.method === 'perlin' && count > 0;
  return { octaves, point, cell: hasCell ? explainPerlin(octaves[count - 1], point) : null };
}

/** The point at which a noise's sum is worked. */
export function useWorkedPoint(size: number): Point {
  const last = size - 1;
  const [x, y] = useSetting('point') ?? [last / 2, last / 2];
  // The terrain on the stage may still be a smaller one than the point was picked for.
  return { x: clamp(x, 0, last), y: clamp(y, 0, last) };
}
