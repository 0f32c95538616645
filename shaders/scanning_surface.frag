// The quarter cylinder, from outside.
#include "lib/quarter_cylinder.glsl"

uniform sampler2D picture;

in vec2 v_uv;
out vec4 color;

void main() {
  watch("uv", v_uv);
  vec2 st = scan_uv_to_st(v_uv);
  vec3 texel = lookup(picture, st).rgb;
  color = vec4((st.s < 0.0 || st.s > 1.0 ? vec3(0.1) : texel) * (gl_FrontFacing ? 1.0 : 0.4), 1.0);
}
