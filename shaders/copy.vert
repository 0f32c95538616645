// Covers the viewport with a square whose corners are at -1 and 1.
layout(location = 0) in vec3 a_position;

void main() { gl_Position = vec4(a_position, 1.0); }
