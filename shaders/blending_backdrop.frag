// What shows through: the usual checks for transparency, a pale sky, or the night.
uniform int u_backdrop;
uniform vec2 u_resolution;

in vec2 v_st;
out vec4 color;

void main() {
  vec2 square = floor((v_st - 0.5) * u_resolution / max(round(u_resolution.y / 16.0), 1.0));
  vec3 checks = vec3(mod(square.x + square.y, 2.0) < 0.5 ? 0.9 : 0.7);
  vec3 sky = mix(vec3(0.95, 0.9, 0.8), vec3(0.42, 0.68, 0.98), v_st.y);
  vec3 night = mix(vec3(0.012, 0.014, 0.035), vec3(0.002, 0.003, 0.008), v_st.y);
  color = vec4(u_backdrop == 0 ? checks : u_backdrop == 1 ? sky : night, 1.0);
}
