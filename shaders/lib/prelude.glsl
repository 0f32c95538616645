// Comes before every shader. Names that start with ts_ belong to the lab, not to a lesson.
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp samplerCube;
precision highp sampler2DArray;
precision highp sampler3D;
precision highp usampler2D;
precision highp isampler2D;

const float PI = 3.14159265358979;
const int TS_IMPLICIT = 0, TS_GRAD = 1, TS_LOD = 2;

bool ts_is(int mask, int map) { return (mask >> map & 1) == 1; }
vec3 ts_wide(vec2 value) { return vec3(value, 0.0); }
vec3 ts_wide(vec3 value) { return value; }
vec3 ts_size(ivec2 size) { return vec3(size, 1.0); }
vec3 ts_size(ivec3 size) { return vec3(size); }

#if TS_FRAGMENT
// Four a map: (bias, least LOD, most LOD, last level), (three wraps, anisotropy),
// (min, mag, EWA, 0) and the border colour.
uniform vec4 ts_maps[32];
#if TS_OUTPUT != 2
#define watch(name, value)
#define ts_frag_coord() gl_FragCoord
#endif
#else
// A vertex has no neighbours to take derivatives from, so it names its level.
vec4 lookup_lod(sampler2D image, int map, vec2 at, float lod) {
  return textureLod(image, ts_is(TS_FLIPS, map) ? vec2(at.x, 1.0 - at.y) : at, lod);
}
#endif
