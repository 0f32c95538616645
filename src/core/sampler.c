// Layered as fetch, one level, two levels, and the wider footprints. shaders/lib/software.glsl
// follows the same steps where WebGL2 has no hardware for them.
#include "core/sampler.h"

#include "core/color.h"
#include "core/cube_map.h"
#include "core/ellipse.h"

typedef struct {
  const Texture *texture;
  const Sampler *sampler;
  Trace *trace;
  int face;
  vec4s sum;
} Reader;

bool filter_is_linear(Filter filter) { return filter % 2 == 1; }
bool filter_uses_mips(Filter filter) { return filter > FILTER_LINEAR; }

float wrap_coordinate(Wrap wrap, float coordinate) {
  if (wrap == WRAP_REPEAT) return coordinate - floorf(coordinate);
  if (wrap == WRAP_MIRROR) return 1 - fabsf(coordinate - 2 * floorf(coordinate / 2) - 1);
  return wrap == WRAP_CLAMP ? glm_clamp_zo(coordinate) : coordinate;
}

static int modulo(int value, int divisor) { return (value % divisor + divisor) % divisor; }

int wrap_texel(Wrap wrap, int index, int size) {
  if (wrap == WRAP_REPEAT) return modulo(index, size);
  if (wrap == WRAP_CLAMP) return clamp_int(index, 0, size - 1);
  if (wrap == WRAP_BORDER) return index >= 0 && index < size ? index : -1;
  const int folded = modulo(index, 2 * size);
  return folded < size ? folded : 2 * size - 1 - folded;
}

float footprint_rho(vec3s dx, vec3s dy) { return fmaxf(glms_vec3_norm(dx), glms_vec3_norm(dy)); }

static vec3s level_size(const Texture *texture, int level) {
  const TextureShape *shape = &texture->shape;
  return v3((float)mip_side(shape->width, level), (float)mip_side(shape->height, level),
            shape->kind == TEXTURE_3D ? (float)mip_side(shape->depth, level) : 1);
}

// Also keeps NaN and huge coordinates within the range of an int.
static int floor_index(double value) { return (int)floor(fmin(fmax(value, -1e9), 1e9)); }

static void add_tap(Reader *reader, Tap tap) {
  tap.color = tap.border ? reader->sampler->border : texture_get(reader->texture, tap.at);
  reader->sum = glms_vec4_muladds(tap.color, tap.weight, reader->sum);
  Trace *trace = reader->trace;
  if (!trace) return;
  for (Tap *seen = trace->taps; seen < trace->taps + trace->tap_count; seen++) {
    if (seen->at.level == tap.at.level && seen->at.x == tap.at.x && seen->at.y == tap.at.y &&
        seen->at.z == tap.at.z && glms_vec2_eqv(seen->centre, tap.centre)) {
      seen->weight += tap.weight;
      return;
    }
  }
  if (trace->tap_count < TRACE_MAX_TAPS) trace->taps[trace->tap_count++] = tap;
}

// The texel of a neighbouring face that lies just past this face's edge.
static TexelAt over_edge(int face, TexelAt at, int size) {
  const vec2s st = v2(((float)at.x + 0.5f) / (float)size, ((float)at.y + 0.5f) / (float)size);
  const vec3s direction = cube_direction(face, st);
  at.z = cube_face(direction);
  const vec2s there = cube_face_st(at.z, direction);
  at.x = clamp_int((int)(there.x * (float)size), 0, size - 1);
  at.y = clamp_int((int)(there.y * (float)size), 0, size - 1);
  return at;
}

static void fetch_cube(Reader *reader, Tap tap, int size) {
  const TexelAt at = tap.at;
  const int x = clamp_int(at.x, 0, size - 1);
  const int y = clamp_int(at.y, 0, size - 1);
  // Only three texels meet at a corner, so the fourth is their mean.
  const bool corner = x != at.x && y != at.y;
  const TexelAt shares[] = {{x, y, 0, at.level}, {at.x, y, 0, at.level}, {x, at.y, 0, at.level}};
  if (corner) tap.weight /= 3;
  for (int i = 0; i < (corner ? 3 : 1); i++) {
    tap.at = over_edge(reader->face, corner ? shares[i] : at, size);
    add_tap(reader, tap);
  }
}

