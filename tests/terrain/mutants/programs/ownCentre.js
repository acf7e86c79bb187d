function fill(map, size, roughness, amplitude, corners, draw) {
  const last = size - 1;
  function split(left, top, right, bottom, scale) {
    if (right - left < 2) return;
    const x = (left + right) / 2;
    const y = (top + bottom) / 2;
    const [a, b, c, d] = [map[top][left], map[top][right], map[bottom][right], map[bottom][left]];
    map[y][x] = (a + b + c + d) / 4 + scale * draw(x, y);
    map[top][x] = (a + b + map[y][x]) / 3 + scale * draw(x, top);
    map[y][right] = (b + c + map[y][x]) / 3 + scale * draw(right, y);
    map[bottom][x] = (c + d + map[y][x]) / 3 + scale * draw(x, bottom);
    map[y][left] = (d + a + map[y][x]) / 3 + scale * draw(left, y);
    const next = scale / 2 ** roughness;
    split(left, top, x, y, next);
    split(left, y, x, bottom, next);
    split(x, y, right, bottom, next);
    split(x, top, right, y, next);
  }
  map[0][0] = corners[0];
  map[0][last] = corners[1];
  map[last][last] = corners[2];
  map[last][0] = corners[3];
  split(0, 0, last, last, amplitude);
}
