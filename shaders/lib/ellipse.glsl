// The steps of src/core/ellipse.c and sampler.c that need no texture. An ellipse is (ss, st, tt).
float ts_major_squared(vec3 ellipse) {
  return (ellipse.x + ellipse.z) / 2.0 + length(vec2((ellipse.x - ellipse.z) / 2.0, ellipse.y));
}

float ellipse_minor(vec3 ellipse) {
  return sqrt(max(ellipse.x + ellipse.z - ts_major_squared(ellipse), 0.0));
}

vec3 ewa_ellipse(vec2 dx, vec2 dy) {
  vec3 ellipse = 0.49 * (dx.xxy * dx.xyy + dy.xxy * dy.xyy);
  float minor = ellipse_minor(ellipse);
  return ellipse + vec3(1.0, 0.0, 1.0) * max(ts_major_squared(ellipse) / 256.0 - minor * minor, 0.0);
}

float ewa_weight(vec3 ellipse, vec2 offset) {
  float radius_squared = dot(ellipse.zyx, offset.xxy * offset.xyy * vec3(1.0, -2.0, 1.0)) /
                         (ellipse.x * ellipse.z - ellipse.y * ellipse.y);
  return max(exp(-2.0 * radius_squared) - exp(-2.0), 0.0);
}

// -1 for the border. Modes run repeat, mirror, clamp, border.
int wrap_texel(int mode, int index, int size) {
  int period = mode == 1 ? 2 * size : size;
  int folded = index >= 0 ? index % period : period - 1 - (-1 - index) % period;
  if (mode < 2) return folded < size ? folded : period - 1 - folded;
  if (mode == 2) return clamp(index, 0, size - 1);
  return index >= 0 && index < size ? index : -1;
}

float ts_lambda(int map, float lod) {
  vec4 limits = ts_maps[4 * map];
  return clamp(lod + limits.x, limits.y, limits.z);
}
