// The surface as far as it is known: levels, stored as their bits. See known.frag.
uniform highp usampler2D known;
uniform int knownCells;
uniform float relief;
uniform float sea;

// The current lattice. See lattice.ts.
uniform int latticeSide;
uniform int diamondsEnd;
uniform int squaresEnd;
// The newest phase's points from this number on are swelling: how far they have settled on their
// parents' average, and how far their offsets have moved them.
uniform int swellStart;
uniform vec2 swell;

// The sun lies along a line of grid points, so that shadows need no interpolation.
const ivec2 SUNWARDS = ivec2(-2, 0);
const float SUN_SLOPE = 0.52;
const vec3 SUN = normalize(vec3(normalize(vec2(SUNWARDS)), SUN_SLOPE)).xzy;
// Ground at exactly sea level is land, whatever the rounding.
const float HAIR = 2e-6;

bool isPlaced(ivec2 point) {
  ivec2 odd = point & 1;
  int number = point.y * latticeSide + point.x;
  return latticeSide == 2 || odd == ivec2(0) || number < (odd == ivec2(1) ? diamondsEnd : squaresEnd);
}

bool isSwelling(ivec2 point) {
  ivec2 odd = point & 1;
  return odd.x + odd.y == (squaresEnd > 0 ? 1 : 2) && point.y * latticeSide + point.x >= swellStart;
}

float levelAt(ivec2 texel) {
  return uintBitsToFloat(texelFetch(known, clamp(texel, 0, knownCells), 0).r);
}

float levelNear(vec2 place) {
  return levelAt(ivec2(place * float(knownCells) + 0.5));
}

// The triangle of a union-jack lattice that holds a place: its right-angled corner, the
// directions of its two legs, and how far along them the place lies.
struct Triangle {
  ivec2 corner;
  ivec2 legs;
  vec2 along;
};

Triangle triangleAt(vec2 place, int cells) {
  vec2 spot = clamp(place, 0.0, 1.0) * float(cells);
  ivec2 cell = min(ivec2(spot), cells - 1);
  vec2 within = spot - vec2(cell);
  bool cutsAC = ((cell.x + cell.y) & 1) == 0;
  ivec2 corner = cutsAC
    ? (within.x > within.y ? ivec2(1, 0) : ivec2(0, 1))
    : ivec2(within.x + within.y > 1.0 ? 1 : 0);
  return Triangle(cell + corner, 1 - 2 * corner, abs(within - vec2(corner)));
}

// The level, and its rise per map width along x and z.
vec3 facetAt(vec2 place) {
  Triangle t = triangleAt(place, knownCells);
  float level = levelAt(t.corner);
  vec2 rise = vec2(
    levelAt(t.corner + ivec2(t.legs.x, 0)),
    levelAt(t.corner + ivec2(0, t.legs.y))
  ) - level;
  return vec3(level + dot(rise, t.along), rise * vec2(t.legs) * float(knownCells));
}

vec3 normalOf(vec2 rise) {
  return normalize(vec3(-rise.x * relief, 1.0, -rise.y * relief));
}