static void fetch(Reader *reader, TexelAt at, float weight) {
  const Texture *texture = reader->texture;
  const vec3s size = level_size(texture, at.level);
  Tap tap = {.at = at, .weight = weight};
  tap.centre = v2(((float)at.x + 0.5f) / size.x * (float)texture->shape.width,
                  ((float)at.y + 0.5f) / size.y * (float)texture->shape.height);
  if (texture->shape.kind == TEXTURE_CUBE) {
    fetch_cube(reader, tap, (int)size.x);
    return;
  }
  tap.at.x = wrap_texel(reader->sampler->wrap_s, at.x, (int)size.x);
  tap.at.y = wrap_texel(reader->sampler->wrap_t, at.y, (int)size.y);
  tap.at.z = texture->shape.kind == TEXTURE_3D
                 ? wrap_texel(reader->sampler->wrap_r, at.z, (int)size.z)
                 : reader->face;
  tap.border = tap.at.x < 0 || tap.at.y < 0 || tap.at.z < 0;
  add_tap(reader, tap);
}

static void read_level(Reader *reader, vec3s at, int level, bool linear, float weight) {
  const TextureKind kind = reader->texture->shape.kind;
  const vec3s size = level_size(reader->texture, level);
  const int axes = kind == TEXTURE_3D ? 3 : 2;
  int low[3] = {};
  float fraction[3] = {};
  for (int axis = 0; axis < axes; axis++) {
    const double position = (double)at.raw[axis] * size.raw[axis] - (linear ? 0.5 : 0);
    low[axis] = floor_index(position);
    if (!linear && kind == TEXTURE_CUBE) low[axis] = clamp_int(low[axis], 0, (int)size.x - 1);
    fraction[axis] = (float)fmin(fmax(position - low[axis], 0), 1);
  }
  for (int corner = 0; corner < (linear ? 1 << axes : 1); corner++) {
    float share = weight;
    for (int axis = 0; linear && axis < axes; axis++)
      share *= corner >> axis & 1 ? fraction[axis] : 1 - fraction[axis];
    const TexelAt texel = {low[0] + (corner & 1), low[1] + (corner >> 1 & 1),
                           low[2] + (corner >> 2), level};
    fetch(reader, texel, share);
  }
}

// Calls `fetch` for each texel inside the ellipse, or only adds up the weights if `scale` is 0.
static float visit_ellipse(Reader *reader, vec3s at, Ellipse ellipse, int level, float scale) {
  const vec3s size = level_size(reader->texture, level);
  const vec2s shrink = glms_vec2_div(glms_vec2(size), glms_vec2(level_size(reader->texture, 0)));
  ellipse = ellipse_at_level(ellipse, shrink);
  const vec2s centre = v2(at.x * size.x - 0.5f, at.y * size.y - 0.5f);
  const int base_x = floor_index(centre.x);
  const int base_y = floor_index(centre.y);
  const int reach_x = floor_index(fminf(sqrtf(ellipse.ss), EWA_MAX_REACH)) + 1;
  const int reach_y = floor_index(fminf(sqrtf(ellipse.tt), EWA_MAX_REACH)) + 1;
  float total = 0;
  for (int y = base_y - reach_y + 1; y <= base_y + reach_y; y++) {
    for (int x = base_x - reach_x + 1; x <= base_x + reach_x; x++) {
      const float weight = ewa_weight(ellipse, v2((float)x - centre.x, (float)y - centre.y));
      if (weight > 0 && scale > 0) fetch(reader, (TexelAt){x, y, 0, level}, weight * scale);
      total += weight;
    }
  }
  return total;
}

static float biased_lambda(const Sampler *sampler, float lod) {
  const float lambda = fminf(fmaxf(lod + sampler->bias, -1000), 1000);
  return sampler->clamps_lod ? glm_clamp(lambda, sampler->min_lod, sampler->max_lod) : lambda;
}

typedef struct {
  int lower, upper;
  float upper_weight;
} Levels;

static Levels choose_levels(Filter filter, float lambda, int last) {
  if (!filter_uses_mips(filter) || lambda <= 0) return (Levels){};
  if (filter < FILTER_NEAREST_MIPMAP_LINEAR) {
    const int nearest = min_int((int)ceilf(lambda + 0.5f) - 1, last);
    return (Levels){nearest, nearest, 0};
  }
  if (lambda >= (float)last) return (Levels){last, last, 0};
  return (Levels){(int)lambda, (int)lambda + 1, lambda - floorf(lambda)};
}

