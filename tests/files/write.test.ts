import { validateBytes } from 'gltf-validator';
import Papa from 'papaparse';
import { PNG } from 'pngjs';
import { Color, SRGBColorSpace } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { describe, expect, test } from 'vitest';
import { fileName, fileStem, FORMATS } from '../../src/files/formats.ts';
import { EXPORTS } from '../../src/files/write.ts';
import { diamondSquare, generate } from '../../src/terrain/index.ts';
import { gridOf, heightsIn } from './samples.ts';

const PARAMS = { size: 33, roughness: 1.1, amplitude: 50, seed: 7 };
const field = generate(PARAMS);
const colourAt = (height) => (height < 0 ? [5, 62, 104] : [200, 128, 255]);
const write = (format, terrain = {}) => EXPORTS[format].write({ field, colourAt, ...terrain });

describe('16-bit formats', () => {
  const DECODERS = {
    png: (bytes) => {
      const png = PNG.sync.read(Buffer.from(bytes), { skipRescale: true });
      expect(png).toMatchObject({ depth: 16, colorType: 0 });
      return Array.from(png.data).filter((_, at) => at % 4 === 0);
    },
    raw: (bytes) =>
      Array.from({ length: bytes.length / 2 }, (_, at) => bytes[2 * at] + 256 * bytes[2 * at + 1]),
  };

  test.each(['png', 'raw'])('%s and its name give the heights back to half a level', (format) => {
    for (const amplitude of [0.001, 50, 1e9]) {
      const { size, heights } = generate({ ...PARAMS, amplitude });
      const name = fileName(fileStem(PARAMS), format, {
        low: Math.min(...heights),
        high: Math.max(...heights),
      });
      const [low, high] = /heights(.+)to(.+)\.\w+$/.exec(name).slice(1).map(Number);
      const bytes = write(format, { field: { size, heights } });
      const levels = DECODERS[format](bytes);
      expect([levels.length, Math.min(...levels), Math.max(...levels)]).toEqual([
        33 * 33,
        0,
        65_535,
      ]);
      const errors = levels.map((level, at) =>
        Math.abs(level - ((heights[at] - low) / (high - low)) * 65_535),
      );
      expect(Math.max(...errors)).toBeLessThan(0.55);
      expect(heightsIn(bytes, name)).toEqual(levels);
    }
  });

  test.each(['png', 'raw'])('a flat %s is all 0', (format) => {
    const flat = { size: 3, heights: new Float64Array(9).fill(4) };
    expect(DECODERS[format](write(format, { field: flat }))).toEqual(Array(9).fill(0));
    expect(FORMATS[format].note({ low: 4, high: 4 })).toContain('every point is 0, for height 4');
  });
});

test('CSV reads back exactly', () => {
  expect(heightsIn(write('csv'))).toEqual(Array.from(field.heights));
});

describe('glTF', () => {
  const load = async (bytes) =>
    (await new GLTFLoader().parseAsync(bytes.buffer, '')).scene.children[0].geometry;

  test.each([{}, { size: 3 }, { amplitude: 0 }, { amplitude: 1e9 }, { size: 257 }])(
    'passes the Khronos validator: %j',
    async (change) => {
      const { issues } = await validateBytes(
        write('glb', { field: generate({ ...PARAMS, ...change }) }),
      );
      expect(issues.messages).toEqual([]);
    },
  );

  test('three.js reads the heights, and the colours in linear light', async () => {
    const { position, color } = (await load(write('glb'))).attributes;
    field.heights.forEach((height, at) => {
      const place = [(at % 33) * 8 - 128, Math.fround(height), Math.floor(at / 33) * 8 - 128];
      expect([position.getX(at), position.getY(at), position.getZ(at)]).toEqual(place);
      const linear = new Color().setRGB(
        ...colourAt(height).map((byte) => byte / 255),
        SRGBColorSpace,
      );
      linear
        .toArray()
        .forEach((value, channel) => expect(color.getComponent(at, channel)).toBeCloseTo(value, 5));
    });
  });

  test('on a slope, the normals are those of the triangles', async () => {
    const slope = {
      size: 5,
      heights: Float64Array.from(gridOf(5, 5, (x, y) => 3 * x - 7 * y).flat()),
    };
    const geometry = await load(write('glb', { field: slope, ground: { width: 8, depth: 20 } }));
    const written = Array.from(geometry.attributes.normal.array);
    geometry.computeVertexNormals();
    expect(written).toHaveLength(75);
    written.forEach((value, at) =>
      expect(value).toBeCloseTo(geometry.attributes.normal.array[at], 5),
    );
  });

  test('a grid above 513 gives the mesh of the same terrain at 513', () => {
    const [large, small] = [1025, 513].map((size) =>
      write('glb', { field: generate({ ...PARAMS, size }) }),
    );
    expect(Buffer.compare(large, small)).toBe(0);
  });
});

describe('the step table', () => {
  test('lets a program rebuild the terrain line by line', () => {
    const text = new TextDecoder().decode(write('steps', { steps: diamondSquare(PARAMS) }));
    const { data, errors } = Papa.parse(text.trim(), { header: true, dynamicTyping: true });
    expect([errors, data.length]).toEqual([[], 33 * 33 - 4]);
    const heights = new Float64Array(33 * 33);
    data.forEach((row, at) => {
      const slots = [1, 2, 3, 4].filter((slot) => row[`parent${slot}_x`] !== null);
      const parents = slots.map(
        (slot) => heights[row[`parent${slot}_y`] * 33 + row[`parent${slot}_x`]],
      );
      expect(slots.map((slot) => row[`parent${slot}_height`])).toEqual(parents);
      expect(row.step).toBe(at + 1);
      expect(row.average).toBeCloseTo(parents.reduce((a, b) => a + b) / parents.length, 10);
      expect(row.height).toBeCloseTo(row.average + row.scale * row.draw, 10);
      heights[row.y * 33 + row.x] = row.height;
    });
    expect(heights).toEqual(field.heights);
  });

  test('refuses a large grid, and a terrain without steps', () => {
    expect(() => write('steps', { steps: diamondSquare({ ...PARAMS, size: 65 }) })).toThrow(
      'up to 33',
    );
    expect(() => write('steps')).toThrow('no steps');
  });
});

test('file names carry the parameters', () => {
  const range = { low: -12.5, high: 40 };
  expect(fileName(fileStem(PARAMS), 'raw', range)).toBe(
    'diamond-square_size33_roughness1.1_amplitude50_seed7_heights-12.5to40.raw',
  );
  expect(
    fileName(
      fileStem({ ...PARAMS, method: 'midpoint', edges: 'border', corners: [0, -1, 12, 0] }),
      'steps',
      range,
    ),
  ).toBe('midpoint_size33_roughness1.1_amplitude50_seed7_corners0_-1_12_0_edges-border_steps.csv');
});
