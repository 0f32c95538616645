// Enlarges the small screen, and marks its holes and overlaps.
uniform sampler2D scanned, writes;
uniform float u_screen;
uniform float u_rows_done;
uniform bool u_marked;

in vec2 v_st;
out vec4 color;

void main() {
  const vec3 BARE = vec3(0.1), HOLE = vec3(1.0, 0.0, 0.6), UNREACHED = vec3(0.005);
  vec4 pixel = lookup(scanned, v_st);
  vec3 shown = pixel.rgb + (1.0 - pixel.a) * BARE;
  if (u_marked) {
    vec2 record = round(255.0 * lookup(writes, v_st).rg); // Writes, and whether it is covered.
    float from_centre = length(fract(v_st * u_screen) - 0.5);
    if (record.x == 0.0 && record.y > 0.0) shown = HOLE;
    if (record.x > 1.0 && from_centre < 0.36) shown = vec3(from_centre < 0.22);
  }
  color = vec4(v_st.y * u_screen < u_rows_done ? shown : UNREACHED, 1.0);
}
