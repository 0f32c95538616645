// Lays a card flat on the ground at each tree's foot.
layout(location = 0) in vec3 a_position;
layout(location = 2) in vec2 a_st;
layout(location = 4) in vec4 a_extra;

uniform mat4 u_model, u_view_projection;
uniform vec3 u_eye;
uniform vec2 u_across, u_along, u_anchor; // The card's sides, and the s,t that lies at the foot.
uniform float u_pull;

out vec3 v_position;
out vec2 v_st;

void main() {
  vec2 offset = a_extra.x * mat2(u_across, u_along) * (a_st - u_anchor);
  v_position = (u_model * vec4(a_position + vec3(offset, 0.0), 1.0)).xyz;
  v_st = a_st;
  // Moving towards the eye changes the depth and nothing else, much as glPolygonOffset does.
  gl_Position = u_view_projection * vec4(mix(v_position, u_eye, u_pull), 1.0);
}
