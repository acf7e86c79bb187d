// The table and the walls are one program, since each one delays the first picture.

void main() {
  if (part == TABLE) colour = paintTable();
  else if (part == WALLS) colour = paintWalls();
  else colour = paintWaterWalls();
}
