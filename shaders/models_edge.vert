// An edge on the model or among its islands. With a width, it is a ribbon that faces the screen.
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_other_position;
layout(location = 2) in vec2 a_st;
layout(location = 4) in vec4 a_other; // The other end's s,t, and the side to step to.

uniform mat4 u_view_projection;
uniform vec3 u_eye;
uniform vec2 u_resolution;
uniform bool u_unwrapped;
uniform float u_width;

vec4 project(vec3 position, vec2 st) {
  // A step towards the eye keeps the edge from sinking into its own faces.
  vec3 lifted = mix(position, u_eye, u_width > 0.0 ? 0.004 : 0.001);
  return u_view_projection * vec4(u_unwrapped ? vec3(st, 0.0) : lifted, 1.0);
}

void main() {
  gl_Position = project(a_position, a_st);
  if (u_width == 0.0) return;
  vec4 other = project(a_other_position, a_other.st);
  vec2 along = (other.xy / other.w - gl_Position.xy / gl_Position.w) * u_resolution;
  vec2 across = vec2(-along.y, along.x) / max(length(along), 1e-6);
  gl_Position.xy += a_other.z * across * u_width / u_resolution * gl_Position.w;
}
