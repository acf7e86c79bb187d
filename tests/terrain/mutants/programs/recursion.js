function fill(map, size, roughness, amplitude, corners, draw) {
  const last = size - 1;
  function setSide(x, y, half, scale) {
    const near = [
      [x - half, y],
      [x + half, y],
      [x, y - half],
      [x, y + half],
    ].filter(([x, y]) => x >= 0 && y >= 0 && x <= last && y <= last);
    let sum = 0;
    for (const [x, y] of near) sum += map[y][x];
    map[y][x] = sum / near.length + scale * draw(x, y);
  }
  function divide(x, y, side, scale) {
    if (side < 2) return;
    const half = side / 2;
    const sum = map[y][x] + map[y][x + side] + map[y + side][x] + map[y + side][x + side];
    map[y + half][x + half] = sum / 4 + scale * draw(x + half, y + half);
    setSide(x + half, y, half, scale);
    setSide(x, y + half, half, scale);
    setSide(x + side, y + half, half, scale);
    setSide(x + half, y + side, half, scale);
    const next = scale * 2 ** -roughness;
    divide(x, y, half, next);
    divide(x + half, y, half, next);
    divide(x, y + half, half, next);
    divide(x + half, y + half, half, next);
  }
  map[0][0] = corners[0];
  map[0][last] = corners[1];
  map[last][last] = corners[2];
  map[last][0] = corners[3];
  divide(0, 0, last, amplitude);
}
