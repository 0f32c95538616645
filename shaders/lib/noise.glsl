// Gradient noise, after Perlin, "Improving Noise" (2002), and cellular noise, after Worley,
// "A Cellular Texture Basis Function" (1996).

// The same function as in src/core/random.h.
uint random_hash(uint value) {
  value = (value ^ value >> 16) * 0x7feb352du;
  value = (value ^ value >> 15) * 0x846ca68bu;
  return value ^ value >> 16;
}

// Three numbers from 0 to 1, which depend only on a point of the integer lattice.
vec3 lattice_random(vec3 point) {
  uvec3 at = uvec3(ivec3(point) + 512) & 1023u;
  uint bits = random_hash(1u + (at.x | at.y << 10 | at.z << 20));
  return vec3(uvec3(bits, bits >> 10, bits >> 20) & 1023u) / 1023.0;
}

// Each lattice point has a random slope through zero. This blends the eight round the point.
float noise(vec3 point) {
  vec3 cell = floor(point), within = point - cell;
  vec3 fade = within * within * within * (within * (within * 6.0 - 15.0) + 10.0);
  float sum = 0.0;
  for (int i = 0; i < 8; i++) {
    vec3 corner = vec3(i & 1, i >> 1 & 1, i >> 2);
    vec3 slope = 2.0 * lattice_random(cell + corner) - 1.0;
    vec3 weights = mix(1.0 - fade, fade, corner);
    sum += weights.x * weights.y * weights.z * dot(slope, within - corner);
  }
  return 1.5 * sum;
}

struct Cells {
  float nearest, second; // The distances F1 and F2.
  vec3 owner;            // The lattice cell of the nearest feature point.
};

// Each lattice cell holds one feature point. In two dimensions they all lie in the plane z = 0.
Cells cells(vec3 point, float jitter, bool solid) {
  Cells found = Cells(9.0, 9.0, vec3(0.0));
  for (int i = 0; i < (solid ? 27 : 9); i++) {
    vec3 cell = floor(point) + vec3(i % 3 - 1, i / 3 % 3 - 1, solid ? i / 9 - 1 : 0);
    vec3 feature = cell + 0.5 + jitter * (lattice_random(cell) - 0.5);
    float away = solid ? distance(point, feature) : distance(point.xy, feature.xy);
    if (away < found.nearest) found = Cells(away, found.nearest, cell);
    else found.second = min(found.second, away);
  }
  return found;
}
