import type { HeightAxis } from '../terrain/snapshot.ts';

/** Where the shore lies along the ramp. */
export const SHORE = 0.25;
export const RAMP_LENGTH = 256;

/** Lightness rises with height on each side of the shore, so the order reads without hue. */
const STOPS: [position: number, red: number, green: number, blue: number][] = [
  [0, 14, 50, 92],
  [0.13, 22, 88, 134],
  [0.205, 40, 132, 162],
  [SHORE - 0.001, 124, 200, 196],
  [SHORE, 66, 110, 66],
  [0.42, 98, 134, 72],
  [0.6, 138, 154, 88],
  [0.76, 178, 176, 126],
  [0.86, 208, 216, 222],
  [1, 238, 245, 255],
];

/** Steep ground in 3D, at the shore and at the highest peak. */
export const ROCK = { low: [130, 120, 98], high: [180, 178, 168] };

/** RGBA bytes in sRGB, from the deepest water to the highest peak. */
export const RAMP = Uint8Array.from({ length: RAMP_LENGTH * 4 }, (_, byte) => {
  const channel = byte % 4;
  if (channel === 3) return 255;
  const position = ((byte >> 2) + 0.5) / RAMP_LENGTH;
  const next = STOPS.findIndex(([stop]) => stop >= position);
  const [from, to] = [STOPS[next - 1], STOPS[next]];
  const along = (position - from[0]) / (to[0] - from[0]);
  return Math.round(from[channel + 1] + along * (to[channel + 1] - from[channel + 1]));
});

/** The index in `RAMP` of a height's red byte. */
export function rampByte(height: number, { low, high, sea }: HeightAxis): number {
  const shore = Math.max(sea, low);
  const position =
    height < shore
      ? (SHORE * (height - low)) / (shore - low || 1)
      : SHORE + ((1 - SHORE) * (height - shore)) / (high - shore || 1);
  return Math.min(RAMP_LENGTH - 1, Math.max(0, (position * RAMP_LENGTH) | 0)) * 4;
}

export function colourAt(height: number, axis: HeightAxis): string {
  const at = rampByte(height, axis);
  return `rgb(${RAMP[at]} ${RAMP[at + 1]} ${RAMP[at + 2]})`;
}

/** Black or white, whichever reads better on a height's colour. */
export function inkOn(height: number, axis: HeightAxis): string {
  const at = rampByte(height, axis);
  const light = (channel: number): number => (RAMP[at + channel] / 255) ** 2.2;
  return 0.2126 * light(0) + 0.7152 * light(1) + 0.0722 * light(2) > 0.18 ? '#000' : '#fff';
}
