// Each layer is the scene, sampled at another place in the pixel. This is their weighted sum.
uniform sampler2DArray frames;
uniform vec4 u_taps[9]; // The pixel's offset, the layer and the weight.
uniform int u_tap_count;
uniform vec2 u_resolution;

in vec2 v_st;
out vec4 color;

void main() {
  color = vec4(0.0);
  for (int i = 0; i < u_tap_count; i++)
    color += u_taps[i].w * lookup_lod(frames, vec3(v_st + u_taps[i].xy / u_resolution, u_taps[i].z), 0.0);
}
