import { MIN_SIDE } from '../rectangle.ts';

const PLACE = /^ *(\d+)[,;\t ] *(\d+)[,;\t ]*$/gm;

type Place = [number, number];

/**
 * Points saved without their heights would pass for decimal commas or a numbered list. They give
 * themselves away by visiting every place of a square grid, in the order of two nested loops.
 */
export function refuseBarePlaces(text: string, sample: string[]): void {
  if (!sample.join('\n').match(PLACE)) return;
  let start = NaN;
  let last: Place = [NaN, NaN];
  let count = 0;
  for (const [, x, y] of text.matchAll(PLACE)) {
    const place: Place = [Number(x), Number(y)];
    const follows = (inner: number, outer: number): boolean =>
      place[outer] === last[outer]
        ? place[inner] === last[inner] + 1
        : place[outer] === last[outer] + 1 && place[inner] === start;
    if (count++ === 0) start = place[0];
    else if (!follows(0, 1) && !follows(1, 0)) return;
    last = place;
  }
  const side = last[0] - start + 1;
  if (side >= MIN_SIDE && last[0] === last[1] && count === side ** 2) {
    throw new Error(
      'This looks like the x and y of each point, with no heights. Add the height as a third column. If these are heights with decimal commas, use decimal points.',
    );
  }
}
