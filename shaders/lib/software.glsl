// Filtering by hand, for the border, for EWA, and for anisotropy where the GPU has none. It follows
// src/core/sampler.c, and is repeated for 2D, array and 3D samplers.
vec4 ts_fetch(IMAGE image, int map, ivec3 texel, int level, ivec3 size) {
  ivec3 modes = ivec3(ts_maps[4 * map + 1]);
  texel.xy = ivec2(wrap_texel(modes.x, texel.x, size.x), wrap_texel(modes.y, texel.y, size.y));
  texel.z = wrap_texel(FORM == 3 ? modes.z : 2, texel.z, size.z);
#if FORM == 0
  vec4 inside = texelFetch(image, max(texel.xy, 0), level);
#else
  vec4 inside = texelFetch(image, max(texel, 0), level);
#endif
  return any(lessThan(texel, ivec3(0))) ? ts_maps[4 * map + 3] : inside;
}

ivec3 ts_level_size(IMAGE image, int level) {
  ivec3 size = ivec3(ts_size(textureSize(image, 0)));
  return max(size >> ivec3(level, level, FORM == 3 ? level : 0), 1);
}

vec4 ts_level(IMAGE image, int map, vec3 at, int level, bool linear) {
  ivec3 size = ts_level_size(image, level);
  vec3 position = at * vec3(size) - (linear ? 0.5 : 0.0);
  if (FORM != 3) position.z = floor(at.z + 0.5);
  vec3 low = floor(position), fraction = linear ? position - low : vec3(0.0);
  vec4 sum = vec4(0.0);
  for (int corner = 0; corner < (!linear ? 1 : FORM == 3 ? 8 : 4); corner++) {
    ivec3 offset = ivec3(corner, corner >> 1, corner >> 2) & 1;
    vec3 shares = mix(1.0 - fraction, fraction, vec3(offset));
    sum += shares.x * shares.y * shares.z * ts_fetch(image, map, ivec3(low) + offset, level, size);
  }
  return sum;
}

vec4 ts_elliptical(IMAGE image, int map, vec2 at, vec3 ellipse, int level) {
  ivec3 size = ts_level_size(image, level);
  vec2 shrink = vec2(size) / vec2(textureSize(image, 0));
  ellipse = ellipse * shrink.xxy * shrink.xyy + vec3(1.0, 0.0, 1.0);
  vec2 centre = at * vec2(size) - 0.5;
  ivec2 base = ivec2(floor(centre)), reach = ivec2(min(sqrt(ellipse.xz), 40.0)) + 1;
  // Each row visits only the span that lies inside the ellipse.
  float slant = ellipse.y / ellipse.z, waist = max(ellipse.x - slant * ellipse.y, 0.0);
  vec4 sum = vec4(0.0);
  float total = 0.0;
  for (int y = base.y - reach.y + 1; y <= base.y + reach.y; y++) {
    float rise = float(y) - centre.y, middle = centre.x + slant * rise;
    float span = sqrt(waist * max(1.0 - rise * rise / ellipse.z, 0.0));
    int last = min(int(floor(middle + span)), base.x + reach.x);
    for (int x = max(int(ceil(middle - span)), base.x - reach.x + 1); x <= last; x++) {
      float weight = ewa_weight(ellipse, vec2(float(x) - centre.x, rise));
      sum += weight * ts_fetch(image, map, ivec3(x, y, 0), level, size);
      total += weight;
    }
  }
  return sum / max(total, 1e-9);
}

vec4 ts_software(IMAGE image, int map, vec3 at, vec3 dx, vec3 dy, float lod, int how) {
  vec3 size = vec3(ts_level_size(image, 0)), filters = ts_maps[4 * map + 2].xyz;
  vec2 lengths = vec2(length(dx * size), length(dy * size));
  float rho = max(max(lengths.x, lengths.y), 1e-20);
  float lambda = ts_lambda(map, how == TS_LOD ? lod : log2(rho));
  int mode = int(lambda <= 0.0 ? filters.y : filters.x);

  bool wide = lambda > 0.0 && how != TS_LOD && FORM != 3;
  bool elliptical = wide && FORM == 0 && filters.z > 0.0;
  vec3 ellipse = ewa_ellipse(dx.xy * size.xy, dy.xy * size.xy);
  float probes = 1.0;
  if (elliptical) {
    lambda = ts_lambda(map, log2(max(ellipse_minor(ellipse), 1e-20)));
  } else if (wide) {
    probes = min(ceil(rho / max(min(lengths.x, lengths.y), 1e-20)), ts_maps[4 * map + 1].w);
    lambda = ts_lambda(map, log2(rho / probes));
  }

  vec3 longer = lengths.x > lengths.y ? dx : dy;
  vec4 sum = vec4(0.0);
  // With no border, the hardware can take each probe. Above 0, it uses the minification filter.
  if (!elliptical && all(notEqual(ts_maps[4 * map + 1].xyz, vec3(3.0)))) {
    if (wide) lambda = max(lambda, 1.0 / 512.0);
    for (float probe = 1.0; probe <= probes; probe++)
      sum += textureLod(image, AT(at + longer * (probe / (probes + 1.0) - 0.5)), lambda);
    return sum / probes;
  }

  float level = mode < 2 ? 0.0 : mode < 4 ? ceil(lambda + 0.5) - 1.0 : lambda;
  level = clamp(level, 0.0, ts_maps[4 * map].w);
  for (int upper = 0; upper < (fract(level) > 0.0 ? 2 : 1); upper++) {
    float share = upper == 1 ? fract(level) : 1.0 - fract(level);
    if (elliptical) {
      sum += share * ts_elliptical(image, map, at.xy, ellipse, int(level) + upper);
      continue;
    }
    for (float probe = 1.0; probe <= probes; probe++) {
      vec3 along = longer * (probe / (probes + 1.0) - 0.5);
      sum += share / probes * ts_level(image, map, at + along, int(level) + upper, mode % 2 == 1);
    }
  }
  return sum;
}
