// All that surrounds the land is one program, since each one delays the first picture.

void main() {
  if (part == TABLE) colour = paintTable();
  else if (part == WALLS) colour = paintWalls();
  else if (part == WATER) colour = paintWater();
  else colour = paintWaterWalls();
}
