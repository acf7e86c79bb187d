// The definition of a point's parents, written apart from the engine, for the oracles.

type Rule = 'available' | 'border' | 'mirror' | 'wrap';

const TO_CORNERS = [-1, 1].flatMap((dy) => [-1, 1].map((dx) => [dx, dy]));
const TO_NEIGHBOURS = [-1, 1].flatMap((way) => [
  [0, way],
  [way, 0],
]);

/** As indices into the heights. `half` is the distance to them along each axis. */
export function listParents(size: number, x: number, y: number, half: number, rule: Rule) {
  const last = size - 1;
  const isOff = (index: number) => index < 0 || index > last;
  const fold = (index: number) => {
    if (!isOff(index)) return index;
    return rule === 'wrap' ? (index + last) % last : last - Math.abs(last - Math.abs(index));
  };
  return (x & y & half ? TO_CORNERS : TO_NEIGHBOURS)
    .filter(([dx, dy]) => {
      const lacks = (sign: number) => isOff(x + sign * dx * half) || isOff(y + sign * dy * half);
      return rule === 'available' ? !lacks(1) : rule !== 'border' || !(lacks(1) || lacks(-1));
    })
    .map(([dx, dy]) => fold(y + dy * half) * size + fold(x + dx * half));
}
