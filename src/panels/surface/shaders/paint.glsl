uniform sampler2D ramp;
uniform sampler2D normals;
uniform sampler2D shadows;
// The shore's level for colouring. Unlike `sea`, it may lie far above the model.
uniform float shore;
// 1 shows each triangle flat, 0 blends them into hills.
uniform float faceting;
// How much of the rock and the deep sea to show. See findScenery.
uniform float scenery;
// The reader's opacity and wireframe. Every three material already has those two names.
uniform float solidity;
uniform bool wired;
// How much of the water shows, from 0 to 1.
uniform float flooded;
uniform float pixelRatio;
in vec2 place;
in float height;
in float ground;
out vec4 colour;

const vec4 CLEAR = vec4(0.0);

// As rampByte in palette.ts, in sRGB.
vec3 rampAt(float level) {
  float gap = 0.5 / float(RAMP_LENGTH);
  float along = level < shore - HAIR
    ? min(SHORE * level / max(shore, HAIR), SHORE - gap)
    : max(SHORE + (1.0 - SHORE) * (level - shore) / max(1.0 - shore, 1e-3), SHORE + gap);
  return textureLod(ramp, vec2(along, 0.5), 0.0).rgb;
}

// The middle of the texel that a place falls on, in a map with points on both borders.
vec2 onMap(int cells) {
  return (place * float(cells) + 0.5) / float(cells + 1);
}

// Squaring stands in for sRGB's curve, so lighting in linear light is one square root.
vec3 lit(vec3 paint, vec3 light) {
  return paint * sqrt(light);
}

// Covers a line `width` CSS pixels wide at each whole number.
float linesAt(float value, float width) {
  float pixels = abs(fract(value + 0.5) - 0.5) / max(fwidth(value), 1e-6);
  return clamp(0.5 * width * pixelRatio + 0.5 - pixels, 0.0, 1.0);
}
