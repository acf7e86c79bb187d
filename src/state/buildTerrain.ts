import { drawsByHand, tidyDraws, spreadDraws } from '../terrain/byHand.ts';
import { generate } from '../terrain/generate.ts';
import { measureRange } from '../terrain/heightfield.ts';
import { portableDraws } from '../terrain/portable.ts';
import { generateWindow } from '../terrain/window.ts';
import { buildPartialSum } from './partialSum.ts';
import type { GeneratedSpec, TerrainSpec, ZoomedSpec } from './specs.ts';
import type { BuiltTerrain, GeneratedTerrain, ZoomedTerrain } from './terrain.ts';

const OTHER_DRAWS = { whole: drawsByHand, tidy: tidyDraws, portable: portableDraws };

function chooseDraws({
  params,
  numbers = 'random',
  tidied,
}: GeneratedSpec): Float64Array | undefined {
  if (numbers === 'random') return undefined;
  if (!tidied) return OTHER_DRAWS[numbers](params);
  return spreadDraws(OTHER_DRAWS[numbers]({ ...params, size: tidied }), tidied, params);
}

export function buildGenerated(spec: GeneratedSpec): GeneratedTerrain {
  const { params } = spec;
  const draws = chooseDraws(spec);
  const field = generate({ ...params, draws });
  return { kind: 'generated', spec, field, range: measureRange(field.heights), draws };
}

function buildZoomed(spec: ZoomedSpec): ZoomedTerrain {
  const field = generateWindow(spec.params, spec.level, spec.origin);
  return { kind: 'zoomed', spec, field, range: measureRange(field.heights) };
}

export function buildTerrain(
  spec: TerrainSpec,
  onProgress?: (fraction: number) => void,
): BuiltTerrain {
  switch (spec.kind) {
    case 'generated':
      return buildGenerated(spec);
    case 'octaves':
      return buildPartialSum(spec, onProgress);
    case 'zoomed':
      return buildZoomed(spec);
  }
}
