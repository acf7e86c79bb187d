import { decode, type DecodedPng } from 'fast-png';
import { damagedPng, guardedPng } from './pngGuard.ts';
import type { Rectangle } from './rectangle.ts';

/** Heights are the grey levels as stored: 0 to 255, or 0 to 65,535. */
export function readPng(bytes: Uint8Array): Rectangle {
  const png = decodeChecked(guardedPng(bytes));
  const { width, height, channels, palette } = png;
  const samples = png.depth < 8 ? unpack(png) : png.data;
  const hasAlpha = channels % 2 === 0;
  const heights = new Float64Array(width * height);
  const pixel = (at: number): string => `pixel at x = ${at % width}, y = ${Math.floor(at / width)}`;

  for (let at = 0; at < heights.length; at++) {
    const first = at * channels;
    let red = samples[first];
    let green = channels < 3 ? red : samples[first + 1];
    let blue = channels < 3 ? red : samples[first + 2];
    if (palette) {
      if (red >= palette.length) throw damagedPng(`the ${pixel(at)} is not in its palette`);
      [red, green, blue] = palette[red];
    }
    if (hasAlpha && samples[first + channels - 1] === 0) {
      throw new Error(`The ${pixel(at)} is transparent, so it has no height.`);
    }
    if (red !== green || red !== blue) {
      throw new Error(
        `This picture is in colour: the ${pixel(at)} is red ${red}, green ${green}, blue ${blue}. Save the heights as shades of grey, one pixel a point.`,
      );
    }
    heights[at] = red;
  }
  return { columns: width, rows: height, heights, notices: [] };
}

function decodeChecked(bytes: Uint8Array): DecodedPng {
  try {
    return decode(bytes, { checkCrc: true });
  } catch {
    throw damagedPng('its pixels fail their checks');
  }
}

/** Optimisers pack a picture of few shades into 1, 2 or 4 bits a pixel. */
function unpack({ width, height, depth, data, palette }: DecodedPng): Uint8Array {
  const lineBytes = Math.ceil((width * depth) / 8);
  const mask = 2 ** depth - 1;
  const gain = palette ? 1 : 255 / mask;
  return new Uint8Array(width * height).map((_, at) => {
    const bit = (at % width) * depth;
    const byte = data[Math.floor(at / width) * lineBytes + (bit >> 3)];
    return ((byte >> (8 - depth - (bit & 7))) & mask) * gain;
  });
}
