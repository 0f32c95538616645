// Black and white rows give half of white's light on any screen. Beside them the shader writes 0.5.
#include "lib/display.glsl"

in vec2 v_st;
out vec4 color;

void main() {
  float row = mod(floor(gl_FragCoord.y), 2.0);
  color = displayed(vec3(v_st.x < 0.5 ? row : 0.5));
}
