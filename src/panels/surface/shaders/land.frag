uniform float wireCells;
// How strongly every second wire shows, and the finer ones between those.
uniform float coarseWires;
uniform float fineWires;

const vec3 SUNLIGHT = vec3(1.5, 1.33, 1.06);
const vec3 SKYLIGHT = vec3(0.35, 0.43, 0.56);
const vec3 SAND = vec3(0.84, 0.78, 0.6);
// Away from the sun, so that slopes in shadow keep their shape.
const vec3 BRIGHTEST_SKY = normalize(vec3(-0.2, 0.85, 0.4));

void main() {
  vec3 facet = facetAt(place);
  vec3 rounded = texture(normals, onMap(knownCells)).xyz * 2.0 - 1.0;
  vec3 flatNormal = normalOf(facet.yz);
  vec3 blended = mix(rounded, flatNormal, max(faceting, 0.3));
  vec3 normal = normalize(blended);
  vec2 seen = textureLod(shadows, onMap(SHADOW_CELLS), 0.0).rg;
  float depth = flooded > 0.0 ? (sea - facet.x) * relief : 0.0;

  vec3 paint = rampAt(facet.x);
  if (facet.x >= shore - HAIR) {
    // Plants and snow hold on to gentle ground, and less well the higher it is.
    float altitude = (facet.x - shore) / max(1.0 - shore, 1e-3);
    // Crags that share a pixel lean opposite ways, which cancels in the normal but not in its height.
    float lean = sqrt(max(1.0 - blended.y * blended.y, 0.0));
    float steepness = lean + 0.3 * min(altitude, 2.0 - 2.2 * altitude);
    float rock = scenery * smoothstep(0.7, 0.75, steepness);
    // Crests weather pale, and hollows stay dark.
    vec3 stone = mix(LOW_ROCK, HIGH_ROCK, altitude) * (0.55 + 0.62 * seen.g);
    float inland = (HAIR - depth) / (length(normal.xz) + HAIR);
    float beach = flooded * (1.0 - smoothstep(0.002, 0.007, inland));
    paint = mix(mix(paint, SAND, scenery * beach), stone, rock);
    // Turf rounds the ground, and rock keeps its edges.
    normal = normalize(mix(normal, flatNormal, 0.6 * rock));
  }

  float sun = max(dot(normal, SUN), 0.0) * mix(seen.r, 1.0, 0.12 + 0.6 * faceting);
  float sky = (0.32 + 0.78 * max(dot(normal, BRIGHTEST_SKY), 0.0)) * mix(seen.g / 0.7, 1.0, 0.5 * faceting);
  vec3 light = SUNLIGHT * sun + SKYLIGHT * sky;
  // Water scatters the light, more with depth.
  if (depth > HAIR) light = mix(light, vec3(0.95), flooded * (1.0 - faceting) * (0.3 + min(depth * 3.0, 0.25)));
  vec3 shade = lit(paint, light);
  // Highlights roll off instead of clipping, so that snow keeps its shape.
  shade -= 0.7 * pow(max(shade - 0.7, 0.0), vec3(2.0));

  float alpha = solidity;
  if (wireCells > 0.0) {
    vec2 cell = place * wireCells;
    float width = wired ? 1.2 : 0.7;
    vec2 strengths = mix(vec2(coarseWires), vec2(fineWires), mod(round(cell), 2.0));
    float squares = max(strengths.x * linesAt(cell.x, width), strengths.y * linesAt(cell.y, width));
    float cuts = max(linesAt(0.5 * (cell.x + cell.y), width), linesAt(0.5 * (cell.x - cell.y), width));
    if (wired) {
      float wire = max(squares, 0.35 * cuts);
      shade = mix(shade, mix(mix(shade, paint, 0.5), vec3(0.5), 0.2), wire);
      alpha *= mix(0.2, 1.0, wire);
    } else {
      shade *= 1.0 - 0.2 * squares;
    }
  }
  colour = vec4(shade, alpha);
}
