vec4 paintWaterWalls() {
  if (height <= ground) return CLEAR;
  float level = height / max(relief, HAIR);
  vec3 paint = rampAt(min(level, sea - 2.0 * HAIR));
  float strength = solidity * (wired ? 0.3 : 1.0);
  // Seen from within, the far sides of the sea close off the view, as more sea would.
  if (part == FAR_WATER) return vec4(mix(rampAt(0.7 * level), paint, 0.25), (0.94 - 0.4 * faceting) * strength);

  float light = abs(place.x - 0.5) > abs(place.y - 0.5) ? 0.6 : 0.9;
  return vec4(lit(mix(paint, vec3(0.08, 0.36, 0.52), 0.5), vec3(light)), (0.72 - 0.3 * faceting) * strength);
}
