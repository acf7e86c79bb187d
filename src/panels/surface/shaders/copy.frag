uniform sampler2D picture;
uniform vec2 canvasSize;

out vec4 colour;

void main() {
  colour = texture(picture, gl_FragCoord.xy / canvasSize);
}
