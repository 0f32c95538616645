// Drawn from the projector: how far along its axis the nearest surface is.
#include "lib/projector_depth.glsl"

in vec4 v_strq;
out vec4 color;

void main() { color = vec4(pack_depth(v_strq.q), 0.0, 1.0); }
