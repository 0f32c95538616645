// A decal is blended over the surface that it lies on. Times black, it is a shadow.
#include "lib/haze.glsl"

uniform sampler2D decal;
uniform vec4 u_color;

in vec3 v_position;
in vec2 v_st;
out vec4 color;

void main() { color = u_color * lookup(decal, v_st) * clearness(v_position); }
