// The block's cut sides: soil under the turf, then beds of rock.

vec4 paintWalls() {
  vec2 fromCentre = place - 0.5;
  vec2 facing = abs(fromCentre.x) > abs(fromCentre.y)
    ? vec2(sign(fromCentre.x), 0.0)
    : vec2(0.0, sign(fromCentre.y));
  float below = ground - height;
  float above = height + BASE;

  vec3 paint = mix(vec3(0.47, 0.41, 0.36), vec3(0.68, 0.6, 0.5), smoothstep(0.0, 0.22, above));
  float bed = height * 70.0;
  paint *= 1.0 + 0.022 * sin(bed * 3.1) + 0.018 * sin(bed * 7.3 + 1.0);
  paint *= 1.0 - 0.25 * exp(-below * 70.0);
  paint = mix(paint, 0.85 * rampAt(ground / max(relief, HAIR)), 1.0 - smoothstep(0.002, 0.004, below));
  paint = mix(paint, vec3(0.27, 0.24, 0.22), clamp((0.012 - above) / fwidth(above) + 0.5, 0.0, 1.0));

  float light = 0.72 + dot(facing, vec2(-0.28, 0.2));
  return vec4(lit(paint, light * vec3(1.0, 1.0, 1.04)), solidity * (wired ? 0.22 : 1.0));
}
