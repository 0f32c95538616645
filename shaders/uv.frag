// The corners' coordinates arrive here already blended by this fragment's weights.
uniform sampler2D picture;

in vec3 v_stq;
out vec4 color;

void main() {
  vec2 st = v_stq.xy / v_stq.z; // The q divide.
  color = lookup(picture, st);
}
