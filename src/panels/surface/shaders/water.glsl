vec4 paintWater() {
  vec3 facet = facetAt(place);
  float depth = sea - facet.x;
  float pixelsOut = depth / max(fwidth(depth), 1e-7) / pixelRatio;
  if (depth <= HAIR) return CLEAR;

  vec3 view = normalize(vec3(place.x - 0.5, height, place.y - 0.5) - cameraPosition);
  vec3 bounce = reflect(view, vec3(0.0, 1.0, 0.0));
  float sheen = pow(1.0 - bounce.y, 3.0) + 0.3 * pow(max(dot(bounce, SUN), 0.0), 6.0);
  float sun = textureLod(shadows, onMap(SHADOW_CELLS), 0.0).b;

  vec3 paint = mix(rampAt(facet.x), vec3(0.13, 0.5, 0.62), 0.3);
  paint = mix(paint, vec3(0.86, 0.94, 0.98), min(0.7 * sheen, 0.6));
  paint = lit(paint, vec3(0.62 + 0.45 * sun));
  // Clearer over a coarse lattice, whose points and facets are the thing to see.
  float alpha = (0.22 + 0.3 * min(depth * relief * 16.0, 1.0) + 0.2 * sheen) * (1.0 - 0.55 * faceting);

  float surf = 0.42 * (1.0 - smoothstep(0.3, 1.6, pixelsOut));
  float rim = 0.45 * max(linesAt(place.x, 2.0), linesAt(place.y, 2.0));
  float white = max(surf, rim);
  return vec4(
    mix(paint, vec3(0.93, 0.97, 0.96), white),
    mix(alpha, 1.0, white) * solidity * (wired ? 0.4 : 1.0)
  );
}
