// The three ingredients of texturing.
uniform sampler2D picture; // The image, with the rule for looking it up.

in vec2 v_st; // The coordinates: (0, 0) at the bottom left, (1, 1) at the top right.
out vec4 color;

void main() { color = vec4(lookup(picture, v_st).rgb, 1.0); }
