// Reading, diagnosing and writing height maps, without the page.
import { median } from 'd3-array';
import type * as Reading from '../../src/files/read.ts';
import type * as Writing from '../../src/files/write.ts';
import type * as Engine from '../../src/terrain/index.ts';
import { bundled } from './bundled.ts';
import { atMost, report, rounded, under, type Row } from './report.ts';
import { diagnosisLimit, sampleField, sampleFile, type SampleFormat } from './samples.ts';
import { millisecondsOf } from './timing.ts';

const { readHeightMap } = await bundled<typeof Reading>('src/files/read.ts');
const { EXPORTS } = await bundled<typeof Writing>('src/files/write.ts');
const { inspect, diamondSquare } = await bundled<typeof Engine>('src/terrain/index.ts');

const LARGE: Record<SampleFormat, number> = { csv: 1025, json: 1025, png: 2049, raw: 2049 };

/** Large maps take long enough to be timed once. */
const time = (size: number, task: () => unknown): number =>
  median(Array.from({ length: size > 257 ? 1 : 7 }, () => millisecondsOf(task)))!;

const diagnoses: Record<string, Row> = {};
const growth: Record<string, Row> = {};
for (const [format, large] of Object.entries(LARGE) as [SampleFormat, number][]) {
  const [small, big] = [257, large].map((size) => {
    const bytes = sampleFile(size, format);
    let field!: Engine.Heightfield;
    const read = time(size, () => ({ field } = readHeightMap(bytes, `map.${format}`)));
    const total = read + time(size, () => inspect(field));
    const limit = diagnosisLimit(size, format);
    diagnoses[`${format}, ${size}`] = {
      ...rounded({ read, inspect: total - read, total }),
      ...(limit && under(limit, total)),
    };
    return (1e6 * total) / size ** 2;
  });
  growth[`${format}, ${large}`] = {
    ...rounded({ 'at 257': small, large: big, ratio: big / small }),
    ...atMost(2, big / small),
  };
}
report('A file diagnosed by the engine: ms', diagnoses);
report('Linear growth: ns for each point', growth);

const colour = new Uint8Array(3);
const steps = [...diamondSquare({ size: 33, roughness: 0.83, amplitude: 71, seed: 40961 })];
report(
  'Exports written by the engine, by size: ms',
  Object.fromEntries(
    Object.entries(EXPORTS).map(([name, { write, maxSize = Infinity }]) => {
      const times = [33, 257, 2049]
        .filter((size) => size <= maxSize)
        .map((size) => {
          const terrain = { field: sampleField(size), colourAt: () => colour, steps };
          return [size, time(size, () => write(terrain))];
        });
      return [name, rounded(Object.fromEntries(times))];
    }),
  ),
);
