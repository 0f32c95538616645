// Lookups and watches are numbered as they happen. A probing draw writes out the one that is
// wanted, or a summary if that is -1. src/render/probe_records.h has the layout.
uniform int ts_wanted;
uniform vec2 ts_origin;
uniform bool ts_tests_depth;
// Each level of these holds its own number.
uniform sampler2D ts_chain_2d;
uniform samplerCube ts_chain_cube;
uniform sampler3D ts_chain_3d;
layout(location = 0) out uvec4 ts_record[4];

struct TsEvent {
  int tag, form;
  vec3 at, dx, dy;
  float lod;
  vec4 value;
  vec3 size;
};

TsEvent ts_event = TsEvent(0, 0, vec3(0.0), vec3(0.0), vec3(0.0), 0.0, vec4(0.0), vec3(1.0));
int ts_count = 0;
bool ts_discarded = false;

#define discard { ts_discarded = true; return; }

vec4 ts_frag_coord() { return gl_FragCoord + vec4(ts_origin, 0.0, 0.0); }

void ts_watch(int name, vec4 value, int count) {
  if (ts_count++ != ts_wanted) return;
  ts_event.tag = -1 - name;
  ts_event.lod = float(count);
  ts_event.value = value;
}

void watch(int name, int value) { ts_watch(name, vec4(value), 1); }
void watch(int name, float value) { ts_watch(name, vec4(value), 1); }
void watch(int name, vec2 value) { ts_watch(name, value.xyxy, 2); }
void watch(int name, vec3 value) { ts_watch(name, value.xyzx, 3); }
void watch(int name, vec4 value) { ts_watch(name, value, 4); }

// What a 16-texel chain reads when the event's footprint is scaled by 2^-shift.
float ts_chain_level(float shift) {
  vec3 scale = ts_event.size * exp2(-4.0 - shift);
  vec3 at = ts_event.at * scale, dx = ts_event.dx * scale, dy = ts_event.dy * scale;
  vec2 level = vec2(texture(ts_chain_2d, at.xy).r, textureGrad(ts_chain_2d, at.xy, dx.xy, dy.xy).r);
#if (TS_FORMS & 2) != 0
  vec2 cube = vec2(texture(ts_chain_cube, ts_event.at, log2(scale.x)).r,
                   textureGrad(ts_chain_cube, ts_event.at, ts_event.dx * scale.x, ts_event.dy * scale.x).r);
  if (ts_event.form == 1) level = cube;
#endif
#if (TS_FORMS & 8) != 0
  vec2 volume = vec2(texture(ts_chain_3d, at).r, textureGrad(ts_chain_3d, at, dx, dy).r);
  if (ts_event.form == 3) level = volume;
#endif
  return (ts_event.tag & 3) == TS_GRAD ? level.y : level.x;
}

// The chain spans four levels, so slide it along until the answer is well inside.
float ts_gpu_lod() {
  float found = -1000.0;
  for (float shift = -6.0; shift <= 12.0; shift += 3.0) {
    float level = ts_chain_level(shift);
    if (level > 0.5) found = level < 3.9 ? level + shift : -1000.0;
  }
  return found;
}
