// One colour, for guides and backdrops.
uniform vec4 u_color;

out vec4 color;

void main() { color = u_color; }
