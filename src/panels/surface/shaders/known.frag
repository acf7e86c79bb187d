// The only shader that reads the finished field, and it reads placed points alone.

uniform highp sampler2D field;
uniform int fieldCells;
// A stored value times the first, plus the second, is a level. See chooseStoredRange.
uniform vec2 toAxis;
// Another field of the same size, and its share of each level.
uniform highp sampler2D other;
uniform float otherShare;
// The lattice point that the step animation is moving, and its level.
uniform vec3 moving;
// Four for each kind of point, as steps on the lattice. A missing one is (0, 0). See listParents.
uniform ivec2 parents[28];
// The part of the field that fills the map: its corner and its width.
uniform vec3 crop;
out uvec4 bits;

float fieldLevel(ivec2 point) {
  ivec2 texel = point * (fieldCells / (latticeSide - 1));
  float stored = texelFetch(field, texel, 0).r;
  if (otherShare > 0.0) stored = mix(stored, texelFetch(other, texel, 0).r, otherShare);
  return stored * toAxis.x + toAxis.y;
}

float placedLevel(ivec2 point) {
  return point == ivec2(moving.xy) ? moving.z : fieldLevel(point);
}

float averageLevel(ivec2 point) {
  int last = latticeSide - 1;
  ivec2 odd = point & 1;
  int kind = odd == ivec2(1) ? 0
    : odd.x == 1 ? (point.y == 0 ? 1 : point.y == last ? 3 : 2)
    : (point.x == 0 ? 4 : point.x == last ? 6 : 5);
  vec2 total = vec2(0.0);
  for (int n = 0; n < 4; n++) {
    ivec2 away = parents[4 * kind + n];
    if (away != ivec2(0)) total += vec2(fieldLevel(point + away), 1.0);
  }
  return total.x / total.y;
}

float latticeLevel(ivec2 point) {
  if (isPlaced(point) && !isSwelling(point)) return placedLevel(point);
  // An unplaced point lies half-way along the edge that it will split, whose ends are older.
  ivec2 along = point & 1;
  if (along.x == 1 && ((point.x ^ point.y) & 2) != 0) along.y = -along.y;
  float before = 0.5 * (fieldLevel(point - along) + fieldLevel(point + along));
  if (!isPlaced(point)) return before;
  float average = averageLevel(point);
  return before + dot(swell, vec2(average - before, fieldLevel(point) - average));
}

void main() {
  vec2 place = crop.xy + crop.z * floor(gl_FragCoord.xy) / float(knownCells);
  Triangle t = triangleAt(place, latticeSide - 1);
  // A texel that is itself a lattice point takes one turn of this loop.
  bool isPoint = latticeSide - 1 == knownCells && crop.z == 1.0;
  vec3 weights = isPoint ? vec3(1.0, 0.0, 0.0) : vec3(1.0 - t.along.x - t.along.y, t.along);
  ivec2 corner = isPoint ? ivec2(gl_FragCoord.xy) : t.corner;
  float level = 0.0;
  for (int n = 0; n < (isPoint ? 1 : 3); n++) {
    level += weights[n] * latticeLevel(corner + t.legs * ivec2(n == 1, n == 2));
  }
  // Between two windows of a dive, a hollow may briefly lie below the axis.
  bits = uvec4(floatBitsToUint(crop.z < 1.0 ? max(level, 0.0) : level));
}
