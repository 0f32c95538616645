// Curves that bring any amount of light into 0...1. src/core/tone.c has the same function.
const int TONE_CLIP = 0, TONE_REINHARD = 1, TONE_FILMIC = 2;

vec3 tone_map(int curve, vec3 light) {
  vec3 x = clamp(light, 0.0, 65504.0);
  if (curve == TONE_REINHARD) return x / (1.0 + x);
  if (curve == TONE_FILMIC) x = x * (2.51 * x + 0.03) / (x * (2.43 * x + 0.59) + 0.14);
  return min(x, 1.0);
}
