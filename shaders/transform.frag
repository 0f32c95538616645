// s, t and q are interpolated separately, and only then divided.
uniform sampler2D picture;
uniform float u_opacity; // Below 1 only in a morph.

in vec3 v_stq;
out vec4 color;

void main() {
  color = u_opacity * lookup(picture, v_stq.xy / v_stq.z);
  if (v_stq.z <= 0.0) discard;
}
