// src/core/scanning.c has the same two functions.
uniform float u_a, u_b, u_c;

// Undoes u = a·s + b·t + c and v = t.
vec2 scan_uv_to_st(vec2 uv) { return vec2((uv.x - u_b * uv.y - u_c) / u_a, uv.y); }

// Undoes Y = sin u and Z = v. The angle is asin(Y), which some GPUs compute coarsely.
vec2 scan_screen_to_uv(vec2 place) {
  float y = clamp(place.x, 0.0, 1.0);
  return vec2(atan(y, sqrt(1.0 - y * y)), place.y);
}
