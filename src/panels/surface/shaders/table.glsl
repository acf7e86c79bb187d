// The block's soft shadow on whatever it stands on.

float outside(vec2 centre) {
  vec2 past = abs(place - centre) - 0.5;
  return length(max(past, 0.0)) + min(max(past.x, past.y), 0.0);
}

vec4 paintTable() {
  float contact = 1.0 - smoothstep(-0.004, 0.012, outside(vec2(0.5)));
  float soft = 1.0 - smoothstep(-0.07, 0.07, outside(vec2(0.52, 0.5)));
  float alpha = 0.3 * contact + 0.42 * soft * soft;
  return vec4(0.07, 0.06, 0.06, wired ? 0.0 : alpha * solidity * solidity * solidity);
}
