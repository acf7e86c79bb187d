import { readPng } from '../../../files/readers/png.ts';
import type { Made } from '../../../state/make.ts';
import { generate } from '../../../terrain/generate.ts';
import { rangeOf, type Heightfield } from '../../../terrain/heightfield.ts';
import { tallyOffsets, type Tally } from '../../../terrain/inspect/offsets.ts';
import type { FullParams } from '../../../terrain/parameters.ts';
import { paramsLike } from './likeness.ts';
import { pondsOf, type Ponds } from './ponds.ts';

export interface Side {
  made: Made;
  /** Without the border, where real land follows no rule. */
  offsets: Tally[];
  ponds: Ponds;
}

export interface Pair {
  sides: [real: Side, generated: Side];
  params: FullParams;
}

function sideOf(field: Heightfield): Side {
  return {
    made: { field, range: rangeOf(field.heights) },
    offsets: tallyOffsets(field, 'interior'),
    ponds: pondsOf(field),
  };
}

/** The land in a PNG, and a generated terrain like it. */
export function pairOf({ png, seed }: { png: Uint8Array; seed: number }): Pair {
  const { columns: size, heights } = readPng(png);
  const real = { size, heights };
  const params = paramsLike(real, seed);
  return { sides: [sideOf(real), sideOf(generate(params))], params };
}
