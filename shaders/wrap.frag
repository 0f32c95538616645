// The shader passes on any coordinates that it likes. The sampler does the wrapping.
uniform sampler2D picture;
uniform vec2 u_ends; // The coordinates at the square's two ends, such as -2 and 3.

in vec2 v_st;
out vec4 color;

void main() {
  vec2 st = mix(u_ends.xx, u_ends.yy, v_st);
  color = lookup(picture, st);
}
