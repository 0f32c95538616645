// A texture with no lighting.
uniform sampler2D picture;

in vec2 v_st;
out vec4 color;

void main() { color = lookup(picture, v_st); }