// Brings the lookup into plain coordinates on one face or layer, and returns which.
static int flatten(const Texture *texture, Lookup *lookup) {
  int face = 0;
  vec3s *steps[] = {&lookup->dx, &lookup->dy};
  if (texture->shape.kind == TEXTURE_CUBE) {
    face = cube_face(lookup->at);
    const vec3s local = cube_to_face(face, lookup->at);
    for (int i = 0; i < 2; i++) {
      const vec3s step = cube_to_face(face, *steps[i]);
      const vec3s quotient = glms_vec3_muladds(local, -step.z / local.z, step);
      *steps[i] = glms_vec3_scale(quotient, 0.5f / local.z);
    }
    const vec2s st = cube_face_st(face, lookup->at);
    lookup->at = v3(st.x, st.y, 0);
  } else if (texture->shape.kind == TEXTURE_ARRAY) {
    face = clamp_int(floor_index(lookup->at.z + 0.5f), 0, texture->shape.depth - 1);
  }
  if (texture->shape.kind != TEXTURE_3D) lookup->at.z = lookup->dx.z = lookup->dy.z = 0;
  if (texture->lookup_flips) {
    lookup->at.y = 1 - lookup->at.y;
    for (int i = 0; i < 2; i++) steps[i]->y = -steps[i]->y;
  }
  return face;
}

vec4s sampler_sample(const Texture *texture, const Sampler *sampler, Lookup lookup, Trace *trace) {
  Reader reader = {texture, sampler, trace, .face = flatten(texture, &lookup)};
  const vec3s size = level_size(texture, 0);
  const vec3s dx = glms_vec3_mul(lookup.dx, size);
  const vec3s dy = glms_vec3_mul(lookup.dy, size);
  const float rho = footprint_rho(dx, dy);
  float lambda = biased_lambda(sampler, lookup.has_lod ? lookup.lod : log2f(rho));
  const bool magnified = lambda <= 0;
  const Filter filter = magnified ? sampler->mag : sampler->min;

  Method method = METHOD_SPECIFIED;
  Ellipse ellipse = {};
  int probes = 1;
  const bool wide = !magnified && !lookup.has_lod && texture->shape.kind != TEXTURE_3D;
  if (wide && sampler->ewa && texture->shape.kind == TEXTURE_2D) {
    method = METHOD_EWA;
    ellipse = ewa_ellipse(glms_vec2(dx), glms_vec2(dy));
    lambda = biased_lambda(sampler, log2f(ellipse_minor(ellipse)));
  } else if (wide && sampler->anisotropy > 1) {
    // The scheme that EXT_texture_filter_anisotropic suggests. GPUs are free to differ.
    method = METHOD_ANISOTROPIC;
    const float ratio = rho / fminf(glms_vec3_norm(dx), glms_vec3_norm(dy));
    probes = (int)fminf(ceilf(ratio), (float)sampler->anisotropy);
    lambda = biased_lambda(sampler, log2f(rho / (float)probes));
  }
  const Levels levels = choose_levels(filter, lambda, texture->shape.levels - 1);
  const bool incomplete = texture->incomplete && filter_uses_mips(sampler->min);
  if (trace)
    *trace = (Trace){.method = method,
                     .incomplete = incomplete,
                     .face = reader.face,
                     .at = glms_vec3_mul(lookup.at, size),
                     .dx = dx,
                     .dy = dy,
                     .rho = rho,
                     .lambda = lambda,
                     .magnified = magnified,
                     .levels = {levels.lower, levels.upper},
                     .upper_weight = levels.upper_weight,
                     .probes = probes};
  if (incomplete) return v4(0, 0, 0, 1);

  const vec3s longer = glms_vec3_norm2(dx) > glms_vec3_norm2(dy) ? lookup.dx : lookup.dy;
  for (int level = levels.lower; level <= levels.upper; level++) {
    const float share = level == levels.lower ? 1 - levels.upper_weight : levels.upper_weight;
    if (method == METHOD_EWA) {
      const float total = visit_ellipse(&reader, lookup.at, ellipse, level, 0);
      visit_ellipse(&reader, lookup.at, ellipse, level, share / total);
      continue;
    }
    for (int probe = 1; probe <= probes; probe++) {
      const float along = (float)probe / (float)(probes + 1) - 0.5f;
      const vec3s at = probes > 1 ? glms_vec3_muladds(longer, along, lookup.at) : lookup.at;
      read_level(&reader, at, level, filter_is_linear(filter), share / (float)probes);
    }
  }
  return texture->lookup_premultiplies ? color_premultiply(reader.sum) : reader.sum;
}
