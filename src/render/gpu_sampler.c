#include "render/gpu_sampler.h"

#include "render/gpu.h"

enum { MAX_UNITS = 16 };

// One object a unit, of which only the changed settings are set.
static struct {
  GLuint name;
  float settings[SAMPLER_SETTING_COUNT];
} units[MAX_UNITS];

const GLenum SAMPLER_SETTING_NAMES[SAMPLER_SETTING_COUNT] = {
    GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER,
    GL_TEXTURE_WRAP_S,     GL_TEXTURE_WRAP_T,
    GL_TEXTURE_WRAP_R,     GL_TEXTURE_MIN_LOD,
    GL_TEXTURE_MAX_LOD,    GL_TEXTURE_MAX_ANISOTROPY_EXT};
const float SAMPLER_DEFAULTS[SAMPLER_SETTING_COUNT] = {
    GL_NEAREST_MIPMAP_LINEAR, GL_LINEAR, GL_REPEAT, GL_REPEAT, GL_REPEAT, -1000, 1000, 1};

SamplerSettings gpu_sampler_settings(const Sampler *sampler) {
  static const float filters[] = {GL_NEAREST,
                                  GL_LINEAR,
                                  GL_NEAREST_MIPMAP_NEAREST,
                                  GL_LINEAR_MIPMAP_NEAREST,
                                  GL_NEAREST_MIPMAP_LINEAR,
                                  GL_LINEAR_MIPMAP_LINEAR};
  // The border is the shader's work.
  static const float wraps[] = {GL_REPEAT, GL_MIRRORED_REPEAT, GL_CLAMP_TO_EDGE, GL_CLAMP_TO_EDGE};
  return (SamplerSettings){
      {filters[sampler->min], filters[sampler->mag], wraps[sampler->wrap_s], wraps[sampler->wrap_t],
       wraps[sampler->wrap_r], sampler->clamps_lod ? sampler->min_lod : -1000,
       sampler->clamps_lod ? sampler->max_lod : 1000,
       sampler->anisotropy > 1 ? (float)min_int(sampler->anisotropy, gpu_max_anisotropy()) : 1}};
}

void gpu_sampler_bind(int unit, const Sampler *sampler) {
  const SamplerSettings wanted = gpu_sampler_settings(sampler);
  float *settings = units[unit].settings;
  const bool fresh = !units[unit].name;
  if (fresh) {
    glGenSamplers(1, &units[unit].name);
    glBindSampler((GLuint)unit, units[unit].name);
  }
  for (int i = 0; i < SAMPLER_SETTING_COUNT; i++) {
    if (wanted.values[i] != (fresh ? SAMPLER_DEFAULTS[i] : settings[i]))
      glSamplerParameterf(units[unit].name, SAMPLER_SETTING_NAMES[i], wanted.values[i]);
    settings[i] = wanted.values[i];
  }
}

void gpu_samplers_release() {
  for (int unit = 0; unit < MAX_UNITS; unit++) {
    if (units[unit].name) glDeleteSamplers(1, &units[unit].name);
    units[unit].name = 0;
  }
}
