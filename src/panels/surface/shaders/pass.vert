in vec3 position;

void main() {
  gl_Position = vec4(2.0 * position.xz - 1.0, 0.0, 1.0);
}
