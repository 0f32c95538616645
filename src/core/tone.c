#include "core/tone.h"

#include <math.h>

float tone_map(ToneCurve curve, float light) {
  const float x = fminf(fmaxf(light, 0), 65504);
  if (curve == TONE_REINHARD) return x / (1 + x);
  if (curve == TONE_FILMIC)
    return fminf(x * (2.51f * x + 0.03f) / (x * (2.43f * x + 0.59f) + 0.14f), 1);
  return fminf(x, 1);
}
