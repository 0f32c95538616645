// No texture is read: the colour is a function of a point.
#include "lib/noise.glsl"
#include "lib/phong.glsl"

uniform int u_pattern, u_octaves, u_cells;
uniform int u_only; // If above 0, this is a swatch of that one octave, before it is weighted.
uniform bool u_solid, u_features, u_colors;
uniform float u_frequency, u_persistence, u_distortion, u_jitter;

in vec3 v_object, v_position, v_normal;
in vec2 v_st;
out vec4 color;

const int CHECKER = 0, NOISE = 1, FBM = 2, TURBULENCE = 3, MARBLE = 4, WOOD = 5;

bool is_turbulent() { return u_pattern == TURBULENCE || u_pattern == MARBLE; }

// Each octave has twice the frequency of the last.
float octave(vec3 p, int i) {
  float value = noise(p * exp2(float(i)));
  return is_turbulent() ? abs(value) : value;
}

// fBm, or with absolute values, turbulence.
float sum_octaves(vec3 p) {
  float sum = 0.0;
  for (int i = 0; i < u_octaves; i++) {
    float term = pow(u_persistence, float(i)) * octave(p, i);
    watch("octave", term);
    sum += term;
  }
  return sum;
}

// The pattern as one number.
float pattern(vec3 p) {
  if (u_pattern == CHECKER) return mod(floor(p.x) + floor(p.y) + floor(p.z), 2.0);
  if (u_pattern == NOISE) return noise(p);
  // A tree changes slowly along its trunk, which here is y.
  float sum = sum_octaves(u_pattern == WOOD ? vec3(p.x, p.y / 6.0, p.z) : p);
  if (u_pattern == MARBLE) return sin(PI * (p.x + p.z + u_distortion * sum));
  if (u_pattern == WOOD) return fract(6.0 * length(p.xz) + u_distortion * sum);
  return sum;
}

vec3 ramp(vec3 low, vec3 middle, vec3 high, float at) {
  at = 2.0 * clamp(at, 0.0, 1.0);
  return at < 1.0 ? mix(low, middle, at) : mix(middle, high, at - 1.0);
}

// A colour map turns that number into a material. These are sRGB codes.
vec3 paint(float value) {
  if (!u_colors || u_pattern == NOISE) {
    bool is_signed = u_pattern == NOISE || u_pattern == FBM || u_pattern == MARBLE;
    return vec3(clamp(is_signed ? 0.5 + 0.5 * value : value, 0.0, 1.0));
  }
  if (u_pattern == CHECKER) return mix(vec3(0.13, 0.3, 0.62), vec3(0.98, 0.95, 0.88), value);
  if (u_pattern == FBM && value < 0.0)
    return ramp(vec3(0.3, 0.68, 0.8), vec3(0.1, 0.36, 0.68), vec3(0.05, 0.17, 0.45), sqrt(-value));
  if (u_pattern == FBM)
    return mix(ramp(vec3(0.9, 0.84, 0.6), vec3(0.25, 0.55, 0.22), vec3(0.5, 0.38, 0.26), sqrt(1.8 * value)),
               vec3(1.0), smoothstep(0.55, 0.7, value));
  if (u_pattern == TURBULENCE) return ramp(vec3(0.2, 0, 0), vec3(1, 0.4, 0), vec3(1, 1, 0.7), value);
  if (u_pattern == MARBLE)
    return ramp(vec3(0.05, 0.2, 0.22), vec3(0.5, 0.7, 0.68), vec3(0.98, 0.97, 0.93),
                pow(0.5 + 0.5 * value, 0.4));
  return mix(vec3(0.92, 0.72, 0.46), vec3(0.58, 0.33, 0.15),
             smoothstep(0.1, 0.85, value) * (1.0 - smoothstep(0.85, 1.0, value)));
}

vec3 paint_cells(vec3 p) {
  Cells found = cells(p, u_jitter, u_solid);
  watch("F1", found.nearest);
  watch("F2", found.second);
  if (u_features && found.nearest < (u_solid ? 0.16 : 0.07)) return vec3(0.85, 0.1, 0.1);
  if (u_cells == 1) return vec3(min(found.nearest, 1.0));
  if (u_cells == 2) return vec3(min(found.second - found.nearest, 1.0));
  vec3 tile = ramp(vec3(0.1, 0.4, 0.75), vec3(0.45, 0.85, 0.8), vec3(1.0, 0.85, 0.45),
                   lattice_random(found.owner + 64.0).x);
  return mix(vec3(0.1), tile, smoothstep(0.03, 0.07, found.second - found.nearest));
}

void main() {
  vec3 p = u_frequency * (u_solid ? v_object : vec3(v_st * vec2(4.0, 2.0), 0.0));
  if (u_only > 0) {
    float term = octave(vec3(2.0 * v_st, 0.3), u_only - 1);
    color = vec4(srgb_decode(vec3(clamp(is_turbulent() ? term : 0.5 + 0.5 * term, 0.0, 1.0))), 1.0);
    return;
  }
  watch("p", p);
  vec3 codes;
  if (u_pattern > WOOD) {
    codes = paint_cells(p);
  } else {
    float value = pattern(p);
    watch("value", value);
    codes = paint(value);
  }
  color = vec4(phong(srgb_decode(codes), v_normal, v_position), 1.0);
}
