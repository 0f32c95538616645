// Texture lookups on the CPU, as OpenGL ES 3.0 §3.8.10 defines them (ES 3.2 for the border).
#pragma once

#include "core/texture.h"

typedef enum {
  FILTER_NEAREST,
  FILTER_LINEAR,
  FILTER_NEAREST_MIPMAP_NEAREST,
  FILTER_LINEAR_MIPMAP_NEAREST,
  FILTER_NEAREST_MIPMAP_LINEAR,
  FILTER_LINEAR_MIPMAP_LINEAR,
} Filter;

typedef enum { WRAP_REPEAT, WRAP_MIRROR, WRAP_CLAMP, WRAP_BORDER } Wrap;

// Drives the GPU and the CPU sampler alike.
typedef struct {
  Filter min, mag;
  Wrap wrap_s, wrap_t, wrap_r;
  int anisotropy; // Off unless above 1.
  bool ewa;
  float bias;
  bool clamps_lod;
  float min_lod, max_lod;
  vec4s border;
} Sampler;

#define SAMPLER_TRILINEAR ((Sampler){.min = FILTER_LINEAR_MIPMAP_LINEAR, .mag = FILTER_LINEAR})

// Where to read. The third coordinate is a layer, r, or part of a cube's direction.
typedef struct {
  vec3s at, dx, dy;
  bool has_lod; // Use `lod` in place of log2 ρ. Bias and clamps still apply.
  float lod;
} Lookup;

typedef struct {
  TexelAt at;
  bool border;
  float weight;
  vec4s color;
  vec2s centre; // In level 0's texels, before wrapping.
} Tap;

enum { TRACE_MAX_TAPS = 768 };

typedef enum { METHOD_SPECIFIED, METHOD_ANISOTROPIC, METHOD_EWA } Method;

// The working behind one result.
typedef struct {
  Method method;
  bool incomplete;
  int face;
  vec3s at, dx, dy;  // On the face for a cube, and after any flip; in level 0's texels.
  float rho, lambda; // Lambda is after bias and clamps.
  bool magnified;
  int levels[2];
  float upper_weight; // The share of levels[1].
  int probes;         // Along an anisotropic footprint.
  Tap taps[TRACE_MAX_TAPS];
  int tap_count;
} Trace;

bool filter_is_linear(Filter filter);
bool filter_uses_mips(Filter filter);

// Where a coordinate lands in 0...1. Under the border it stays where it is.
float wrap_coordinate(Wrap wrap, float coordinate);
// The texel that an index reads, or -1 for the border.
int wrap_texel(Wrap wrap, int index, int size);

// ρ: the longer of one pixel's two steps, which are given in texels.
float footprint_rho(vec3s dx, vec3s dy);

// Linear light. The trace may be nullptr.
vec4s sampler_sample(const Texture *texture, const Sampler *sampler, Lookup lookup, Trace *trace);
