import { expect, test } from 'vitest';
import { readHeightMap } from '../../src/files/read.ts';
import { EXPORTS } from '../../src/files/write.ts';
import { generate } from '../../src/terrain/index.ts';
import { inspect } from '../../src/terrain/inspect/inspect.ts';
import { EDGE_RULES } from '../../src/terrain/parameters.ts';

test.each(['png', 'raw', 'csv'])(
  'an exported %s reads back with no finding',
  (format) => {
    const accused = [];
    let seed = 0;
    for (const size of [5, 33, 65, 257]) {
      for (const roughness of [0.2, 0.5, 1.1, 2, 3]) {
        for (const edges of EDGE_RULES) {
          const params = { size, roughness, amplitude: 50, seed: ++seed, edges };
          const bytes = EXPORTS[format].write({ field: generate(params) });
          const { field, cropped, notices } = readHeightMap(bytes, `terrain.${format}`);
          expect([field.size, cropped, notices]).toEqual([size, false, []]);
          for (const { kind } of inspect(field).findings)
            accused.push(`${kind}: ${JSON.stringify(params)}`);
        }
      }
    }
    expect(accused).toEqual([]);
  },
  60_000,
);
