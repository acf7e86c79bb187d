vec4 paintWaterWalls() {
  if (height <= ground) return CLEAR;
  float level = height / max(relief, HAIR);
  vec3 paint = rampAt(min(level, sea - 2.0 * HAIR));
  float strength = flooded * solidity * (wired ? 0.3 : 1.0);
  // Seen from within, the far sides of the sea close off the view, as more sea would.
  if (part == FAR_WATER) return vec4(mix(rampAt(0.7 * level), paint, 0.25), mix(0.54, 0.94, scenery) * strength);

  float light = abs(place.x - 0.5) > abs(place.y - 0.5) ? 0.6 : 0.9;
  return vec4(lit(mix(paint, vec3(0.05, 0.33, 0.52), 0.55), vec3(light)), mix(0.42, 0.94, scenery) * strength);
}
