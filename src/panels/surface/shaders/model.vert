// Raises each part of the model from its flat mesh.

uniform float dotSize;
out float dotWidth;
out vec2 place;
out float height;
out float ground;

void main() {
  place = part == TABLE ? position.xz * 1.5 - 0.25 : position.xz;
  ground = levelNear(place) * relief;
  if (part == TABLE) height = -BASE;
  else if (part == WALLS) height = mix(-BASE, max(ground, -BASE), position.y);
  else if (part == WATER) height = sea * relief;
  else if (part == NEAR_WATER || part == FAR_WATER) height = mix(-BASE, sea * relief, position.y);
  else height = ground;

  vec4 seen = viewMatrix * vec4(place.x - 0.5, height, place.y - 0.5, 1.0);
  dotWidth = dotSize;
  if (part == DOTS) {
    ivec2 point = ivec2(place * float(latticeSide - 1) + 0.5);
    if (isSwelling(point)) dotWidth *= swell.x;
    // Drawn a little nearer, so that a dot is not cut by the slope on which it stands.
    seen.xyz *= isPlaced(point) ? 0.99 : -1.0;
  }
  gl_PointSize = dotWidth;
  gl_Position = projectionMatrix * seen;
}
