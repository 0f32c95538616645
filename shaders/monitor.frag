// `picture` was drawn by an earlier pass of this frame, and is read like any other texture.
uniform sampler2D picture;

in vec2 v_st;
out vec4 color;

void main() { color = lookup(picture, v_st); }
