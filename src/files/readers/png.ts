import { decode, type DecodedPng } from 'fast-png';
import { damagedPng, guardedPng } from './pngGuard.ts';
import { isGridSize, namePlace, type Rectangle } from './rectangle.ts';

/** In pixels. */
const [SMALLEST_PLOT, PLOT_MARGIN] = [100, 3];

/** Heights are the grey levels as stored: 0 to 255, or 0 to 65,535. */
export function readPng(bytes: Uint8Array): Rectangle {
  const png = decodeChecked(guardedPng(bytes));
  const { width, height, channels, palette } = png;
  const samples = png.depth < 8 ? unpack(png) : png.data;
  const hasAlpha = channels % 2 === 0;
  const heights = new Float64Array(width * height);
  const pixel = (at: number): string => `pixel at ${namePlace(width, at)}`;
  const [clearRed, clearGreen = clearRed, clearBlue = clearRed] = png.transparency ?? [];
  const white = palette ? 255 : 2 ** png.depth - 1;
  // Greys of fewer than 8 bits are stretched to 255.
  const gain = Math.max(1, 255 / white);

  /** Red, green and blue, or null if it is transparent. */
  function readColour(at: number): number[] | null {
    const first = at * channels;
    if (palette) {
      const colour = palette[samples[first]];
      if (!colour) throw damagedPng(`the ${pixel(at)} is not in its palette`);
      return colour[3] === 0 ? null : colour;
    }
    const red = samples[first];
    const green = channels < 3 ? red : samples[first + 1];
    const blue = channels < 3 ? red : samples[first + 2];
    const isClear = hasAlpha
      ? samples[first + channels - 1] === 0
      : red === clearRed && green === clearGreen && blue === clearBlue;
    return isClear ? null : [red, green, blue];
  }

  const isBlank = (at: number): boolean =>
    (readColour(at) ?? []).slice(0, 3).every((level) => level === white);
  refusePlot(width, height, isBlank);
  for (let at = 0; at < heights.length; at++) {
    const colour = readColour(at);
    if (!colour) throw new Error(`The ${pixel(at)} is transparent, so it has no height.`);
    const [red, green, blue] = colour;
    if (red !== green || red !== blue) {
      throw new Error(
        `This picture is in colour: the ${pixel(at)} is red ${red}, green ${green}, blue ${blue}. Save the heights as shades of grey, one pixel a point.`,
      );
    }
    heights[at] = gain * red;
  }
  return { columns: width, rows: height, heights, notices: [] };
}

/** A plotting library leaves blank paper all round, and picks a size of its own. */
function refusePlot(width: number, height: number, isBlank: (at: number) => boolean): void {
  if ((width === height && isGridSize(width)) || Math.min(width, height) < SMALLEST_PLOT) return;
  for (let y = 0; y < height; y++) {
    const isMargin = y < PLOT_MARGIN || y >= height - PLOT_MARGIN;
    for (let x = 0; x < width; x++) {
      if (!isMargin && x === PLOT_MARGIN) x = width - PLOT_MARGIN;
      if (!isBlank(y * width + x)) return;
    }
  }
  throw new Error(
    'This looks like a plot, with a blank margin, so its pixels are not the heights. Save the array itself, with numpy.save, numpy.savetxt or plt.imsave(name, heights, cmap="gray").',
  );
}

function decodeChecked(bytes: Uint8Array): DecodedPng {
  try {
    return decode(bytes, { checkCrc: true });
  } catch {
    throw damagedPng('its pixels fail their checks');
  }
}

/** Optimisers pack a picture of few shades into 1, 2 or 4 bits a pixel. */
function unpack({ width, height, depth, data }: DecodedPng): Uint8Array {
  const lineBytes = Math.ceil((width * depth) / 8);
  const mask = 2 ** depth - 1;
  return new Uint8Array(width * height).map((_, at) => {
    const bit = (at % width) * depth;
    const byte = data[Math.floor(at / width) * lineBytes + (bit >> 3)];
    return (byte >> (8 - depth - (bit & 7))) & mask;
  });
}
