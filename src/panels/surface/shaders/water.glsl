const vec3 SKY = vec3(0.8, 0.9, 0.98);
const vec3 FOAM = vec3(0.95, 0.98, 0.96);

// From −1 to 1. Two trains of waves, each bent by a longer one so that no pattern shows.
float ripplesAt(vec2 at) {
  vec2 bend = sin(at.yx * vec2(47.0, 61.0) + 1.7 * sin(at * vec2(29.0, 37.0)));
  vec2 phase = vec2(dot(at, vec2(110.0, 330.0)), dot(at, vec2(230.0, 250.0))) + 2.6 * bend;
  // They fade out before they are too fine for the pixels.
  return dot(sin(phase), 0.5 * (1.0 - smoothstep(1.2, 2.6, fwidth(phase))));
}

void main() {
  float level = facetAt(place).x;
  float depth = sea - level;
  float shelving = fwidth(depth);
  float pixelsOut = depth / max(shelving, 1e-7) / pixelRatio;
  float ripples = scenery * ripplesAt(place);

  // Water blurs its bed, so the colour follows the depth of the whole neighbourhood.
  float blur = log2(float(knownCells) / 40.0);
  float around = sea * textureLod(normals, onMap(knownCells), blur).a;
  float seenDepth = mix(depth, around, scenery * 0.85);
  vec3 paint = rampAt(sea - max(seenDepth, 2.0 * HAIR));

  vec3 view = normalize(vec3(place.x - 0.5, height, place.y - 0.5) - cameraPosition);
  float grazing = 1.0 + view.y + 0.06 * ripples;
  float sheen = min(0.6, 2.6 * pow(grazing, 4.5));
  float sun = textureLod(shadows, onMap(SHADOW_CELLS), 0.0).b;
  paint = lit(mix(paint, SKY, sheen), vec3(0.66 + 0.38 * sun));

  // Clear over a coarse lattice, whose points and facets are the thing to see.
  float murk = 1.0 - 0.55 * exp(-depth * relief * 150.0);
  float alpha = mix(0.3, murk, scenery);

  float surf = 0.55 * (1.0 - smoothstep(0.0, 2.0, pixelsOut));
  float rim = 0.4 * max(linesAt(place.x, 2.0), linesAt(place.y, 2.0));
  float white = max(surf * (1.0 - smoothstep(0.002, 0.006, depth * relief) * scenery), rim);
  alpha = mix(alpha, 1.0, white) * flooded * solidity * (wired ? 0.4 : 1.0);
  // It laps a pixel up a slope, which leaves the land's own smooth edge as the shore.
  bool isWet = depth > HAIR || (pixelsOut > -1.0 && shelving > HAIR);
  colour = isWet ? vec4(mix(paint, FOAM, white), alpha) : CLEAR;
}
