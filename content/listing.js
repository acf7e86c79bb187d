// Diamond-square. Runs as it is in Node or a browser console.
function diamondSquare({ size, roughness, amplitude, seed,
    corners = [0, 0, 0, 0], edges = 'available',
    method = 'diamond-square' }, onPoint = () => {}) {
  const last = size - 1;
  const wrap = edges === 'wrap';
  const h = Array.from({ length: size }, () => []);
  // #region corners
  [h[0][0], h[0][last], h[last][last], h[last][0]] = corners;
  // #endregion

  let k = 1;
  for (let step = last; step > 1; step /= 2, k++) {
    const half = step / 2;
    const scale = amplitude * 2 ** (-roughness * (k - 1));

    const place = (x, y, parents) => {
      const sum = parents.reduce((a, b) => a + b);
      const average = sum / parents.length;
      const offset = scale * draw(seed, k, x / half, y / half);
      h[y][x] = average + offset;
      onPoint(x, y, h[y][x]);
    };

    // #region diamond
    // Diamond step: the centre of every square.
    for (let y = half; y < size; y += step)
      for (let x = half; x < size; x += step)
        place(x, y, [
          h[y - half][x - half], // A
          h[y - half][x + half], // B
          h[y + half][x + half], // C
          h[y + half][x - half], // D
        ]);
    // #endregion

    // Square step: the middle of every side.
    for (let y = 0; y < size; y += half)
      for (let x = (y + half) % step; x < size; x += step) {
        // #region seam
        if (wrap && (x === last || y === last)) {
          h[y][x] = h[y % last][x % last];
          onPoint(x, y, h[y][x]);
          continue;
        }
        // #endregion
        // #region square
        const north = wrap && y === 0 ? last - half : y - half;
        const west = wrap && x === 0 ? last - half : x - half;
        const N = h[north]?.[x], E = h[y][x + half];
        const S = h[y + half]?.[x], W = h[y][west];
        const found = [N, E, S, W]
          .filter((n) => n !== undefined);
        const ends = y % step === 0 ? [E, W] : [N, S];
        const endsOnly = method === 'midpoint' ||
          (edges === 'border' && found.length < 4);
        place(x, y, endsOnly ? ends : found);
        // #endregion
      }
  }
  return h;
}

// A repeatable stand-in for Math.random() * 2 - 1.
function draw(seed, k, column, row) {
  const mix = (n) => {
    n = Math.imul(n ^ (n >>> 16), 0x7feb352d);
    n = Math.imul(n ^ (n >>> 15), 0x846ca68b);
    return n ^ (n >>> 16);
  };
  let key = mix(mix(seed ^ 0x5bd1e995) ^ k);
  key = mix(key ^ Math.imul(row, 0x85ebca6b));
  return mix(key ^ Math.imul(column, 0x9e3779b1)) / 2 ** 31;
}
