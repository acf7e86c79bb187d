// Alpha: the sea's depth, as a share of the deepest.

out vec4 normal;

void main() {
  ivec2 at = ivec2(gl_FragCoord.xy);
  vec2 rise = vec2(
    levelAt(at + ivec2(1, 0)) - levelAt(at - ivec2(1, 0)),
    levelAt(at + ivec2(0, 1)) - levelAt(at - ivec2(0, 1))
  );
  vec2 run = vec2(min(at + 1, knownCells) - max(at - 1, 0)) / float(knownCells);
  normal = vec4(0.5 + 0.5 * normalOf(rise / run), 1.0 - levelAt(at) / max(sea, HAIR));
}
