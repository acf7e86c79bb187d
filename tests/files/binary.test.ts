import { crc32, deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { encode } from 'fast-png';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { checkFileSize } from '../../src/files/limits.ts';
import { generate } from '../../src/terrain/index.ts';
import { bumpy, expectFieldOrMessage, gridOf, heightsIn, read } from './samples.ts';

const levels = (side, gain = 1) =>
  gridOf(side, side, (x, y) => (bumpy(x, y) * 8 + 100) * gain).flat();

function chunk(type, data = []) {
  const body = Buffer.concat([Buffer.from(type), Buffer.from(data)]);
  const whole = Buffer.alloc(body.length + 8);
  whole.writeUint32BE(data.length);
  body.copy(whole, 4);
  whole.writeUint32BE(crc32(body), body.length + 4);
  return whole;
}

function pngOf({ side, depth = 8, colourType = 0, interlace = 0, lines, extra = [] }) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, depth, colourType, 0, 0, interlace]);
  header.writeUint32BE(side, 0);
  header.writeUint32BE(side, 4);
  const pixels = chunk('IDAT', deflateSync(Buffer.from(lines)));
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', header),
    ...extra,
    pixels,
    chunk('IEND'),
  ]);
}

describe('PNG', () => {
  const PIXELS = {
    0: (v) => [v],
    2: (v) => [v, v, v],
    4: (v, top) => [v, top],
    6: (v, top) => [v, v, v, top],
  };

  test.each(
    [0, 2, 4, 6].flatMap((type) => [
      [type, 8],
      [type, 16],
    ]),
  )('colour type %i at %i bits', (colorType, bitDepth) => {
    const heights = levels(9, bitDepth === 16 ? 301 : 1);
    const samples = (bitDepth === 16 ? Uint16Array : Uint8Array).from(
      heights.flatMap((height) => PIXELS[colorType](height, 2 ** bitDepth - 1)),
    );
    const options = {
      colorType,
      inputColorType: colorType,
      inputHasAlpha: colorType >= 4,
      bitDepth,
    };
    const png = PNG.sync.write({ width: 9, height: 9, data: Buffer.from(samples.buffer) }, options);
    expect(heightsIn(png, 'misnamed.csv')).toEqual(heights);
  });

  test.each([3, 5, 9, 17])('interlaced, %i a side', (side) => {
    const heights = levels(side, 301);
    const image = {
      width: side,
      height: side,
      data: Uint16Array.from(heights),
      depth: 16,
      channels: 1,
    };
    expect(heightsIn(encode(image, { interlace: 'Adam7' }))).toEqual(heights);
  });

  test('a palette gives its greys, whatever colours go unused', () => {
    const extra = [chunk('PLTE', [90, 90, 90, 7, 7, 7, 200, 200, 200, 255, 0, 0])];
    const heights = [90, 7, 200, 200, 7, 7, 90, 90, 200];
    const lines = [0, 0, 1, 2, 0, 2, 1, 1, 0, 0, 0, 2];
    expect(heightsIn(pngOf({ side: 3, colourType: 3, extra, lines }))).toEqual(heights);
    const packed = [0, 0b00011000, 0, 0b10010100, 0, 0b00001000];
    expect(heightsIn(pngOf({ side: 3, colourType: 3, depth: 2, extra, lines: packed }))).toEqual(
      heights,
    );
  });

  test('greys of two bits are stretched to 255, and one may be transparent', () => {
    const png = { side: 3, depth: 2, lines: [0, 0b00011000, 0, 0b11010100, 0, 0b00001000] };
    expect(heightsIn(pngOf(png))).toEqual([0, 85, 170, 255, 85, 85, 0, 0, 170]);
    expect(() => read(pngOf({ ...png, extra: [chunk('tRNS', [0, 3])] }))).toThrow(
      'x = 0, y = 1 is transparent',
    );
  });

  test('colour and transparency are named with their pixel', () => {
    const withByte = (channel, value) => {
      const data = new Uint8Array(100).fill(255).with(4 * (5 * 3 + 2) + channel, value);
      return PNG.sync.write({ width: 5, height: 5, data });
    };
    expect(() => read(withByte(2, 9))).toThrow(
      'colour: the pixel at x = 2, y = 3 is red 255, green 255, blue 9',
    );
    expect(() => read(withByte(3, 0))).toThrow('x = 2, y = 3 is transparent');
  });

  test('the size is checked from the header alone', () => {
    expect(() => read(pngOf({ side: 4098, lines: [] }))).toThrow(
      '4098 × 4098 points, and the limit',
    );
    expect(() => read(pngOf({ side: 4097, lines: [] }))).toThrow('does not match its size');
  });

  test('data that inflates beyond the stated size is refused, and a profile is never inflated', () => {
    expect(() => read(pngOf({ side: 3, lines: Buffer.alloc(2 ** 25) }))).toThrow(
      'does not match its size',
    );
    const extra = [chunk('iCCP', Buffer.from('name\0\0not deflate'))];
    expect(heightsIn(pngOf({ side: 3, lines: Buffer.alloc(12), extra }))).toEqual(Array(9).fill(0));
  });

  test('a file that is cut short or has a changed byte is refused', () => {
    const png = encode({ width: 5, height: 5, data: Uint8Array.from(levels(5)), channels: 1 });
    for (let at = 8; at < png.length; at++) {
      expect(() => read(png.slice(0, at))).toThrow('This PNG is damaged');
      expect(() => read(png.with(at, png[at] ^ 1))).toThrow(/This PNG is damaged|the limit is/);
    }
  });

  test('any header and data give finite heights or a message', () => {
    const pngs = fc.record({
      side: fc.nat(5),
      depth: fc.constantFrom(0, 1, 2, 3, 4, 8, 16, 32),
      colourType: fc.nat(7),
      interlace: fc.constantFrom(0, 0, 1, 2),
      lines: fc
        .constantFrom(0, 6, 9, 12, 15, 21, 30, 39)
        .chain((length) => fc.array(fc.nat(5), { minLength: length, maxLength: length })),
      extra: fc.array(
        fc.uint8Array().map((data) => chunk('PLTE', data)),
        { maxLength: 2 },
      ),
    });
    fc.assert(
      fc.property(pngs, (png) => expectFieldOrMessage(pngOf(png), 'a.png')),
      { seed: 1, numRuns: 3000 },
    );
  });
});

