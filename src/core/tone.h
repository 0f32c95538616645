// Curves that bring any amount of light into 0...1. shaders/lib/tone.glsl has the same function.
#pragma once

typedef enum {
  TONE_CLIP,
  TONE_REINHARD, // Reinhard and others, "Photographic Tone Reproduction for Digital Images" (2002).
  TONE_FILMIC,   // Narkowicz, "ACES Filmic Tone Mapping Curve" (2016).
} ToneCurve;

// One channel, linear on both sides. Negative light and NaN give 0.
float tone_map(ToneCurve curve, float light);
