// One level of a chain, with square texels. Where several fall in a pixel, it averages them.
uniform sampler2D picture;
uniform float u_level;
uniform int u_reads; // Along each side of the pixel.

in vec2 v_st;
out vec4 color;

void main() {
  vec2 pixel = fwidth(v_st);
  color = vec4(0.0);
  for (int i = 0; i < u_reads * u_reads; i++) {
    vec2 offset = (vec2(i % u_reads, i / u_reads) + 0.5) / float(u_reads) - 0.5;
    color += lookup_lod(picture, v_st + offset * pixel, u_level) / float(u_reads * u_reads);
  }
}
