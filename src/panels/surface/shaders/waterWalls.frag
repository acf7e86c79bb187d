void main() {
  if (height <= ground) discard;
  float deep = min((sea * relief - height) * 9.0, 1.0);
  vec3 paint = mix(vec3(0.3, 0.62, 0.73), vec3(0.08, 0.26, 0.44), sqrt(max(deep, 0.0)));
  float light = abs(place.x - 0.5) > abs(place.y - 0.5) ? 0.7 : 1.0;
  colour = vec4(lit(paint, vec3(light)), 0.72 * opacity * (wireframe ? 0.3 : 1.0));
}
