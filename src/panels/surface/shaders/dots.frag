in float dotWidth;

void main() {
  float fromRim = (0.5 - length(gl_PointCoord - 0.5)) * dotWidth;
  float core = clamp(fromRim - 0.8 * pixelRatio, 0.0, 1.0);
  colour = vec4(mix(vec3(0.17, 0.2, 0.23), vec3(1.0, 0.99, 0.96), core), clamp(fromRim, 0.0, 1.0));
}
