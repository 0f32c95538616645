// A distance of up to 8 in two bytes, since not every GPU can draw into floats.
vec2 pack_depth(float q) {
  float coarse = clamp(q / 8.0, 0.0, 1.0) * 255.0;
  return vec2(floor(coarse) / 255.0, fract(coarse));
}

float unpack_depth(vec2 bytes) { return 8.0 * (bytes.x + bytes.y / 255.0); }
