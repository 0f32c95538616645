// To a shader, a video is a texture like any other.
uniform sampler2D video;

in vec2 v_st;
out vec4 color;

void main() { color = vec4(lookup(video, v_st).rgb, 1.0); }