describe('RAW', () => {
  const rawOf = (heights) => Buffer.from(Uint16Array.from(heights).buffer);
  const terrain = (roughness, seed, gain, lift) =>
    Array.from(
      generate({ size: 65, roughness, amplitude: 1, seed }).heights,
      (h) => Math.round(h * gain + lift) + 0,
    );

  test('is little-endian, at any offset in its buffer, even if it starts like a JPEG', () => {
    const heights = levels(5, 301).with(0, 0xd8ff).with(1, 0xff);
    const shifted = Buffer.concat([Buffer.of(0), rawOf(heights)]).subarray(1);
    expect(heightsIn(shifted, 'LAND.R16')).toEqual(heights);
  });

  test('a standard file is never taken for another kind', () => {
    for (let seed = 0; seed < 60; seed++) {
      const heights = terrain(
        (seed % 6) * 0.6,
        seed,
        [10, 300, 3000][seed % 3],
        seed % 5 ? 32_768 : 15_000,
      );
      expect(read(rawOf(heights), 'a.raw').notices).toEqual([]);
    }
  });

  test('big-endian and signed files are read as such, with a notice', () => {
    const [above, about] = [terrain(1.1, 7, 9000, 32_768), terrain(1.1, 7, 900, 0)];
    expect(heightsIn(rawOf(above).swap16(), 'a.raw')).toEqual(above);
    expect(heightsIn(rawOf(about), 'a.raw')).toEqual(about);
    expect(read(rawOf(about), 'a.raw').notices).toEqual([expect.stringContaining('signed')]);
  });

  test.each([
    [33 ** 2, 'suggests 8 bits'],
    [4 * 33 ** 2, 'suggests 32 bits'],
    [8 * 33 ** 2, 'suggests 64 bits'],
    [2 * 33 ** 2 + 2, '2,180 bytes, which is not a square'],
    [2 * 4098 ** 2 + 4 * 4098 + 2, 'the limit is 4097'],
  ])('%i bytes: %s', (length, message) => {
    expect(() => read(new Uint8Array(length), 'a.raw')).toThrow(message);
  });
});

test.each([
  ['\xff\xd8\xff\xe0', 'JPEG'],
  ['GIF89a', 'GIF'],
  ['II*\0', 'TIFF'],
  ['RIFF1234WEBP', 'WebP'],
  ['PK\x03\x04', 'spreadsheet'],
  ['MATLAB 5.0 MAT-file', 'writematrix'],
  ['1\0\x02\0', 'neither text nor a PNG'],
])('%j is named: %s', (start, message) => {
  expect(() => read(Buffer.from(start, 'latin1'), 'terrain.png')).toThrow(message);
});

test('the limit is 256 MB', () => {
  expect(() => checkFileSize(2 ** 28)).not.toThrow();
  expect(() => read(new Uint8Array(2 ** 28 + 1))).toThrow('257 MB, and the limit is 256 MB');
});
